import { InputError } from '../../shared/errors';
import { quote } from '../../shared/quote';
import type { TaskFile } from '../../shared/task/task-file';
import type { Demonstration } from '../../shared/bundle/training-types';
import { UNNAMED } from '../../shared/lesson/data-entries';
import { Collector } from './collector';
import { eachRecord, programAt, readCount, taskNamedIn } from './records';
import { namedAs, Selection } from './selection';
import { digestOf, withFiles } from './source';

export interface TeacherHints {
  /** One for each line, in order. A line's `count` is its weight. */
  readonly demonstrations: readonly Demonstration[];
  readonly problems: readonly string[];
}

/** Reads `{program, next: […]}` lines. `names` are what they call the task, besides its id and title. */
export async function readTeacherHints(
  given: string | readonly string[],
  task: TaskFile,
  names: readonly string[] = [],
): Promise<TeacherHints> {
  const paths = [given].flat();
  const collector = new Collector(task);
  const selection = new Selection(collector, namedAs([UNNAMED, task.id, task.title, ...names]));
  const demonstrations: Demonstration[] = [];
  for (const path of paths) {
    await withFiles(path, path, async (files) => {
      for (const file of files) {
        if (!selection.isNew(file, await digestOf([file]), UNNAMED)) continue;
        await eachRecord(file, collector.problems, (record) => {
          const name = taskNamedIn(record);
          if (!selection.wants({ name })) throw new InputError(`It is left out: it is for ${quote(name)}.`);
          const program = programAt(collector, 'program', record.program);
          const next = [...new Set([record.next].flat().map((each) => programAt(collector, 'next', each)))];
          if (next.length === 0) throw new InputError('“next” is empty.');
          demonstrations.push({
            program,
            next,
            ...('count' in record && { weight: readCount(record.count) }),
          });
        });
      }
    });
  }
  const { problems } = collector;
  if (paths.length > 0 && demonstrations.length === 0) throw problems.refusal(paths.join(', '), 'hint');
  return { demonstrations, problems: problems.list() };
}
