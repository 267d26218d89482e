import type { AttemptLog } from '../../shared/interop/attempt-log';
import type { PageData } from '../../shared/interop/page-data';
import type { Progress } from './progress';

/** Hands the log to the browser as a download. It is sent nowhere. */
export function saveLog({ title, tasks }: PageData, progress: Progress): void {
  const log: AttemptLog = {
    format: 'clew-attempts/1',
    tasks: tasks.map(({ bundle: { task, taskHash } }, index) => ({
      id: task.id,
      taskHash,
      title: task.title ?? '',
      attempts: [...progress.tasks[index].attempts],
    })),
  };
  const href = URL.createObjectURL(new Blob([JSON.stringify(log, null, 2)], { type: 'application/json' }));
  const stem =
    title
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'lesson';
  Object.assign(document.createElement('a'), { href, download: `${stem}.attempts.json` }).click();
}
