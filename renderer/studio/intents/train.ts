import { call } from '../connection';
import { saveOrThrow } from '../state/autosave';
import { isOpenTask, titleOf, useLesson, type LessonTask, type OpenTask } from '../state/lesson';
import { showFailure, toast } from '../state/messages';
import { isPlainlyFaulty, statusOf, useTraining } from '../state/training';
import { goTo } from '../state/view';
import { count } from '../ui/words';
import { showFinding } from './show-finding';

/** Training reads what is on disk, so the last edits go there first. */
export function train(tasks: readonly LessonTask[]): void {
  const readable = tasks.filter(isOpenTask);
  const faulty = readable.filter(({ file }) => isPlainlyFaulty(file));
  const names = readable.filter((task) => !faulty.includes(task)).map(({ name }) => name);
  if (faulty.length > 0) explainRefusal(faulty).catch(showFailure);
  if (names.length === 0) return;
  saveOrThrow()
    .then(() => call('train', { names }))
    .catch(showFailure);
}

async function explainRefusal([first, ...others]: readonly OpenTask[]): Promise<void> {
  const [finding] = await call('check', { file: first.file });
  const more =
    others.length > 0 ? ` Also left out: ${count(others.length, 'other task')} with a problem.` : '';
  const run = (): void => {
    goTo({ taskName: first.name });
    showFinding(finding);
  };
  toast('bad', `“${titleOf(first)}” could not be trained. ${finding.message}${more}`, { label: 'Show', run });
}

export function trainLesson(): void {
  const training = useTraining.getState();
  const due = useLesson.getState().tasks.filter((task) => statusOf(task, training) !== 'ready');
  if (due.length > 0) train(due);
  else toast('good', 'Every task’s hints are up to date.');
}

/** With no names, stops all of it. */
export function cancelTraining(names?: string[]): void {
  call('cancelTraining', { names }).catch(showFailure);
}
