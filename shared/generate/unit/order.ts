import { difficultyOf } from '../../playtest/difficulty';
import { toTask } from '../../task/read-task';
import type { TaskFile } from '../../task/task-file';
import { IDEAS, ideasOf, type Idea } from './ideas';

export interface UnitTask {
  readonly file: TaskFile;
  /** The idea that it is about. */
  readonly idea: Idea | 'target';
  /** It is the task in which learners first write the idea. */
  readonly introduces: boolean;
  /** For the author. */
  readonly note?: string;
}

/** Easiest first, but no task comes before one that introduces an idea which it builds on. The target is last. */
export function inTeachingOrder(tasks: readonly UnitTask[]): UnitTask[] {
  const waiting = tasks
    .map((entry) => ({ entry, task: toTask(entry.file) }))
    .map(({ entry, task }) => ({ entry, ideas: ideasOf(task.solutions[0]), difficulty: difficultyOf(task) }))
    .sort((a, b) => a.difficulty - b.difficulty);
  const rank = ({ idea }: UnitTask): number => (idea === 'target' ? IDEAS.length : IDEAS.indexOf(idea));
  const comesBefore = (first: UnitTask, { entry, ideas }: (typeof waiting)[number]): boolean => {
    if (first === entry) return false;
    if (entry.idea === 'target' && entry.introduces) return true;
    if (!first.introduces || first.idea === 'target') return false;
    if (first.idea === entry.idea) return !isGentle(entry);
    return rank(first) < rank(entry) && ideas.includes(first.idea);
  };
  const ordered: UnitTask[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex((task) => !waiting.some(({ entry }) => comesBefore(entry, task)));
    ordered.push(waiting.splice(next, 1)[0].entry);
  }
  return ordered;
}

/** Reading, finishing or arranging a program is a way to meet a new block. Mending one is not. */
function isGentle({ file: { exercise } }: UnitTask): boolean {
  return exercise !== undefined && exercise !== 'find-bug';
}
