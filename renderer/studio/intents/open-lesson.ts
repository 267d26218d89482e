import type { Lesson } from '../../../shared/lesson/lesson';
import type { World } from '../../../shared/world/world';
import { call } from '../connection';
import { focusSoon } from '../ui/focus';
import { saveNow, saveOrThrow, startSaving } from '../state/autosave';
import { toast, useMessages } from '../state/messages';
import { useTraining } from '../state/training';
import { FIRST_SOLUTION, useView } from '../state/view';
import { describePlace } from '../ui/words';
import { addNewTask } from './add-task';

export function showLesson(lesson: Lesson, taskName = lesson.lastTask): void {
  startSaving(lesson);
  // A toast’s button would act on the wrong lesson.
  useMessages.setState({ toasts: [] });
  useTraining.setState(lesson.training, true);
  useView.setState({
    screen: 'lesson',
    taskName,
    slot: FIRST_SOLUTION,
    drawing: 0,
    shownFinding: undefined,
    isWelcoming: false,
  });
  for (const notice of lesson.notices) toast('caution', notice);
}

async function switchLesson(open: () => Promise<Lesson | undefined>): Promise<void> {
  await saveOrThrow();
  const lesson = await open();
  if (!lesson) return;
  showLesson(lesson);
  useView.setState({ tab: 'Design' });
}

/** With no folder, asks for one. */
export const openLesson = (folder?: string): Promise<void> =>
  switchLesson(() => call('openLesson', { folder }));

export const openExample = (folder: string): Promise<void> =>
  switchLesson(() => call('openExample', { folder }));

export const createEmptyLesson = (title: string): Promise<void> =>
  switchLesson(() => call('newLesson', { title }));

export async function createLesson(title: string, world: World): Promise<void> {
  await createEmptyLesson(title);
  addNewTask(world);
  focusSoon('.task-title');
}

export async function saveLessonAs(): Promise<void> {
  await saveNow();
  const delivery = await call('saveLessonAs', {});
  if (delivery.lesson) showLesson(delivery.lesson, useView.getState().taskName);
  if (delivery.status === 'saved') toast('good', `The lesson is now ${describePlace(delivery.path)}.`);
}
