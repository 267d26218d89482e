import { call } from '../connection';
import { saveOrThrow } from '../state/autosave';
import { isOpenTask, useLesson, type LessonTask } from '../state/lesson';
import { showFailure, toast } from '../state/messages';
import { statusOf, useTraining } from '../state/training';

/** Training reads what is on disk, so the last edits go there first. */
export function train(tasks: readonly LessonTask[]): void {
  const names = tasks.filter(isOpenTask).map(({ name }) => name);
  saveOrThrow()
    .then(() => call('train', { names }))
    .catch(showFailure);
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
