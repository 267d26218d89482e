import type { ListedLesson } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { saveOrThrow } from '../state/autosave';
import { useLesson } from '../state/lesson';
import { showFailure, toast, useMessages } from '../state/messages';

export const lessonTitle = ({ title }: { title: string }): string => title.trim() || 'Untitled lesson';

export async function removeLesson(lesson: ListedLesson, onRestored: () => void): Promise<void> {
  await saveOrThrow();
  const { deleted } = await call('removeLesson', { folder: lesson.folder });
  if (useLesson.getState().folder === lesson.folder) {
    useLesson.setState(useLesson.getInitialState(), true);
    useMessages.setState({ toasts: [] });
  }
  const title = `“${lessonTitle(lesson)}”`;
  if (!deleted) return toast('info', `${title} is off the list. Its files are where they were.`);
  const run = (): void => void restoreLesson(deleted).then(onRestored, showFailure);
  toast('info', `Deleted ${title}.`, { label: 'Restore', run });
}

export async function restoreLesson(folder: string): Promise<void> {
  useMessages.setState({ toasts: [] });
  await call('restoreLesson', { folder });
}
