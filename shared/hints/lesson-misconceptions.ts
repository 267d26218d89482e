import { getOrCreate } from '../collections';
import { InputError } from '../errors';
import { Targets } from '../policy/targets/targets';
import { ownLanguage } from '../task/messages';
import { toTask } from '../task/read-task';
import type { MisconceptionPattern } from '../task/task';
import type { TaskFile } from '../task/task-file';
import { worldNamed } from '../worlds';
import { generalise } from './misconceptions';

const shared = new WeakMap<TaskFile, readonly MisconceptionPattern[]>();

/**
 * The task with the misconceptions of its lesson's other tasks. Like wording, they need no training. The tasks
 * are as their author wrote them, so that one with no language of its own is in the lesson's.
 */
export function withLessonMisconceptions(
  file: TaskFile,
  others: readonly TaskFile[],
  lessonLanguage?: string,
): TaskFile {
  const languageOf = (one: TaskFile): string => (ownLanguage(one) ?? lessonLanguage ?? 'en').split('-')[0];
  const suits = (other: TaskFile): boolean =>
    worldNamed(other.world) === worldNamed(file.world) && languageOf(other) === languageOf(file);
  const offered = others.filter((other) => other.misconceptions?.length && suits(other)).flatMap(sharedBy);
  if (offered.length === 0) return file;
  // In one order wherever they were gathered, since the first that matches is shown.
  const texts = new Set([...(file.lessonMisconceptions ?? []), ...offered].map((one) => JSON.stringify(one)));
  return { ...file, lessonMisconceptions: [...texts].sort().map((text) => JSON.parse(text)) };
}

/** Patterns are measured against a listed solution. A task that has none, or cannot be read, shares nothing. */
function sharedBy(file: TaskFile): readonly MisconceptionPattern[] {
  return getOrCreate(shared, file, () => findShared(file));
}

function findShared(file: TaskFile): MisconceptionPattern[] {
  try {
    const task = toTask(file);
    if (task.solutions.length === 0) return [];
    const targets = new Targets(task, []);
    return task.misconceptions
      .filter(({ reach }) => reach === 'lesson')
      .map((misconception) => generalise(task, targets, misconception))
      .filter(({ patterns }) => patterns.length > 0);
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
