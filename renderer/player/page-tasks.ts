import { resultAfter } from '../../shared/interop/help-used';
import type { PageData } from '../../shared/interop/page-data';
import { resultOf, type TaskProgress } from './progress/progress';

// Tasks are named by their indexes among a page's, which are the lesson's own and then their twins.

export const twinsOf = ({ tasks }: PageData, main: number | undefined): number[] =>
  [...tasks.keys()].filter((index) => tasks[index].twinOf === main);

/** The lesson's own tasks. */
export const mainTasksOf = (page: PageData): number[] => twinsOf(page, undefined);

export const asksForLabel = ({ tasks }: PageData): boolean =>
  tasks.some(({ bundle }) => bundle.task.askForLabel);

function neededExactEdit(progress: TaskProgress): boolean {
  const { used } = progress;
  return resultOf(progress) === resultAfter(used) && used.aids.includes('exact edit');
}

/** The twin to offer to a pupil who has solved this task, and each twin so far, only with the exact edit. */
export function findPractice(
  page: PageData,
  progress: readonly TaskProgress[],
  main: number,
): number | undefined {
  const twins = twinsOf(page, main);
  const solved = [main, ...twins.filter((twin) => progress[twin].solved)];
  if (!solved.every((index) => neededExactEdit(progress[index]))) return undefined;
  return twins.find((twin) => !progress[twin].solved);
}
