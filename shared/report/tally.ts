import { groupBy } from '../collections';

/** The groups of items that share a key, the largest first. Of two as large, the one that began first. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => string): T[][] {
  return [...groupBy(items, keyOf).values()].sort((a, b) => b.length - a.length);
}

export function commonest(names: Iterable<string>): string | undefined {
  return groupsOf(names, (name) => name).at(0)?.[0];
}

/** How often each of the kinds occurs. */
export function countKinds<Kind extends string>(
  kinds: readonly Kind[],
  found: Iterable<Kind>,
): Record<Kind, number> {
  const counts = Object.fromEntries(kinds.map((kind) => [kind, 0])) as Record<Kind, number>;
  for (const kind of found) counts[kind]++;
  return counts;
}
