import type { TrainingStatus } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { titleOf, useLesson } from '../state/lesson';
import { announce, showFailure, toast } from '../state/messages';
import { noteFindings, useTraining } from '../state/training';
import { goTo } from '../state/view';

/** Takes the queue's new state, and tells the author how a run ended. */
export function followTraining(now: TrainingStatus): void {
  const { running } = useTraining.getState();
  useTraining.setState(now, true);
  if (!running || now.running?.name === running.name) return;
  const task = useLesson.getState().tasks.find(({ name }) => name === running.name);
  const { state, error } = now.policies[running.name] ?? {};
  if (!task) return;
  const { file } = task;
  if (error && file) call('check', { file }).then((findings) => noteFindings(file, findings), showFailure);
  // A task that is half way through an edit often cannot be trained, and its checks say why.
  if (error && !running.background) {
    const run = (): void => goTo({ taskName: task.name, tab: 'Training' });
    toast('bad', `“${titleOf(task)}” could not be trained. ${error}`, { label: 'Show', run });
  } else if (state === 'trained') announce(`The hints for ${titleOf(task)} are ready.`);
}
