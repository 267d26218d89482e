import { basename, join } from 'node:path';
import { InputError, within } from '../../shared/errors';
import { generateTasks, type GenerateOptions } from '../../shared/generate/generate';
import { hardenTask } from '../../shared/generate/harden';
import { sourceFromSolution, type SolutionSettings } from '../../shared/generate/source';
import { describeRequirement } from '../../shared/solver/describe';
import { TASK_EXTENSION, printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { refuseExisting } from '../files/new-files';
import { readTaskFile } from '../files/read';
import { writeWhole } from '../files/write';
import { withoutTaskExtension } from './find-tasks';
import { SearchProgress } from './progress';

interface Flags {
  readonly output: string;
  readonly seed: number;
  readonly force?: boolean;
  readonly json?: boolean;
}

export interface GenerateFlags extends Flags, GenerateOptions, SolutionSettings {
  readonly solution?: string;
}

export interface HardenFlags extends Flags {
  readonly require?: boolean;
}

/** Writes each task as it is made, so that Ctrl+C, which ends the process at once, leaves those that were found. */
export async function generateFiles(path: string | undefined, flags: GenerateFlags): Promise<void> {
  const { output, count, force, json } = flags;
  const source = readSource(path, flags);
  const stem = path === undefined ? 'task' : withoutTaskExtension(basename(path));
  const digits = Math.max(2, String(count).length);
  const targets = Array.from({ length: count }, (_, index) =>
    join(output, `${stem}-${String(index + 1).padStart(digits, '0')}${TASK_EXTENSION}`),
  );
  refuseExisting(targets, { force, inputs: path === undefined ? [] : [path] });

  const progress = new SearchProgress();
  const tasks: { file: string; solution?: string; unproved: readonly string[] }[] = [];
  const events = generateTasks({ ...source, title: source.title?.trim() || (path && stem) }, flags);
  let shortfall: string | undefined;
  for (;;) {
    const { value: event } = within(path ?? 'The solution', () => events.next());
    if (!event) break;
    if (event.kind === 'shortfall') shortfall = event.message;
    if (event.kind === 'task') {
      const { solutions, unproved = [] } = event.file;
      const file = targets[tasks.length];
      await writeWhole(file, printTaskFile(event.file));
      tasks.push({ file, solution: solutions?.[0], unproved });
      progress.clear();
      if (!json) console.log(`${file}: ${solutions?.[0]}`);
      for (const sentence of unproved) console.error(`${file}: ${sentence}`);
    }
    progress.show(`Made ${tasks.length} of ${count}. Searching…`);
  }
  progress.clear();
  if (json) console.log(JSON.stringify({ tasks, shortfall }, null, 2));
  if (shortfall) throw new InputError(shortfall);
  const proved = tasks.filter(({ unproved }) => unproved.length === 0).length;
  console.error(`Made ${tasks.length} of ${count}, ${proved} with every property proved.`);
}

function readSource(path: string | undefined, flags: GenerateFlags): TaskFile {
  const { solution } = flags;
  if (path === undefined) return within('The solution', () => sourceFromSolution(solution ?? '', flags));
  const file = readTaskFile(path);
  return solution === undefined ? file : { ...file, solutions: [solution], start: undefined };
}

/** Writes nothing unless every shortcut past a concept is closed. */
export async function hardenFile(
  path: string,
  { output, seed, force, json, require: mayRequire }: HardenFlags,
): Promise<void> {
  const source = readTaskFile(path);
  refuseExisting([output], { force, inputs: [path] });
  const progress = new SearchProgress();
  const search = hardenTask(source, { seed });
  let step = within(path, () => search.next());
  for (; !step.done; step = search.next())
    progress.show(`Looking for shortcuts: ${Math.floor(100 * step.value.share)}%`);
  progress.clear();

  const { file, open, unproved } = step.value;
  const concepts = open.flatMap(({ concept }) => concept ?? []);
  const isRefused = concepts.length > 0 && !mayRequire;
  const required = concepts.map((concept) => `The task now requires ${describeRequirement(concept)}.`);
  const changes = isRefused ? [] : [...step.value.changes, ...required];
  const left = isRefused ? open : open.filter(({ concept }) => !concept);
  const requires = concepts.length > 0 ? [...(file.requires ?? []), ...concepts] : file.requires;
  if (!isRefused)
    await writeWhole(
      output,
      printTaskFile({ ...file, requires, unproved: unproved.length > 0 ? [...unproved] : undefined }),
    );

  if (json)
    console.log(
      JSON.stringify({ file: isRefused ? undefined : output, changes, open: left, unproved }, null, 2),
    );
  else for (const change of changes) console.log(change);
  for (const { message } of left) console.error(`${path}: ${message}`);
  if (isRefused)
    throw new InputError('Nothing was written. Pass --require to require what no grid can force.');
  for (const sentence of unproved) console.error(`${output}: ${sentence}`);
  console.error(changes.length > 0 ? `Wrote ${output}.` : `Nothing was changed. Wrote a copy to ${output}.`);
}
