import { TASK_EXTENSION } from '../../shared/task/task-file';
import { MANIFEST_FILE } from '../../shared/lesson/manifest';
import { addAttemptLogs, type SavedLog } from './attempt-logs';
import { readJsonData } from './json-data';
import { readProgSnap } from './progsnap/data-set';
import { holdsEvents, setAround } from './progsnap/layout';
import { isInResearchSet, isResearchSet, readResearchSet } from './research-set';
import type { Selection } from './selection';
import { startOf, type DataFile } from './source';

const NOT_DATA = 'It is left out: it is not an attempt log, JSON lines or part of a ProgSnap2 data set.';

/** Tells the forms of data apart, and reads each. No file is passed over without a note, but Clew's own. */
export async function readFiles(files: readonly DataFile[], selection: Selection): Promise<void> {
  const { collector } = selection;
  const sets = files.filter(holdsEvents).map((events) => ({ events, parts: setAround(events, files) }));
  const inSets = new Set(sets.flatMap(({ parts }) => [...parts.values()]));
  const hasResearchSet = isResearchSet(files);
  const loose = files.filter((file) => !inSets.has(file) && !(hasResearchSet && isInResearchSet(file)));
  const logs: SavedLog[][] = [];

  const readLoose = async (file: DataFile): Promise<void> => {
    if (files.length === 1 || /\.(jsonl?|ndjson)$/i.test(file.name) || /^\s*[[{]/.test(await startOf(file)))
      logs.push(await readJsonData(file, selection));
    else collector.problems.report(file, undefined, NOT_DATA);
  };
  const readings = [
    ...sets.map(
      ({ events, parts }) =>
        () =>
          readProgSnap(events, parts, selection),
    ),
    ...(hasResearchSet ? [() => readResearchSet(files, selection)] : []),
    ...loose.filter((file) => files.length === 1 || !isLessonFile(file)).map((file) => () => readLoose(file)),
  ];
  for (const read of readings) {
    await read().catch((error: unknown) => {
      if (readings.length === 1) throw error;
      collector.problems.reportRefusal(error);
    });
  }
  addAttemptLogs(logs.flat(), selection);
}

function isLessonFile({ name }: DataFile): boolean {
  return [TASK_EXTENSION, MANIFEST_FILE].some((ending) => name.toLowerCase().endsWith(ending));
}
