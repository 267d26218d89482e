import { basename } from 'node:path';
import { InputError } from '../../shared/errors';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { commonWrongPrograms, countAttempts } from '../../shared/learner-data/data';
import type { DataEntry } from '../../shared/lesson/data-entries';
import type { DataSurvey, LearnerDataSummary } from '../../shared/lesson/lesson';
import { Collector } from './collector';
import { readSources } from './learner-data';
import { readFiles } from './read-files';
import { about, Selection, titleOf } from './selection';
import { digestOf, withFiles } from './source';

export async function summariseData(input: {
  file: TaskFile;
  entries: readonly DataEntry[];
}): Promise<LearnerDataSummary> {
  const { data, entries } = await readSources(input.file, { loaded: input.entries });
  const wrongPrograms = commonWrongPrograms(toTask(input.file), data);
  return { attempts: countAttempts(data), wrongPrograms, problems: data.problems, entries };
}

export interface SurveyRequest {
  readonly path: string;
  /** The task that the author has open, and then the lesson's others. */
  readonly tasks: readonly TaskFile[];
  /** The data that the lesson already has: whole paths, by the path that the lesson lists. */
  readonly listed: Readonly<Record<string, string>>;
}

/** Finds which tasks some new data is about, without reading its programs. */
export async function surveyData({ path, tasks, listed }: SurveyRequest): Promise<DataSurvey> {
  const selection = new Selection(new Collector(tasks[0]), () => false);
  const digest = await withFiles(path, basename(path), async (files) => {
    await readFiles(files, selection);
    return digestOf(files);
  });
  if (selection.labels.size === 0) throw selection.collector.problems.refusal(basename(path), 'learner data');
  const matchers = tasks.map((file) => ({ id: file.id, isAbout: about(file) }));
  const named = [...selection.labels.values()].map((label) => {
    const matches = matchers.filter(({ isAbout }) => isAbout(label));
    const isSure = matches.length === 1 || matches[0] === matchers[0];
    return { name: label.name, title: titleOf(label), taskId: isSure ? matches[0].id : undefined };
  });
  for (const [sameAs, whole] of Object.entries(listed)) {
    const known = await withFiles(whole, sameAs, digestOf).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
    });
    if (known === digest) return { named, sameAs };
  }
  return { named };
}
