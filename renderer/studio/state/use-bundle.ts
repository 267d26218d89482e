import { useMemo } from 'react';
import { isStale, withWording } from '../../../shared/bundle/task-hash';
import type { Bundle } from '../../../shared/bundle/bundle';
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

/** The bundle with the task's present wording, or nothing if it is stale. */
export function useFreshBundle(task: OpenTask): Bundle | undefined {
  const bundle = useLastBundle(task);
  const file = useWorded(task.file);
  const isTrained = useTraining(({ policies }) => policies[task.name]?.state === 'trained');
  return useMemo(
    () => (bundle && isTrained && !isStale(bundle, file) ? withWording(bundle, file) : undefined),
    [bundle, isTrained, file],
  );
}
