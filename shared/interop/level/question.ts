import { checkPrediction } from '../../checks/prediction';
import type { Task } from '../../task/task';
import type { TaskFile } from '../../task/task-file';
import type { Report } from './report';
import { textOf, type Settings } from './settings';

/** Names the level that holds the question. That level is another file, of a kind that Clew does not read. */
export const QUESTION_KEY = 'contained_level_names';

/** The settings to keep, if the level is a question about its start code that Clew can ask. */
export function readQuestion(settings: Settings, task: Task, report: Report): TaskFile['levelSettings'] {
  const listed: unknown[] = [settings[QUESTION_KEY] ?? []].flat();
  const names = listed
    .filter((name) => name !== null)
    .map(textOf)
    .filter(Boolean);
  if (names.length === 0) return undefined;
  if (checkPrediction({ ...task, exercise: 'predict' }).length > 0) {
    report(
      'changed',
      'On Code.org this is a question about the start code. That code does not run to an end, so in Clew the learner has to solve the task.',
    );
    return undefined;
  }
  report(
    'changed',
    'This is a question about the start code. Code.org keeps its words in another level, so Clew asks where the program ends.',
  );
  return { [QUESTION_KEY]: names.join('\n') };
}

export function writeQuestion({ exercise, levelSettings }: TaskFile): Settings {
  return { [QUESTION_KEY]: exercise === 'predict' ? levelSettings?.[QUESTION_KEY]?.split('\n') : undefined };
}
