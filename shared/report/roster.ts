import { InputError } from '../errors';
import { withHintsJoined, type AttemptLog, type LoggedTask } from '../interop/attempt-log';
import { loggedHashesOf } from '../interop/logged-hashes';
import { unusedName } from '../file-name';
import { quote } from '../quote';
import type { Judge } from './judge';
import type { LeftOut } from './report';
import { groupsOf } from './tally';
import { oneLine } from './words';
import { judgeWork, NO_WORK, UNKNOWN_WORK, type Work } from './work';

const LONGEST_NAME = 60;
/** Two pupils may well begin alike, but hardly with this many of the same mistakes in the same order. */
const TELLING_MISTAKES = 3;

export interface GivenLog {
  readonly file: string;
  readonly log: AttemptLog;
}

/** A file as it was read: a log, or why it is none. */
export type GivenFile = GivenLog | LeftOut;

export const isLog = (given: GivenFile): given is GivenLog => 'log' in given;

interface JudgedLog extends GivenLog {
  /** In the lesson's order. */
  readonly works: readonly Work[];
  /** The tasks of which it has work on another version. */
  readonly otherVersions: readonly Judge[];
}

export interface Member extends JudgedLog {
  readonly name: string;
}

/** One log for each pupil, and why each other file does not count. */
export function rosterOf(
  judges: readonly Judge[],
  files: readonly GivenFile[],
): { members: Member[]; leftOut: LeftOut[] } {
  const hashes = judges.map(({ file }) => new Set(loggedHashesOf(file)));
  const read = files.map((given) => (isLog(given) ? judgeLog(judges, hashes, given) : given));
  const logs = read.filter((one) => 'works' in one);
  const superseded = findSuperseded(logs);
  return {
    members: named(logs.filter((log) => !superseded.has(log))),
    leftOut: read.flatMap((one) => ('works' in one ? (superseded.get(one) ?? []) : one)),
  };
}

function judgeLog(
  judges: readonly Judge[],
  hashes: readonly Set<string>[],
  given: GivenLog,
): JudgedLog | LeftOut {
  const { file, log } = given;
  const parts = matchTasks(judges, hashes, log.tasks);
  if (parts.every((part) => !part)) {
    const holds =
      log.tasks.length > 0 ? `It begins with ${quote(oneLine(log.tasks[0].title) || 'Untitled')}.` : '';
    return { file, kind: 'foreign', message: `It has none of this lesson’s tasks. ${holds}`.trim() };
  }
  const isCurrent = parts.map((part, index) => part && hashes[index].has(part.taskHash));
  const otherVersions = judges.filter((_, index) => !isCurrent[index] && hasWork(parts[index]));
  if (otherVersions.length > 0 && !parts.some((part, index) => isCurrent[index] && hasWork(part)))
    return { file, kind: 'other-version', message: 'All its work is on other versions of the tasks.' };
  try {
    const works = parts.map((part, index) => {
      if (part && isCurrent[index]) return judgeWork(judges[index], part);
      return part && !hasWork(part) ? NO_WORK : UNKNOWN_WORK;
    });
    return { ...given, works, otherVersions };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      file,
      kind: 'damaged',
      message: `It is damaged: a program cannot be read. ${oneLine(error.message)}`,
    };
  }
}

const hasWork = (part?: LoggedTask): boolean => !!part && (part.attempts.length > 0 || !!part.result);

/** The log's part for each task: the one with its id, or else its puzzle, or else, where an id is missing, its title. */
function matchTasks(
  judges: readonly Judge[],
  hashes: readonly Set<string>[],
  logged: readonly LoggedTask[],
): (LoggedTask | undefined)[] {
  const tests: ((part: LoggedTask, judge: Judge, index: number) => boolean)[] = [
    ({ id }, { file }) => id !== undefined && id === file.id,
    ({ taskHash, title }, { file }, index) => hashes[index].has(taskHash) && title === file.title,
    ({ taskHash }, _, index) => hashes[index].has(taskHash),
    ({ id, title }, { file }) =>
      (id === undefined || file.id === undefined) && !!title && title === file.title,
  ];
  const parts: (LoggedTask | undefined)[] = judges.map(() => undefined);
  const free = [...logged];
  for (const test of tests) {
    judges.forEach((judge, index) => {
      const at = parts[index] ? -1 : free.findIndex((part) => test(part, judge, index));
      if (at >= 0) [parts[index]] = free.splice(at, 1);
    });
  }
  return parts;
}

function findSuperseded(logs: readonly JudgedLog[]): Map<JudgedLog, LeftOut> {
  const superseded = new Map<JudgedLog, LeftOut>();
  const replace = (earlier: JudgedLog, later: JudgedLog): void => {
    const message = `“${later.file}” is a later log of the same pupil, and takes its place.`;
    superseded.set(earlier, { file: earlier.file, kind: 'replaced', message });
  };
  const size = ({ log }: JudgedLog): number =>
    log.tasks.reduce((sum, { attempts }) => sum + attempts.length, 0);

  for (const same of groupsOf(logs, ({ log }) => log.id ?? JSON.stringify(log))) {
    const [latest, ...others] = same.sort(
      (a, b) => (b.log.saves ?? 0) - (a.log.saves ?? 0) || size(b) - size(a),
    );
    for (const other of others) {
      const { file, log } = other;
      if (JSON.stringify(log) !== JSON.stringify(latest.log)) replace(other, latest);
      else {
        const doubt =
          log.id === undefined
            ? ' An older page’s log does not show whether two pupils did just the same.'
            : '';
        const first = file === latest.file ? 'It was given twice' : `It is the same as “${latest.file}”`;
        superseded.set(other, { file, kind: 'repeated', message: `${first}, and is counted once.${doubt}` });
      }
    }
  }

  // A log with no id is known only by the work that a later one goes on from.
  const rest = logs.filter((log) => !superseded.has(log));
  const telling = rest.filter(
    ({ log, works }) =>
      log.id === undefined && works.flatMap(({ mistakes }) => mistakes).length >= TELLING_MISTAKES,
  );
  if (telling.length === 0) return superseded;
  const trails = new Map(rest.map((one) => [one, trailsOf(one.log)]));
  for (const earlier of telling) {
    const begun = [...trails.get(earlier)!];
    const later = rest.find((other) => {
      const theirs = trails.get(other)!;
      return (
        begun.every(([task, trail]) => theirs.get(task)?.startsWith(trail)) && size(other) > size(earlier)
      );
    });
    if (later) replace(earlier, later);
  }
  return superseded;
}

/** By task, the attempts as one text. */
function trailsOf({ tasks }: AttemptLog): Map<string, string> {
  return new Map(
    tasks.filter(hasWork).map(({ id, title, attempts }, index) => [
      id ?? `${index} ${title}`,
      withHintsJoined(attempts)
        .map(({ kind, program }) => `${kind} ${program}\n`)
        .join(''),
    ]),
  );
}

/** A pupil with no label goes by what sets their file apart, such as the folder that an LMS names after them. */
function named(logs: readonly JudgedLog[]): Member[] {
  const paths = logs.map(({ file }) => file.replace(/\.attempts|\.json/gi, '').split('/'));
  const shared = paths.at(0)?.filter((part) => paths.every((path) => path.includes(part))) ?? [];
  const wanted = logs.map(({ log }, index) => {
    const own = paths[index].filter((part) => !shared.includes(part)).join('/');
    return [...(oneLine(log.label ?? '') || own || paths[index].at(-1) || 'Pupil')]
      .slice(0, LONGEST_NAME)
      .join('');
  });
  const names: string[] = [];
  const taken = new Set<string>();
  for (const name of wanted) {
    const unused = taken.has(name) ? unusedName(name, [...wanted, ...names]) : name;
    names.push(unused);
    taken.add(unused);
  }
  return logs.map((log, index) => ({ ...log, name: names[index] }));
}
