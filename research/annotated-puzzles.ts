import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readTeacherHints } from '../main/data/teacher-hints';
import { APP_ROOT } from '../main/files/app-root';
import { readTaskFile } from '../main/files/read';
import { toPlayableTask } from '../shared/checks/playable';
import type { TaskFile } from '../shared/task/task-file';
import type { Demonstration } from '../shared/bundle/training-types';
import type { Task } from '../shared/task/task';

export interface AnnotatedPuzzle {
  /** Its number in the Hour of Code, as two digits. */
  readonly number: string;
  readonly file: TaskFile;
  readonly task: Task;
  readonly hints: readonly Demonstration[];
}

export function hourOfCodeData(...parts: string[]): string {
  const reference = process.env.CLEW_REFERENCE;
  if (reference) return join(reference, 'data', 'hour-of-code', ...parts);
  console.error('Set CLEW_REFERENCE to the folder that holds data/hour-of-code/NN-teacher-hints.jsonl.');
  process.exit(1);
}

/** Every Hour of Code puzzle for which the reference data has teachers' hints. */
export function readAnnotatedPuzzles(): Promise<AnnotatedPuzzle[]> {
  const numbers = readdirSync(hourOfCodeData()).flatMap(
    (name) => /^(\d+)-teacher-hints\.jsonl$/.exec(name)?.[1] ?? [],
  );
  return Promise.all(
    numbers.sort().map(async (number) => {
      const file = readTaskFile(join(APP_ROOT, 'examples', 'hour-of-code', `${number}.clew.json`));
      const { demonstrations } = await readTeacherHints(
        hourOfCodeData(`${number}-teacher-hints.jsonl`),
        file,
      );
      return { number, file, task: toPlayableTask(file), hints: demonstrations };
    }),
  );
}
