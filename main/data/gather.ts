import { toPlayableTask } from '../../shared/checks/playable';
import { within } from '../../shared/errors';
import type { TaskFile } from '../../shared/task/task-file';
import type { Demonstration, RelatedData } from '../../shared/bundle/training-types';
import { commonWrongPrograms, type CountedProgram } from '../../shared/learner-data/data';
import { toDemonstrations } from '../../shared/learner-data/demonstrations';
import type { DataEntry } from '../../shared/lesson/data-entries';
import { readTaskFile } from '../files/read';
import { readSources, type Sources } from './learner-data';
import { readTeacherHints } from './teacher-hints';

export interface DataPaths extends Sources {
  /** Files of experts' edits. */
  readonly teach?: readonly string[];
}

export interface GatheredData {
  readonly demonstrations: readonly Demonstration[];
  readonly counts: ReadonlyMap<string, number>;
  /** Most frequent first. */
  readonly wrongPrograms: readonly CountedProgram[];
  readonly problems: readonly string[];
}

/** Experts' edits, and learner data turned into edits. Where an expert has spoken, learners are not asked. */
export async function gatherData(
  file: TaskFile,
  { teach = [], ...sources }: DataPaths,
): Promise<GatheredData> {
  const taught = await readTeacherHints(teach, file, sources.dataTask);
  const covered = new Set(taught.demonstrations.map(({ program }) => program));
  const { data } = await readSources(file, sources);
  const hasData = data.counts.size + data.trajectories.length + (data.hinted?.size ?? 0) > 0;
  const task = hasData ? toPlayableTask(file) : undefined;
  const observed = task ? toDemonstrations(task, data) : [];
  return {
    demonstrations: [...taught.demonstrations, ...observed.filter(({ program }) => !covered.has(program))],
    counts: data.counts,
    wrongPrograms: task ? commonWrongPrograms(task, data) : [],
    problems: [...taught.problems, ...data.problems],
  };
}

/** `data` is a path that the user has just given, or an entry that a task file lists. */
export async function gatherRelated(paths: {
  task: string;
  data: string | DataEntry;
}): Promise<RelatedData & Pick<GatheredData, 'problems'>> {
  const task = readTaskFile(paths.task);
  within(paths.task, () => toPlayableTask(task));
  const { data } = paths;
  const sources = typeof data === 'string' ? { data: [data], isPaired: true } : { loaded: [data] };
  const { demonstrations, problems } = await gatherData(task, sources);
  return { task, demonstrations, problems };
}
