import { withLessonSettings } from '../../../shared/lesson/inherit';
import type { TaskFile } from '../../../shared/task/task-file';
import { useLesson } from '../state/lesson';

/** New titles and instructions are written in their source's language, which may be the lesson's. */
export function useInLessonLanguage(file: TaskFile | undefined): TaskFile | undefined {
  const manifest = useLesson((lesson) => lesson.manifest);
  return file && { ...file, language: withLessonSettings(file, manifest).language };
}
