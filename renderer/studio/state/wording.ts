import { withLessonSettings } from '../../../shared/lesson/inherit';
import type { Manifest } from '../../../shared/lesson/manifest';
import { messagesOfFile } from '../../../shared/task/messages';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Messages } from '../../../shared/wording/catalogue';
import { useLesson } from './lesson';

const known = new WeakMap<TaskFile, { manifest: Manifest; worded: TaskFile; messages: Messages }>();

/** The same objects until the result changes, so that an unrelated change to the manifest restarts nothing. */
function inLesson(file: TaskFile, manifest: Manifest): { worded: TaskFile; messages: Messages } {
  const last = known.get(file);
  if (last?.manifest === manifest) return last;
  const worded = withLessonSettings(file, manifest);
  const isSame = last && JSON.stringify(last.worded) === JSON.stringify(worded);
  const now = isSame ? { ...last, manifest } : { manifest, worded, messages: messagesOfFile(worded) };
  known.set(file, now);
  return now;
}

/** The task as pupils get it. It is for showing: an edit starts from the author's own file. */
export function useWorded(file: TaskFile): TaskFile {
  return useLesson(({ manifest }) => inLesson(file, manifest).worded);
}

export function useMessagesOf(file: TaskFile): Messages {
  return useLesson(({ manifest }) => inLesson(file, manifest).messages);
}
