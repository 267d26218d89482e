/** How Code.org's levels and Blockly workspaces write a world. */
export type CodeOrgWorld = Readonly<Record<string, unknown>>;
