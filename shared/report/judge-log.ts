import { InputError } from '../errors';
import type { AttemptLog, LoggedTask } from '../interop/attempt-log';
import { quote } from '../quote';
import type { Judge } from './judge';
import type { LeftOut } from './report';
import { oneLine } from './words';
import { judgeWork, NO_WORK, UNKNOWN_WORK, type Work } from './work';

export interface GivenLog {
  readonly file: string;
  readonly log: AttemptLog;
}

export interface JudgedLog extends GivenLog {
  /** In the lesson's order. */
  readonly works: readonly Work[];
  /** The tasks of which it has work on another version. */
  readonly otherVersions: readonly Judge[];
}

/** `hashes` are those that each task may have been logged under. */
export function judgeLog(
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
    return { file, log, works, otherVersions };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      file,
      kind: 'damaged',
      message: `It is damaged: a program cannot be read. ${oneLine(error.message)}`,
    };
  }
}

export const hasWork = (part?: LoggedTask): boolean => !!part && (part.attempts.length > 0 || !!part.result);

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
