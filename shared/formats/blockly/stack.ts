/** A block as Blockly saved it, in XML or in JSON, before it is given a meaning. */
export interface SavedBlock {
  readonly type: string;
  readonly id?: string;
  readonly fields: ReadonlyMap<string, string>;
  readonly inputs: ReadonlyMap<string, Stack>;
  readonly isDisabled: boolean;
  readonly isLocked: boolean;
  readonly x: number;
  readonly y: number;
}

/** Blocks that are joined one below the other. */
export type Stack = readonly SavedBlock[];

export function blocksWithin(stack: Stack): SavedBlock[] {
  return stack.flatMap((block) => [block, ...[...block.inputs.values()].flatMap(blocksWithin)]);
}
