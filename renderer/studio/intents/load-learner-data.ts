import type { TaskFile } from '../../../shared/formats/task-file';
import type { LearnerDataSummary } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { chooseFiles, storeLearnerData } from '../files';
import { currentTask, editManifest, useLesson } from '../state/lesson';
import { toast } from '../state/messages';
import { goTo, useView } from '../state/view';
import { count } from '../ui/words';

/** Copies the files into the lesson, and keeps them only if they hold attempts at this task. */
async function takeInData(
  files: readonly File[],
  file: TaskFile,
): Promise<LearnerDataSummary & { path: string }> {
  const path = await storeLearnerData(files);
  try {
    const summary = await call('readLearnerData', { file, paths: [path] });
    if (summary.attempts > 0) return { ...summary, path };
    throw new Error(`These files hold no attempts at this task. ${summary.problems[0] ?? ''}`);
  } catch (error) {
    await call('discardUpload', { path });
    throw error;
  }
}

export async function loadLearnerData(files: readonly File[]): Promise<void> {
  if (files.length === 0) return;
  const task = currentTask();
  if (!task?.file) throw new Error('Choose the task that these logs are for, then load them again.');
  const { attempts, path } = await takeInData(files, task.file);
  setLearnerData('load logs', task.file.id, (paths) => [...paths, path]);
  goTo({ taskName: task.name, tab: 'Review' });
  useView.setState({ reviewed: 'real' });
  toast('good', `Loaded ${count(attempts, 'attempt')}.`);
}

export async function chooseLearnerData(folder = false): Promise<void> {
  await loadLearnerData(await chooseFiles({ folder }));
}

export function setLearnerData(label: string, id: string, change: (paths: string[]) => string[]): void {
  const { learnerData = {} } = useLesson.getState().manifest;
  editManifest(label, { learnerData: { ...learnerData, [id]: change(learnerData[id] ?? []) } });
}
