import type { TaskFile } from '../task/task-file';
import type { Manifest } from './manifest';
import { withLessonWords } from './translation';

/** The task as pupils get it: with the lesson's settings wherever it has none of its own. */
export function withLessonSettings(file: TaskFile, manifest: Manifest): TaskFile {
  const settings = {
    hintsAllowed: file.hintsAllowed ?? manifest.hintsAllowed,
    scoring: (file.scoring ?? manifest.scoring) && { ...manifest.scoring, ...file.scoring },
    askForLabel: file.askForLabel ?? manifest.askForLabel,
  };
  return {
    ...withLessonWords(file, manifest),
    ...Object.fromEntries(Object.entries(settings).filter(([, set]) => set !== undefined)),
  };
}
