import { requestOf, type Bundle } from '../../shared/bundle/bundle';
import { InputError } from '../../shared/errors';
import { generateTasks } from '../../shared/generate/generate';
import { helpAllowedIn } from '../../shared/task/pupil-settings';
import type { TaskFile } from '../../shared/task/task-file';
import { trainPolicy } from '../training/train';
import { refusePinsOfAll, type ExportedTask } from './for-learners';
import { refuseTooMany } from './scorm';

export interface TwinsRequest {
  readonly bundles: readonly Bundle[];
  /** For each task. */
  readonly count: number;
  readonly isScorm: boolean;
}

interface WithTwins {
  readonly tasks: readonly ExportedTask[];
  /** A sentence for each task that has fewer twins than were asked for. */
  readonly notes: readonly string[];
}

/** Always the same, so that pupils keep their work on twins through a new export. */
const SEED = 1;

/** Makes and trains tasks like each of these, for practice. */
export async function addTwins(
  { bundles, count, isScorm }: TwinsRequest,
  onProgress: (fraction: number) => void,
): Promise<WithTwins> {
  // What would refuse the export is found before the wait.
  refusePinsOfAll(bundles);
  if (isScorm) refuseTooMany(bundles.length, count * bundles.length);
  const tasks: ExportedTask[] = [];
  const notes: string[] = [];
  const unlike = bundles.map(({ task }) => task);
  for (const [index, bundle] of bundles.entries()) {
    const { files, shortfall } = drawTwins(bundle, count, unlike);
    unlike.push(...files);
    const { method, reflection, reinforce } = requestOf(bundle);
    const twins: Bundle[] = [];
    for (const task of files) {
      onProgress((index + (twins.length + 1) / (files.length + 1)) / bundles.length);
      twins.push(await trainPolicy({ task, seed: SEED, method, reflection, reinforce }));
    }
    tasks.push({ ...bundle, twins });
    const name = bundle.task.title ? `“${bundle.task.title}”` : `Task ${index + 1}`;
    const lack = twins.length === 0 ? 'no twin' : `only ${twins.length} of ${count} twins`;
    if (twins.length < count) notes.push(`${name} has ${lack}. ${shortfall}`);
    onProgress((index + 1) / bundles.length);
  }
  return { tasks, notes };
}

function drawTwins(
  { task, solutions }: Bundle,
  count: number,
  unlike: TaskFile[],
): { files: TaskFile[]; shortfall?: string } {
  if (task.exercise === 'predict') return { files: [], shortfall: 'A prediction has no hints.' };
  if (helpAllowedIn(task).amount !== 'all')
    return { files: [], shortfall: 'Its pupils never see the exact edit, so none would be offered.' };
  try {
    const source = { ...task, solutions: [...solutions], start: undefined, exercise: undefined };
    const events = [...generateTasks(source, { count, seed: SEED, unlike })];
    return {
      files: events.flatMap((event) => (event.kind === 'task' ? withSettingsOf(event.file, task) : [])),
      shortfall: events.find((event) => event.kind === 'shortfall')?.message,
    };
  } catch (error) {
    if (error instanceof InputError) return { files: [], shortfall: error.message };
    throw error;
  }
}

/** A twin speaks, helps and scores as its source does. */
function withSettingsOf(twin: TaskFile, source: TaskFile): TaskFile {
  const { language, messages, hintsAllowed, scoring } = source;
  return { ...twin, language, messages, hintsAllowed, scoring };
}
