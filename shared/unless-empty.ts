/** For a field that is left out of its file when it holds nothing. */
export function unlessEmpty<T>(list: T[]): T[] | undefined {
  return list.length > 0 ? list : undefined;
}

export function recordUnlessEmpty<T>(
  entries: readonly (readonly [string, T])[],
): Record<string, T> | undefined {
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
