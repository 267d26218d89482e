export const corpus: readonly string[] = [];
