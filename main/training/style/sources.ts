import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { toPlayableTask } from '../../../shared/checks/playable';
import { TASK_EXTENSION, type TaskFile } from '../../../shared/task/task-file';
import { seededRandom } from '../../../shared/random';
import { APP_ROOT } from '../../files/app-root';
import { readTaskFile } from '../../files/read';
import { drillExamples, type StyleExample } from './examples';

/** Teachers' hints are for mazes, so the drills that stand in for them mostly are too. */
const DRILLS_PER_TASK = { maze: 60, other: 10 };

export function exampleFiles(): TaskFile[] {
  const folder = join(APP_ROOT, 'examples');
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(TASK_EXTENSION))
    .sort()
    .map((name) => readTaskFile(join(folder, name)));
}

/** Drills on every example task. No teacher's hint is used to label them. */
export function drillsOnExamples(): StyleExample[] {
  const random = seededRandom(1);
  return exampleFiles().flatMap((file) =>
    drillExamples(toPlayableTask(file), DRILLS_PER_TASK[file.world ? 'other' : 'maze'], random),
  );
}
