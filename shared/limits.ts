/** The stated limits. Larger input is refused before any real work is done on it. */
export const LIMITS = {
  mazeSide: 50,
  programBlocks: 200,
  programDepth: 30,
  repeatCount: 100,
  runSteps: 20_000,
  fileBytes: 5 * 1024 * 1024,
  bundleBytes: 50 * 1024 * 1024,
  logRows: 2_000_000,
} as const;
