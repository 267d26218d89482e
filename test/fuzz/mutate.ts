import type { Random } from '../../shared/random';

const PIECES = [
  ...'{}[]<>"\'&;:,\\/?\n\r\t\0 0-',
  ...[
    '\ufeff',
    '\ud800',
    '😀',
    'İ',
    'null',
    'true',
    '1e999',
    '-1',
    '1.5',
    '99999999999',
    '__proto__',
    'constructor',
  ],
  ...['else', 'locked', '&amp;', '&#0;', '<next>', '</block>', '<block type="comment"/>', ' disabled="true"'],
];
const VALUES = [null, true, -1, 0, 1.5, 1e9, '', '?', 'move', '__proto__', [], [[]], {}, { toString: null }];

/** One to three slips: a cut, a deletion, a repeat, a copy from elsewhere, or a piece put in. */
export function mutateText(text: string, random: Random): string {
  for (let slips = 1 + random.below(3); slips > 0; slips--) {
    const from = random.below(text.length + 1);
    const to = from + random.below(random.pick([2, 8, 80]));
    const elsewhere = random.below(text.length + 1);
    const piece = random.pick([
      '',
      random.pick(PIECES),
      random.pick(PIECES) + text.slice(from, to),
      text.slice(from, to).repeat(random.pick([2, 2, 300])),
      text.slice(from, to).toUpperCase(),
      text.slice(elsewhere, elsewhere + to - from),
    ]);
    text = text.slice(0, from) + (random.below(20) === 0 ? '' : piece + text.slice(to));
  }
  return text;
}

/** Keeps the JSON well formed, so that the slip gets past the parser to the code behind it. */
export function mutateJson(value: unknown, random: Random): unknown {
  const entries = typeof value === 'object' && value !== null ? Object.entries(value) : [];
  if (entries.length === 0 || random.below(12) === 0) {
    return typeof value === 'string' && random.below(2) === 0
      ? mutateText(value, random)
      : random.pick(VALUES);
  }
  const at = random.below(entries.length);
  const [key, inner] = entries[at];
  const changed =
    random.below(10) === 0 ? entries.toSpliced(at, 1) : entries.with(at, [key, mutateJson(inner, random)]);
  return Array.isArray(value) ? changed.map(([, item]) => item) : Object.fromEntries(changed);
}

export function mutateBytes(bytes: Uint8Array, random: Random): Uint8Array {
  const at = random.below(bytes.length);
  return random.below(5) === 0
    ? bytes.subarray(0, at)
    : Uint8Array.from(bytes).fill(random.below(256), at, at + 1 + random.below(3));
}
