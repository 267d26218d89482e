/** The most characters that `cmi.suspend_data` holds in SCORM 1.2. */
export const SUSPEND_LIMIT = 4096;
export const CODE_LENGTH = 6;
/** So many tasks' codes always fit. */
export const MOST_SCORM_TASKS = 600;

/** One task's progress, as an LMS keeps it. */
export interface Suspended {
  readonly code: string;
  readonly solved: boolean;
  /** The program's text and then each loose stack's. Empty if the task is untouched, or if they did not fit. */
  readonly stacks: readonly string[];
}

/**
 * The solved tasks' codes, and then `|code=program/loose/…` for as many tasks as fit: the current one
 * first, then the unsolved. It has no quotation marks or backslashes, which some LMSs mangle.
 */
export function packSuspendData(tasks: readonly Suspended[], currentCode: string): string {
  const urgency = ({ code, solved }: Suspended): number => (code === currentCode ? 0 : solved ? 2 : 1);
  let data = tasks.flatMap(({ code, solved }) => (solved ? code : [])).join('');
  for (const { code, stacks } of tasks.toSorted((a, b) => urgency(a) - urgency(b))) {
    if (stacks.length === 0) continue;
    const entries = [stacks, stacks.slice(0, 1)].map((kept) => `|${code}=${kept.join('/')}`);
    data += entries.find((entry) => data.length + entry.length <= SUSPEND_LIMIT) ?? '';
  }
  return data;
}

export function unpackSuspendData(data: string, codes: readonly string[]): Suspended[] {
  const [flags, ...entries] = data.split('|');
  const solved = new Set(flags.match(new RegExp(`.{${CODE_LENGTH}}`, 'g')));
  return codes.map((code) => ({
    code,
    solved: solved.has(code),
    stacks:
      entries
        .find((entry) => entry.startsWith(`${code}=`))
        ?.slice(code.length + 1)
        .split('/') ?? [],
  }));
}

/** As `cmi.core.session_time` wants it. */
export function formatTimespan(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(part).padStart(2, '0')).join(':');
}
