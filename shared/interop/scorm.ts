import { sha256 } from '@noble/hashes/sha2.js';
import { base64urlnopad } from '@scure/base';
// The build for Node declares its own `require`, which clashes with the bundler's.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate/browser';
import type { LogMark } from './attempt-log';
import { AIDS, RESULTS, UNRECORDED_HELP, type HelpUsed, type Result } from './help-used';
import { CODE_LENGTH } from './progress-keys';

/** The most characters that `cmi.suspend_data` holds in SCORM 1.2. */
export const SUSPEND_LIMIT = 4096;
/** So many tasks' seals always fit. */
export const MOST_SCORM_TASKS = 600;

const VERSION = 'v3';
const SEAL_LENGTH = 6;

/** A pupil's programs for one task, as text, and the help that they had. */
export interface Work {
  /** The last program that solved the task. */
  readonly solution?: string;
  /** What `solution` counts as. */
  readonly result?: Result;
  /** The program and then each loose stack. Empty while the task is untouched. */
  readonly stacks: readonly string[];
  /** The start code that the pupil last saw. */
  readonly start?: string;
  readonly used?: HelpUsed;
}

export interface Suspended {
  /** One for each solved task, so that a result can be checked even if its program did not fit. */
  readonly seals: readonly string[];
  /** By the task's code. */
  readonly work: ReadonlyMap<string, Work>;
  /** A score that the LMS held with no record of how it was earned. */
  readonly earlierScore: number;
  readonly log?: LogMark;
}

interface Unpacked extends Suspended {
  /** The first version had no seals, and listed the codes of solved tasks. */
  readonly unchecked: readonly string[];
  /** Some records of help did not fit, or the LMS cut them off, so a task that has none may still have had help. */
  readonly lacksHelp: boolean;
}

export type WorkPart = readonly [code: string, part: Partial<Work>];

type Row = [
  code: string,
  used: [hints: number, ...aids: number[]] | null,
  result: number | null,
  solution: string | null,
  start: string | null,
  ...stacks: string[],
];

/** A seal is a short hash that stands for “this task was solved in this way while its puzzle had this fingerprint”. */
export function sealOf(key: string, fingerprint: string, result: Result): string {
  return base64urlnopad.encode(sha256(strToU8(`${key} ${fingerprint} ${result}`))).slice(0, SEAL_LENGTH);
}

/**
 * `v3.score.log.saves.whole.seals.work`, in characters that no LMS mangles. `parts` are parts of the tasks'
 * work, the most needed first, and as many go in as fit.
 */
export function packSuspendData(
  { seals, earlierScore, log }: Omit<Suspended, 'work'>,
  parts: readonly WorkPart[],
): string {
  const lastHelp = parts.findLastIndex(([, part]) => part.used);
  const pack = (count: number): string => {
    const work = new Map<string, Partial<Work>>();
    for (const [code, part] of parts.slice(0, count)) work.set(code, { ...work.get(code), ...part });
    const rows = base64urlnopad.encode(deflateSync(strToU8(JSON.stringify([...work].map(toRow)))));
    const isWhole = Number(count > lastHelp);
    return [VERSION, Math.floor(earlierScore), log?.id, log?.saves, isWhole, seals.join(''), rows].join('.');
  };
  const whole = pack(parts.length);
  if (whole.length <= SUSPEND_LIMIT) return whole;
  let [fits, overflows] = [0, parts.length];
  while (overflows - fits > 1) {
    const count = (fits + overflows) >> 1;
    if (pack(count).length <= SUSPEND_LIMIT) fits = count;
    else overflows = count;
  }
  return pack(fits);
}

export function unpackSuspendData(data: string): Unpacked {
  const [version, score, id, saves, isWhole, seals = '', rows = ''] = data.split('.');
  if (version !== VERSION) return unpackFirstVersion(data);
  const work = unpackWork(rows);
  return {
    seals: cut(seals, SEAL_LENGTH),
    work: work ?? new Map(),
    earlierScore: Number(score) || 0,
    log: id ? { id, saves: Number(saves) || 0 } : undefined,
    unchecked: [],
    lacksHelp: !work || isWhole !== '1',
  };
}

function unpackFirstVersion(data: string): Unpacked {
  const [solved, ...entries] = data.split('|');
  const work = entries.map((entry): [string, Work] => [
    entry.slice(0, CODE_LENGTH),
    { stacks: entry.slice(CODE_LENGTH + 1).split('/'), used: UNRECORDED_HELP },
  ]);
  const unchecked = cut(solved, CODE_LENGTH);
  return { seals: [], work: new Map(work), earlierScore: 0, unchecked, lacksHelp: false };
}

function toRow([code, { used, result, solution, start, stacks = [] }]: WorkPart): Row {
  return [
    code,
    used ? [used.hints, ...used.aids.map((aid) => AIDS.indexOf(aid))] : null,
    result ? RESULTS.indexOf(result) : null,
    solution ?? null,
    start ?? null,
    ...stacks,
  ];
}

function fromRow([code, used, result, solution, start, ...stacks]: Row): [string, Work] {
  const work = {
    used: used ? { hints: used[0], aids: used.slice(1).map((place) => AIDS[place]) } : undefined,
    result: result === null ? undefined : RESULTS[result],
    solution: solution ?? undefined,
    start: start ?? undefined,
    stacks,
  };
  return [code, work];
}

/** Undefined if an LMS has cut the data short. The seals before it still hold. */
function unpackWork(packed: string): Map<string, Work> | undefined {
  try {
    return new Map((JSON.parse(strFromU8(inflateSync(base64urlnopad.decode(packed)))) as Row[]).map(fromRow));
  } catch {
    return undefined;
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
