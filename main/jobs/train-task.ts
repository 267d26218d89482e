import { toPlayableTask } from '../../shared/checks/playable';
import { InputError } from '../../shared/errors';
import { withoutCorrections } from '../../shared/bundle/task-hash';
import type { Bundle } from '../../shared/bundle/bundle';
import type { RelatedData, TrainingProgress, TrainingRequest } from '../../shared/bundle/training-types';
import { printProgram } from '../../shared/language/print';
import { gatherData, gatherRelated } from '../data/gather';
import { trainPolicy } from '../training/train';
import { hashSources, taughtFor, type TrainingSources } from './sources';

type OnProgress = (progress: TrainingProgress) => void;

export type TrainingOrder = TrainingSources &
  Pick<TrainingRequest, 'seed' | 'method' | 'reflection' | 'reinforce'>;

export interface Gathered {
  readonly request: TrainingRequest;
  readonly sourcesHash: string;
  readonly problems: readonly string[];
}

export async function gatherRequest(order: TrainingOrder): Promise<Gathered> {
  const { task, seed, method, reflection, reinforce, related = [] } = order;
  const file = withoutCorrections(task);
  // Finding them may take the solver, so it is left until something taught needs them.
  let found: string[] | undefined;
  const solutions = (): string[] =>
    (found ??= toPlayableTask(file).solutions.map((solution) => printProgram(solution)));
  // Hashed first, so that a file which changes while it is read makes the bundle stale.
  const sourcesHash = hashSources(order, solutions);
  const own = await gatherData(file, order);
  const problems = [...own.problems];
  const others: RelatedData[] = [];
  for (const other of related) {
    try {
      const gathered = await gatherRelated(other);
      others.push(gathered);
      problems.push(...gathered.problems);
    } catch (error) {
      // One that the task lists may have been deleted or be half edited. One given for this run must work.
      if (!(error instanceof InputError) || typeof other.data === 'string') throw error;
      problems.push(`${error.message} This related task is left out.`);
    }
  }
  const demonstrations = [...taughtFor(order, solutions), ...own.demonstrations];
  return {
    request: { task, seed, method, reflection, reinforce, demonstrations, related: others },
    sourcesHash,
    problems,
  };
}

export async function trainTask(order: TrainingOrder, onProgress: OnProgress): Promise<Bundle> {
  const { request, sourcesHash, problems } = await gatherRequest(order);
  onProgress({ stage: 'preparing', fraction: 0, problems });
  const bundle = await trainPolicy(request, onProgress);
  return { ...bundle, report: { ...bundle.report, sourcesHash } };
}
