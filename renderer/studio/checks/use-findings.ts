import type { Finding } from '../../../shared/checks/finding';
import type { TaskFile } from '../../../shared/task/task-file';
import { call } from '../connection';
import { useJob, type Job } from '../state/use-job';

const PAUSE_MS = 350;

export function useFindings(file: TaskFile): Job<readonly Finding[]> {
  const key = JSON.stringify(['check', { ...file, title: '' }]);
  return useJob(key, (signal) => call('check', { file }, { signal }), PAUSE_MS);
}
