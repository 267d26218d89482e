import {
  ATTEMPT_LOG_FORMAT,
  withHintsJoined,
  type AttemptLog,
  type LoggedTask,
} from '../../../shared/interop/attempt-log';
import type { PageData } from '../../../shared/interop/page-data';
import { asksForLabel, mainTasksOf, twinsOf } from '../page-tasks';
import { isTouched, resultOf, type ProgressStore } from './progress';

export function logOf(page: PageData, store: ProgressStore): AttemptLog {
  const mark = store.markLog();
  const { tasks, roster } = store.state.getState();
  const workOn = (index: number): Omit<LoggedTask, 'title'> => ({
    taskHash: page.tasks[index].bundle.taskHash,
    result: resultOf(tasks[index]),
    solution: tasks[index].solved ? tasks[index].solution : undefined,
    attempts: withHintsJoined(tasks[index].attempts),
  });
  return {
    format: ATTEMPT_LOG_FORMAT,
    ...mark,
    label: (asksForLabel(page) && roster.labels[roster.playing].trim()) || undefined,
    tasks: mainTasksOf(page).map((index) => {
      const { id, title = '' } = page.tasks[index].bundle.task;
      const tried = twinsOf(page, index).filter((twin) => isTouched(tasks[twin]));
      return { id, title, ...workOn(index), practice: tried.length > 0 ? tried.map(workOn) : undefined };
    }),
  };
}

/** Hands the log to the browser as a download. It is sent nowhere. */
export function saveLog(title: string, log: AttemptLog): void {
  const href = URL.createObjectURL(new Blob([JSON.stringify(log, null, 2)], { type: 'application/json' }));
  const stem =
    title
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'lesson';
  Object.assign(document.createElement('a'), { href, download: `${stem}.attempts.json` }).click();
}
