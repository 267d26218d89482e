import sample from '../../examples/labyrinth/side-doors.clew.json';
import { DEFAULT_SEED } from '../../shared/bundle/training-types';
import { validateTaskFile } from '../../shared/task/task-file';
import { trainTask } from './train-task';

/** Trains a small task and discards the result, so that the author's first training finds the code loaded and compiled. */
export async function warmUp(): Promise<void> {
  await trainTask({ task: validateTaskFile(sample), seed: DEFAULT_SEED }, () => {});
}
