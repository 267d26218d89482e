import { unusedName } from '../file-name';
import { loggedHashesOf } from '../interop/logged-hashes';
import type { Judge } from './judge';
import { judgeLog, type GivenLog, type JudgedLog } from './judge-log';
import type { LeftOut } from './report';
import { findSuperseded } from './superseded';
import { oneLine } from './words';

const LONGEST_NAME = 60;

/** A file as it was read: a log, or why it is none. */
export type GivenFile = GivenLog | LeftOut;

export const isLog = (given: GivenFile): given is GivenLog => 'log' in given;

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
  return logs.map((log, index) => ({ name: names[index], ...log }));
}
