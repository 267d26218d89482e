import { version } from '../../package.json';
import { hashOf, taskHash } from '../../shared/formats/task-hash';
import type { TrainingRequest } from '../../shared/hints/training-types';

/** Two requests with the same hash would train the same policy from nothing. */
export function requestHash(request: TrainingRequest): string {
  return hashOf([
    version,
    taskHash(request.task),
    request.seed,
    request.method ?? 'clew',
    request.reflection ?? true,
    request.demonstrations ?? [],
    (request.related ?? []).map(({ task, demonstrations }) => [taskHash(task), demonstrations]),
    request.startingPrograms ?? [],
  ]);
}
