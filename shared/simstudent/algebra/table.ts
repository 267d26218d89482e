/** Table 1 of MacLellan, Matsuda and Koedinger (2013): a slip of generalisation, and the right step. */
export const TABLE_1 = [
  { problem: '-x = 2', invalid: 'divide -', valid: 'divide -1' },
  { problem: '(-2)x = 6', invalid: 'divide )', valid: 'divide (-2)' },
  { problem: '3(x+1) = 6', invalid: 'divide (', valid: 'divide 3' },
  { problem: 'x/(-3) = 3', invalid: 'multiply (', valid: 'multiply (-3)' },
  { problem: 'x/-5 = 1', invalid: 'multiply -', valid: 'multiply -5' },
] as const;
