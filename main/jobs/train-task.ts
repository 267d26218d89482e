import { toPlayableTask } from '../../shared/checks/playable';
import type { TaskFile } from '../../shared/formats/task-file';
import type { Bundle } from '../../shared/hints/bundle';
import type { RelatedData, TrainingProgress, TrainingRequest } from '../../shared/hints/training-types';
import { commonWrongPrograms } from '../../shared/learner-data/data';
import { toDemonstrations } from '../../shared/learner-data/demonstrations';
import { likelyWrongPrograms } from '../../shared/learner/class/simulate';
import { NOTHING_TAUGHT, taughtDemonstrations, type Taught } from '../../shared/learner/taught';
import { readLearnerData } from '../data/learner-data';
import { readTaskFile } from '../files/read';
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

async function readRelated(paths: TrainingSources['related'][number]): Promise<RelatedData> {
  const task = readTaskFile(paths.task);
  const data = await readLearnerData(paths.data, task, { related: true });
  return { task, demonstrations: toDemonstrations(toPlayableTask(task), data) };
}

export async function gatherRequest(sources: TrainingSources): Promise<TrainingRequest> {
  const { task: file, seed, taught = NOTHING_TAUGHT, warmStart } = sources;
  const task = toPlayableTask(file);
  const data = sources.data.length > 0 ? await readLearnerData(sources.data, file) : undefined;
  const wrong = [
    ...(data ? commonWrongPrograms(task, data) : []),
    ...likelyWrongPrograms(file, seed, taught),
  ];
  return {
    task: file,
    seed,
    warmStart,
    demonstrations: [...taughtDemonstrations(taught, task), ...(data ? toDemonstrations(task, data) : [])],
    related: await Promise.all(sources.related.map(readRelated)),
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
