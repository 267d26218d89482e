import { call } from '../connection';
import { saveOrThrow } from '../state/autosave';
import { useView } from '../state/view';
import { isDialogOpen } from '../ui/Dialog';
import { TASK_FILE_ENDING, addLevels } from './import-levels';
import { loadLearnerData } from './load-learner-data';
import { showLesson } from './open-lesson';

/** Levels and tasks join the lesson, or start one. Anything else is read as learner data. */
export async function dropFiles(files: readonly File[]): Promise<void> {
  if (isDialogOpen()) throw new Error('Close the dialog, then drop the files again.');
  const levels = files.filter(({ name }) => TASK_FILE_ENDING.test(name));
  const isInLesson = useView.getState().screen === 'lesson';
  if (levels.length === 0 && isInLesson) return loadLearnerData(files);
  if (levels.length === 0) throw new Error('None of these is a .level or .clew.json file.');
  if (!isInLesson) {
    await saveOrThrow();
    showLesson(await call('newLesson', { title: 'Imported levels' }));
  }
  await addLevels(levels);
}
