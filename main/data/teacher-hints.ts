import { InputError } from '../../shared/errors';
import type { TaskFile } from '../../shared/formats/task-file';
import type { Demonstration } from '../../shared/hints/training-types';
import { Collector, nothingUsable } from './collector';
import { eachRecord, programAt, readCount } from './records';
import { withFiles } from './source';

export interface TeacherHints {
  /** One for each line, in order. A line's `count` is its weight. */
  readonly demonstrations: readonly Demonstration[];
  readonly problems: readonly string[];
}

/** Reads `{program, next: […]}` lines. `related` lets through data that is for another task. */
export async function readTeacherHints(
  path: string,
  task: TaskFile,
  { related }: { related?: boolean } = {},
): Promise<TeacherHints> {
  const collector = new Collector(task, related);
  const demonstrations: Demonstration[] = [];
  await withFiles(path, async (files) => {
    for (const file of files) {
      await eachRecord(file, collector, (record) => {
        const program = programAt(collector, 'program', record.program);
        const next = [...new Set([record.next].flat().map((each) => programAt(collector, 'next', each)))];
        if (next.length === 0) throw new InputError('“next” is empty.');
        demonstrations.push({ program, next, ...('count' in record && { weight: readCount(record.count) }) });
      });
    }
  });
  const { problems } = collector.finish();
  if (demonstrations.length === 0) throw nothingUsable(path, 'hint', problems);
  return { demonstrations, problems };
}
