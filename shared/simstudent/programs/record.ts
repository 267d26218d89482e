import type { TaskFile } from '../../task/task-file';
import type { Task } from '../../task/task';
import { parseProgram } from '../../language/parse';
import { printProgram } from '../../language/print';
import { worldNamed } from '../../worlds';
import type { Moment, Taught } from '../taught';
import { Draft, type WritingStep } from './draft';

export interface Answer extends Pick<Moment, 'kind' | 'focus' | 'reason'> {
  readonly step: WritingStep;
}

/** Adds what was said about steps at one draft of a task. */
export function record(taught: Taught, file: TaskFile, draft: Draft, answers: readonly Answer[]): Taught {
  const known = taught.tasks.findIndex((other) => keyOf(other) === keyOf(file));
  const moments = answers.map(({ step, ...rest }): Moment => ({
    ...rest,
    task: known < 0 ? taught.tasks.length : known,
    program: printProgram(draft.program, true),
    cursor: [...draft.cursor],
    action: step.action,
    input: step.input,
  }));
  return {
    ...taught,
    tasks: known < 0 ? [...taught.tasks, snapshotOf(file)] : taught.tasks,
    moments: [...taught.moments, ...moments],
  };
}

/**
 * Where the learner had got to on this puzzle, whatever the task was called then. It begins again if its last
 * answer there is one of `setAside`.
 */
export function resume(
  { tasks, moments }: Taught,
  file: TaskFile,
  task: Task,
  setAside: readonly Moment[] = [],
): Draft {
  const isThis = tasks.map((other) => keyOf({ ...other, title: file.title }) === keyOf(file));
  const last = moments.findLast((moment) => isThis[moment.task]);
  if (!last || setAside.includes(last)) return Draft.begin(task);
  const draft = new Draft(task, parseProgram(last.program), last.cursor);
  return ((last.kind === 'demonstration' || last.kind === 'yes') && draft.after(last)) || draft;
}

/** Without the author's last answer, and the reflections that were recorded with it. */
export function takeBack(taught: Taught): Taught {
  const isAnswer = ({ kind }: Moment): boolean => kind !== 'reflection';
  const moments = taught.moments.slice(0, taught.moments.slice(0, -1).findLastIndex(isAnswer) + 1);
  const tasks = taught.tasks.slice(
    0,
    moments.reduce((count, { task }) => Math.max(count, task + 1), 0),
  );
  return { ...taught, tasks, moments };
}

const SNAPSHOT_FIELDS = [
  'title',
  'world',
  'rules',
  'maze',
  'facing',
  'items',
  'after',
  'goals',
  'moreGrids',
  'toolbox',
  'start',
  'blockLimit',
  'limits',
  'counts',
  'idealBlocks',
] as const;

function snapshotOf(file: TaskFile): TaskFile {
  const { format, maze, facing, toolbox } = file;
  const present = SNAPSHOT_FIELDS.filter((field) => file[field] !== undefined);
  return {
    format,
    maze,
    facing,
    toolbox,
    ...Object.fromEntries(present.map((field) => [field, file[field]])),
  };
}

/** A task is the same one after it has been saved in a newer format. */
function keyOf(file: TaskFile): string {
  return JSON.stringify(
    SNAPSHOT_FIELDS.map((field) => (field === 'world' ? worldNamed(file.world).name : file[field])),
  );
}
