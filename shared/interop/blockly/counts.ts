import { InputError } from '../../errors';
import { LIMITS } from '../../limits';
import { ALL_COUNTS } from '../../language/blocks';
import { quote } from '../../quote';

/** Reads a list such as `2-5, 8`, as a dropdown's `config` has it. The counts come in order, each once. */
export function parseCounts(text: string): number[] {
  const parts = text
    .normalize('NFKC')
    .replace(/\s+/g, ' ')
    .replace(/ ?[-–] ?/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  const ranges = parts.map((part) => {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (Number(from) <= Number(to) && Number(to) <= LIMITS.repeatCount) return [Number(from), Number(to)];
    throw new InputError(
      `${quote(part)} is not a count from 0 to ${LIMITS.repeatCount}, or a range such as 2-5.`,
    );
  });
  return ALL_COUNTS.filter((count) => ranges.some(([from, to]) => from <= count && count <= to));
}

export function printCounts(counts: readonly number[], separator = ', '): string {
  const ordered = ALL_COUNTS.filter((count) => counts.includes(count));
  const lasts = ordered.filter((count) => !counts.includes(count + 1));
  return ordered
    .filter((count) => !counts.includes(count - 1))
    .map((first, index) => (first === lasts[index] ? first : `${first}-${lasts[index]}`))
    .join(separator);
}
