import type { TaskFile } from '../../formats/task-file';
import { printProgram } from '../../program/print';
import type { Moment, Taught } from '../taught';
import type { Draft, Step } from './draft';

export interface Answer extends Pick<Moment, 'kind' | 'focus' | 'reason'> {
  readonly step: Step;
}

/** Adds what was said about steps at one draft of a task. */
export function record(taught: Taught, file: TaskFile, draft: Draft, answers: readonly Answer[]): Taught {
  const { format, title, rules, maze, facing, toolbox, start, blockLimit, limits, idealBlocks } = file;
  const snapshot = { format, title, rules, maze, facing, toolbox, start, blockLimit, limits, idealBlocks };
  const known = taught.tasks.findIndex((other) => keyOf(other) === keyOf(snapshot));
  const moments = answers.map(({ step, ...rest }): Moment => ({
    ...rest,
    task: known < 0 ? taught.tasks.length : known,
    program: printProgram(draft.program, true),
    cursor: [...draft.cursor],
    action: step.action as Moment['action'],
    input: step.input,
  }));
  return {
    ...taught,
    tasks: known < 0 ? [...taught.tasks, snapshot] : taught.tasks,
    moments: [...taught.moments, ...moments],
  };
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

function keyOf(file: TaskFile): string {
  return JSON.stringify(
    Object.keys(file)
      .sort()
      .flatMap((key) => (file[key] === undefined ? [] : [key, file[key]])),
  );
}
