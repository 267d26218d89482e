import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { isStale, withWording } from '../../../shared/bundle/task-hash';
import type { Bundle } from '../../../shared/bundle/bundle';
import { withLessonMisconceptions } from '../../../shared/hints/lesson-misconceptions';
import type { TaskFile } from '../../../shared/task/task-file';
import { call } from '../connection';
import { useLesson, type OpenTask } from './lesson';
import { parsedTask } from './parsed';
import { useTraining } from './training';
import { useJob } from './use-job';
import { useWorded } from './wording';

/** What the task was last trained into, whether or not it has changed since. */
function useLastBundle({ name }: OpenTask): Bundle | undefined {
  const folder = useLesson((lesson) => lesson.folder);
  const version = useTraining(({ policies }) => policies[name]?.bundleVersion);
  const key = version && JSON.stringify(['bundle', folder, name, version]);
  return useJob(key, () => call('loadBundle', { name })).value;
}

/** The task as its hints see it: worded by its lesson, and with the misconceptions of the lesson's other tasks. */
function useHintedFile({ name, file }: OpenTask): TaskFile {
  const worded = useWorded(file);
  const language = useLesson(({ manifest }) => manifest.language);
  const others = useLesson(
    useShallow(({ tasks }) =>
      tasks.flatMap((task) => (task.name !== name && task.file?.misconceptions ? task.file : [])),
    ),
  );
  return useMemo(() => withLessonMisconceptions(worded, others, language), [worded, others, language]);
}

/** The last bundle with the task's present wording, unless the puzzle has changed. It may lack new data or teaching. */
export function useMatchingBundle(task: OpenTask): Bundle | undefined {
  const bundle = useLastBundle(task);
  const file = useHintedFile(task);
  return useMemo(
    () =>
      bundle && parsedTask(file).value && !isStale(bundle, file) ? withWording(bundle, file) : undefined,
    [bundle, file],
  );
}

/** The same, but only while nothing that it was trained from has changed. */
export function useFreshBundle(task: OpenTask): Bundle | undefined {
  const bundle = useMatchingBundle(task);
  const isTrained = useTraining(({ policies }) => policies[task.name]?.state === 'trained');
  return isTrained ? bundle : undefined;
}
