import { toPlayableTask } from '../../shared/checks/playable';
import type { TaskFile } from '../../shared/formats/task-file';
import type { Bundle } from '../../shared/hints/bundle';
import type { TrainingProgress, TrainingRequest } from '../../shared/hints/training-types';
import { commonWrongPrograms } from '../../shared/learner-data/data';
import { likelyWrongPrograms } from '../../shared/learner/class/simulate';
import { NOTHING_TAUGHT, taughtDemonstrations, type Taught } from '../../shared/learner/taught';
import { gatherData, gatherRelated } from '../data/gather';
import { requestHash } from '../training/request-hash';
import { trainPolicy } from '../training/train';

/** What a lesson knows about a task. Paths are whole, and have been checked. */
export interface TrainingSources {
  readonly task: TaskFile;
  readonly seed: number;
  readonly taught?: Taught;
  readonly data: readonly string[];
  readonly related: readonly { readonly task: string; readonly data: string }[];
  readonly warmStart?: Bundle;
}

export async function gatherRequest(sources: TrainingSources): Promise<TrainingRequest> {
  const { task: file, seed, taught = NOTHING_TAUGHT, warmStart } = sources;
  const task = toPlayableTask(file);
  const data = await gatherData(file, { data: sources.data });
  const wrong = [...commonWrongPrograms(task, data), ...likelyWrongPrograms(file, seed, taught)];
  return {
    task: file,
    seed,
    warmStart,
    demonstrations: [...taughtDemonstrations(taught, task), ...data.demonstrations],
    related: await Promise.all(sources.related.map(gatherRelated)),
    startingPrograms: [...new Set(wrong.map(({ program }) => program))],
  };
}

export async function trainTask(
  sources: TrainingSources,
  onProgress: (progress: TrainingProgress) => void,
): Promise<Bundle> {
  const request = await gatherRequest(sources);
  // Teaching the simulated learner makes every task stale, but changes what only some learn from.
  if (request.warmStart?.report.requestHash === requestHash(request)) return request.warmStart;
  return trainPolicy(request, onProgress);
}
