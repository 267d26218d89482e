import type { TaskFile } from '../../task/task-file';
import { IDEAS, isMajor, type Idea } from './ideas';

export interface UnitTask {
  readonly file: TaskFile;
  /** The idea that it is about. */
  readonly idea: Idea | 'target';
  /** All that its solution uses. */
  readonly ideas: readonly Idea[];
  /** It is the task in which learners first write the idea. */
  readonly introduces: boolean;
  readonly difficulty: number;
  /** For the author. */
  readonly note?: string;
}

/** Easiest first, but no task comes before what it builds on. The target is last. */
export function inTeachingOrder(tasks: readonly UnitTask[]): UnitTask[] {
  const waiting = tasks.toSorted((a, b) => a.difficulty - b.difficulty);
  const ordered: UnitTask[] = [];
  const isReady = (task: UnitTask): boolean =>
    !waiting.some((other) => other !== task && buildsOn(task, other)) &&
    (mayComeFirst(task) || ordered.some(({ idea }) => idea === task.idea));
  while (waiting.length > 0) {
    // Where nothing shows an idea, a bug in it is the first that learners see of it.
    const next = Math.max(0, waiting.findIndex(isReady));
    ordered.push(...waiting.splice(next, 1));
  }
  return ordered;
}

/** How many tasks, in teaching order, are no harder than the one before. */
export function countFalls(tasks: readonly UnitTask[]): number {
  return inTeachingOrder(tasks).filter(
    ({ difficulty }, index, ordered) => index > 0 && difficulty <= ordered[index - 1].difficulty,
  ).length;
}

function buildsOn({ idea, ideas, introduces, file }: UnitTask, other: UnitTask): boolean {
  if (idea === 'target') return true;
  if (!other.introduces || other.idea === 'target') return false;
  if (other.idea === idea) return !introduces && file.exercise === undefined;
  return isMajor(other.idea) && IDEAS.indexOf(other.idea) < IDEAS.indexOf(idea) && ideas.includes(other.idea);
}

/** Learners meet a new block in a correct program, and only then in one with a bug. */
function mayComeFirst({ file }: UnitTask): boolean {
  return file.exercise !== 'find-bug';
}
