import { dirname, sep } from 'node:path';
import { TASK_EXTENSION, type TaskFile } from '../../shared/formats/task-file';
import type { LearnerData } from '../../shared/learner-data/data';
import { Collector, nothingUsable } from './collector';
import { JsonDataReader } from './json-data';
import { MAIN_TABLE, readProgSnap } from './progsnap';
import { isResearchSet, readResearchSet } from './research-set';
import { withFiles, type DataFile } from './source';

/**
 * Reads JSON lines, attempt logs, ProgSnap2 data sets and Code.org's research set, from files, folders or zips.
 * `related` lets through data that names another task or uses blocks that this one lacks.
 */
export async function readLearnerData(
  paths: string | readonly string[],
  task: TaskFile,
  { related }: { related?: boolean } = {},
): Promise<LearnerData> {
  const collector = new Collector(task, related);
  const json = new JsonDataReader(collector);
  for (const path of [paths].flat()) {
    await withFiles(MAIN_TABLE.test(path.replaceAll(sep, '/')) ? dirname(path) : path, (files) => {
      if (files.some(({ name }) => MAIN_TABLE.test(name))) return readProgSnap(files, collector);
      if (isResearchSet(files)) return readResearchSet(files, collector);
      return json.read(files.length === 1 ? files : files.filter(isJsonData));
    });
  }
  json.finish();
  const data = collector.finish();
  if (data.counts.size + data.trajectories.length > 0) return data;
  throw nothingUsable([paths].flat().join(', '), 'learner data', data.problems);
}

function isJsonData({ name }: DataFile): boolean {
  return /\.(jsonl?|ndjson)$/i.test(name) && !name.toLowerCase().endsWith(TASK_EXTENSION);
}
