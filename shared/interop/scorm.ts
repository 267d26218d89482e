import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad } from '@scure/base';
// The build for Node declares its own `require`, which clashes with the bundler's.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';
import { CODE_LENGTH } from './progress-keys';

/** The most characters that `cmi.suspend_data` holds in SCORM 1.2. */
export const SUSPEND_LIMIT = 4096;
/** So many tasks' seals always fit. */
export const MOST_SCORM_TASKS = 600;

const VERSION = 'v2';
const SEAL_LENGTH = 6;

/** A pupil's programs for one task, as text. */
export interface Work {
  /** The last program that solved the task. */
  readonly solution?: string;
  /** The program and then each loose stack. Empty while the task is untouched. */
  readonly stacks: readonly string[];
  /** The start code that the pupil last saw. */
  readonly start?: string;
}

export interface Suspended {
  /** One for each solved task, so that a result can be checked even if its program did not fit. */
  readonly seals: readonly string[];
  /** By the task's code. */
  readonly work: ReadonlyMap<string, Work>;
  /** A score that the LMS held with no record of how it was earned. */
  readonly earlierScore: number;
}

/** Stands for “this task was solved while its puzzle had this fingerprint”. */
export function sealOf(key: string, fingerprint: string): string {
  return base64urlnopad.encode(sha256(strToU8(`${key} ${fingerprint}`))).slice(0, SEAL_LENGTH);
}

/**
 * `v2.score.seals.programs`, in characters that no LMS mangles. `pieces` are parts of the tasks' work,
 * the most needed first, and as many go in as fit.
 */
export function packSuspendData(
  { seals, earlierScore }: Omit<Suspended, 'work'>,
  pieces: readonly (readonly [code: string, piece: Partial<Work>])[],
): string {
  const pack = (count: number): string => {
    const work = new Map<string, Partial<Work>>();
    for (const [code, piece] of pieces.slice(0, count)) work.set(code, { ...work.get(code), ...piece });
    const rows = [...work].map(([code, { solution, start, stacks = [] }]) => [
      code,
      solution,
      start,
      ...stacks,
    ]);
    const programs = base64urlnopad.encode(deflateSync(strToU8(JSON.stringify(rows))));
    return [VERSION, Math.floor(earlierScore), seals.join(''), programs].join('.');
  };
  const whole = pack(pieces.length);
  if (whole.length <= SUSPEND_LIMIT) return whole;
  let [fits, overflows] = [0, pieces.length];
  while (overflows - fits > 1) {
    const count = (fits + overflows) >> 1;
    if (pack(count).length <= SUSPEND_LIMIT) fits = count;
    else overflows = count;
  }
  return pack(fits);
}

/** The first version had no seals, and listed the codes of solved tasks: these are `unchecked`. */
export function unpackSuspendData(data: string): Suspended & { readonly unchecked: readonly string[] } {
  const [version, score, seals = '', programs = ''] = data.split('.');
  if (version === VERSION) {
    const earlierScore = Number(score) || 0;
    return { seals: cut(seals, SEAL_LENGTH), work: unpackWork(programs), earlierScore, unchecked: [] };
  }
  const [solved, ...entries] = data.split('|');
  const work = entries.map((entry): [string, Work] => [
    entry.slice(0, CODE_LENGTH),
    { stacks: entry.slice(CODE_LENGTH + 1).split('/') },
  ]);
  return { seals: [], work: new Map(work), earlierScore: 0, unchecked: cut(solved, CODE_LENGTH) };
}

/** If an LMS has cut the data short, the programs are gone, and the seals before them still hold. */
function unpackWork(packed: string): Map<string, Work> {
  type Row = [code: string, solution: string | null, start: string | null, ...stacks: string[]];
  try {
    const rows = JSON.parse(strFromU8(inflateSync(base64urlnopad.decode(packed)))) as Row[];
    return new Map(
      rows.map(([code, solution, start, ...stacks]) => [
        code,
        { solution: solution ?? undefined, start: start ?? undefined, stacks },
      ]),
    );
  } catch {
    return new Map();
  }
}

function cut(text: string, length: number): string[] {
  return text.match(new RegExp(`.{${length}}`, 'g')) ?? [];
}

/** As `cmi.core.session_time` wants it. */
export function formatTimespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}
