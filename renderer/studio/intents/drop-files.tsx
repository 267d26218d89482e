import { call } from '../connection';
import { holdsTask, importLevels, type ImportOutcome } from '../files';
import { WordingDialog } from '../settings/WordingDialog';
import { saveOrThrow } from '../state/autosave';
import { openDialog, useView } from '../state/view';
import { isDialogOpen } from '../ui/Dialog';
import { addImported } from './import-levels';
import { loadLearnerData } from './load-learner-data';
import { showLesson } from './open-lesson';
import { takeTranslation } from './translate';

const NO_LEVEL = 'It is not a level or a task. If it is learner data, drop it by itself on its lesson.';

/** Levels and tasks join the lesson, or start one. A drop without any is read as learner data. */
export async function dropFiles(files: readonly File[]): Promise<void> {
  if (isDialogOpen()) throw new Error('Close the dialog, then drop the files again.');
  if (files.length === 1 && /\.po$/i.test(files[0].name)) {
    if (useView.getState().screen !== 'lesson')
      throw new Error('To take in a translation, open its lesson first.');
    return openDialog(<WordingDialog taken={await takeTranslation(files[0])} />);
  }
  const isLevel = await Promise.all(files.map(holdsTask));
  const isInLesson = ['lesson', 'report'].includes(useView.getState().screen);
  if (!isLevel.includes(true)) {
    if (isInLesson) return loadLearnerData(files, true);
    throw new Error('None of these is a level or a task. To load learner data, open its lesson first.');
  }
  const outcomes = await importLevels(files.filter((_, index) => isLevel[index]));
  if (!isInLesson && outcomes.some(({ file }) => file)) {
    await saveOrThrow();
    showLesson(await call('newLesson', { title: 'Imported levels' }));
  }
  if (isInLesson) useView.setState({ screen: 'lesson' });
  const others = files.filter((_, index) => !isLevel[index]);
  addImported([
    ...outcomes,
    ...others.map(({ name }): ImportOutcome => ({ fileName: name, error: NO_LEVEL })),
  ]);
}
