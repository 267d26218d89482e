import { toPlayableTask } from '../../shared/checks/playable';
import { within } from '../../shared/errors';
import type { TaskFile } from '../../shared/formats/task-file';
import type { Demonstration, RelatedData } from '../../shared/hints/training-types';
import { toDemonstrations } from '../../shared/learner-data/demonstrations';
import { readTaskFile } from '../files/read';
import { readLearnerData } from './learner-data';
import { readTeacherHints } from './teacher-hints';

export interface DataPaths {
  /** Files of experts' edits. */
  readonly teach?: readonly string[];
  /** Learner data. */
  readonly data?: readonly string[];
}

export interface GatheredData {
  readonly demonstrations: readonly Demonstration[];
  readonly counts: ReadonlyMap<string, number>;
  readonly problems: readonly string[];
}

/** Experts' edits, and learner data turned into edits. Where an expert has spoken, learners are not asked. */
export async function gatherData(
  file: TaskFile,
  { teach = [], data = [] }: DataPaths,
  related = false,
): Promise<GatheredData> {
  const taught = await Promise.all(teach.map((path) => readTeacherHints(path, file, { related })));
  const experts = taught.flatMap(({ demonstrations }) => demonstrations);
  const covered = new Set(experts.map(({ program }) => program));
  const learners = data.length > 0 ? await readLearnerData(data, file, { related }) : undefined;
  const observed = learners ? toDemonstrations(toPlayableTask(file), learners) : [];
  return {
    demonstrations: [...experts, ...observed.filter(({ program }) => !covered.has(program))],
    counts: learners?.counts ?? new Map(),
    problems: [...taught.flatMap(({ problems }) => problems), ...(learners?.problems ?? [])],
  };
}

export async function gatherRelated(paths: {
  task: string;
  data: string;
}): Promise<RelatedData & Pick<GatheredData, 'problems'>> {
  const task = readTaskFile(paths.task);
  within(paths.task, () => toPlayableTask(task));
  const { demonstrations, problems } = await gatherData(task, { data: [paths.data] }, true);
  return { task, demonstrations, problems };
}
