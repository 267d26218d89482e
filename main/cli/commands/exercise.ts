import { basename, join } from 'node:path';
import { Option, type Command } from 'commander';
import { InputError, catchRefusal, within } from '../../../shared/errors';
import { EXERCISE_KINDS, type ExerciseKind } from '../../../shared/task/exercise';
import { seedOption } from '../options';

interface Options {
  readonly output: string;
  readonly kind?: ExerciseKind;
  readonly seed: number;
  readonly force?: boolean;
}

export function register(clew: Command): void {
  clew
    .command('exercise')
    .description(
      'make other kinds of exercise from a task: find the bug, fill the gap, put in order, predict',
    )
    .argument('<task>', 'a .clew.json file')
    .requiredOption('-o, --output <folder>', 'where the exercises go')
    .addOption(new Option('--kind <kind>', 'make only this one').choices(EXERCISE_KINDS))
    .addOption(seedOption())
    .option('--force', 'replace task files that exist')
    .action(async (path: string, { output, kind: only, seed, force }: Options) => {
      const { toPlayableTask } = await import('../../../shared/checks/playable');
      const { makeExercise } = await import('../../../shared/generate/exercises/make-exercise');
      const { TASK_EXTENSION, printTaskFile } = await import('../../../shared/task/task-file');
      const { writeNewFiles } = await import('../../files/new-files');
      const { withoutTaskExtension } = await import('../find-tasks');
      const { readSourceTask } = await import('../source-task');
      const source = readSourceTask(path);
      within(path, () => toPlayableTask(source));
      const stem = withoutTaskExtension(basename(path));
      const files = new Map<string, string>();
      for (const kind of only ? [only] : EXERCISE_KINDS) {
        const exercise = catchRefusal(
          () => makeExercise(source, kind, seed),
          (message) => console.error(`${kind}: ${message}`),
        );
        if (!exercise) continue;
        files.set(join(output, `${stem}-${kind}${TASK_EXTENSION}`), printTaskFile(exercise.file));
        console.error(`${kind}: ${exercise.note}`);
      }
      if (files.size === 0) throw new InputError(`${path}: No exercise was made.`);
      await writeNewFiles(files, { force, inputs: [path] });
      console.log([...files.keys()].join('\n'));
    });
}
