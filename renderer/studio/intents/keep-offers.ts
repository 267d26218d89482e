import { unusedName } from '../../../shared/file-name';
import type { Offer } from '../generate/generation';
import { currentTask, editManifest, titleOf, useLesson } from '../state/lesson';
import { announce } from '../state/messages';
import { closeDialog, goTo } from '../state/view';
import { count } from '../ui/words';
import { addTasks } from './add-task';
import { createEmptyLesson } from './open-lesson';
import { train } from './train';

/** Adds new tasks beside the one on screen, as one step to undo, and trains them. */
export function keepOffers(
  label: string,
  offers: readonly Offer[],
  place: 'before' | 'after' | 'at the end',
): void {
  const { tasks, manifest } = useLesson.getState();
  const titles = tasks.map(titleOf);
  const wanted = offers.map(({ file }) => {
    const title = unusedName(file.title || 'Task', titles);
    titles.push(title);
    // A task that names no language follows its lesson's.
    const language = file.language === manifest.language ? undefined : file.language;
    return { name: title, file: { ...file, title, language } };
  });
  const here = tasks.findIndex((task) => task === currentTask());
  closeDialog();
  train(addTasks(label, wanted, { before: here, after: here + 1, 'at the end': Infinity }[place]));
  announce(`Added ${count(wanted.length, 'task')}.`);
}

export async function createLessonOf(
  title: string,
  language: string | undefined,
  offers: readonly Offer[],
): Promise<void> {
  await createEmptyLesson(title);
  if (language) editManifest('language', { language });
  keepOffers('new unit', offers, 'at the end');
  goTo({ tab: 'Preview' });
}
