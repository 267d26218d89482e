/** How many tasks a unit can have. */
export const UNIT_SIZES = { least: 3, usual: 10, most: 30 } as const;
