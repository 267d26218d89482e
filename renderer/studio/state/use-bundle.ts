import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isStale, withWording } from '../../../shared/bundle/task-hash';
import type { Bundle } from '../../../shared/bundle/bundle';
import { withLessonMisconceptions } from '../../../shared/hints/lesson-misconceptions';
import type { TaskFile } from '../../../shared/task/task-file';
import { call } from '../connection';
import { useLesson, type OpenTask } from './lesson';
import { useTraining } from './training';
import { useJob } from './use-job';
import { useWorded } from './wording';

/** What the task was last trained into, whether or not it has changed since. */
export function useLastBundle({ name }: OpenTask): Bundle | undefined {
  const folder = useLesson((lesson) => lesson.folder);
  const version = useTraining(({ policies }) => policies[name]?.bundleVersion);
  const key = version && JSON.stringify(['bundle', folder, name, version]);
  return useJob(key, () => call('loadBundle', { name })).value;
}

/** The task as its hints see it: worded by its lesson, and with the misconceptions of the lesson's other tasks. */
export function useHintedFile({ name, file }: OpenTask): TaskFile {
  const worded = useWorded(file);
  const language = useLesson(({ manifest }) => manifest.language);
  const others = useLesson(
    useShallow(({ tasks }) =>
      tasks.flatMap((task) => (task.name !== name && task.file?.misconceptions ? task.file : [])),
    ),
  );
  return useMemo(() => withLessonMisconceptions(worded, others, language), [worded, others, language]);
}

/** The bundle with the task's present wording, or nothing if it is stale. */
export function useFreshBundle(task: OpenTask): Bundle | undefined {
  const bundle = useLastBundle(task);
  const file = useHintedFile(task);
  const isTrained = useTraining(({ policies }) => policies[task.name]?.state === 'trained');
  return useMemo(
    () => (bundle && isTrained && !isStale(bundle, file) ? withWording(bundle, file) : undefined),
    [bundle, isTrained, file],
  );
}
