/** The stated limits. Larger input is refused before any real work is done on it. */
export const LIMITS = {
  mazeSide: 50,
  grids: 4096,
  amount: 99,
  programBlocks: 200,
  programDepth: 30,
  repeatCount: 100,
  runSteps: 20_000,
  /** Bodies and calls that a run may be inside at once. A web worker's stack cannot hold a thousand. */
  runDepth: 400,
  functionName: 60,
  fileBytes: 5 * 1024 * 1024,
  bundleBytes: 50 * 1024 * 1024,
  logRows: 2_000_000,
} as const;
