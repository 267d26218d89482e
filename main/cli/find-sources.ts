import { existsSync, readdirSync } from 'node:fs';
import { dirname, format, join, parse } from 'node:path';
import { InputError } from '../../shared/errors';
import { TASK_EXTENSION } from '../../shared/task/task-file';
import { isStale } from '../../shared/bundle/task-hash';
import { isOutdated, requestOf, type SavedBundle } from '../../shared/bundle/bundle';
import { readTaskFile, readTaskIfAny } from '../files/read';
import { readSourceLink } from '../files/source-link';
import { filesOf, isTrainedFrom, readSources, type LessonCache, type TrainingSources } from '../jobs/sources';
import { isTaskFile } from './find-tasks';

export interface FoundSources {
  readonly sources: TrainingSources;
  /** False if the bundle also learned from data that is no longer to be found. */
  readonly isWhole: boolean;
}

/** The bundle's sources as they are now, unless it has been moved away from them. Refuses a stale bundle. */
export function findCurrentSources(
  path: string,
  saved: SavedBundle,
  lessons?: LessonCache,
): FoundSources | undefined {
  const link = readSourceLink(path);
  const isLinked = link && (isOutdated(saved) || link.sourcesHash === saved.report.sourcesHash);
  const { dir, name } = parse(path);
  const taskPath =
    (isLinked ? findTask(link.paths.task, saved) : undefined) ??
    findTask(format({ dir, name, ext: TASK_EXTENSION }), saved);
  if (taskPath === undefined) return undefined;

  const given = isLinked && filesOf(link.paths).every(existsSync) ? link.paths : undefined;
  const sources = readSources({ ...given, task: taskPath }, lessons);
  const isWhole = given !== undefined || (!isLinked && (!learnedFromData(saved) || offersData(sources)));
  if (isStale(saved, sources.task))
    throw new InputError(`${path}: ${taskPath} has changed since this was trained. Train it again.`);
  const canTell = isWhole && !isOutdated(saved) && saved.report.sourcesHash !== undefined;
  if (canTell && !isTrainedFrom(saved, sources)) {
    throw new InputError(
      `${path}: The data, teaching or related tasks of ${taskPath} have changed since this was trained. Train it again.`,
    );
  }
  return { sources, isWhole };
}

/** A task with an id is still found after its file is renamed. */
function findTask(path: string, { task: { id } }: SavedBundle): string | undefined {
  if (existsSync(path) && (id === undefined || readTaskFile(path).id === id)) return path;
  const folder = dirname(path);
  if (id === undefined || !existsSync(folder)) return undefined;
  const others = readdirSync(folder).filter(isTaskFile).sort();
  return others.map((name) => join(folder, name)).find((other) => readTaskIfAny(other)?.id === id);
}

function learnedFromData(saved: SavedBundle): boolean {
  const { demonstrations = [], related = [] } = requestOf(saved);
  return (isOutdated(saved) && saved.lacksData) || demonstrations.length + related.length > 0;
}

function offersData(sources: TrainingSources): boolean {
  return filesOf(sources).length > 0 || Boolean(sources.taught?.moments.length);
}
