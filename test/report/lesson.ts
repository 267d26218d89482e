import { taskHash } from '../../shared/bundle/task-hash';
import { ATTEMPT_LOG_FORMAT, type Attempt, type AttemptLog } from '../../shared/interop/attempt-log';
import type { TaskFile } from '../../shared/task/task-file';

export const [CORNER_SOLUTION, HALL_SOLUTION] = ['move; turn left; move', 'repeat 3 { move }'];
export const MIRRORED = 'move; turn right; move';

export const CORNER: TaskFile = {
  format: 'clew-task/1',
  id: 'corner',
  title: 'Corner',
  maze: ['####', '##G#', '#S.#', '####'],
  facing: 'east',
  toolbox: ['move', 'turn'],
  solutions: [CORNER_SOLUTION],
  misconceptions: [{ name: 'Cuts the corner', message: 'Walls are solid.', programs: ['turn left; move'] }],
};

export const HALL: TaskFile = {
  format: 'clew-task/1',
  id: 'hall',
  title: 'Hall',
  maze: ['######', '#S..G#', '######'],
  facing: 'east',
  toolbox: ['move', 'repeat'],
  solutions: [HALL_SOLUTION],
};

export const run = (program: string, solved = false): Attempt => ({ kind: 'run', program, solved });
export const hint = (program: string, to?: string, stage = 3): Attempt => ({
  kind: 'hint',
  program,
  stage,
  to,
});

export const workOn = (file: TaskFile, attempts: Attempt[], more = {}) => ({
  id: file.id,
  title: file.title!,
  taskHash: taskHash(file),
  attempts,
  ...more,
});

/** A pupil's log of the corner and the hall. */
export const logOf = (label: string, corner: Attempt[], hall: Attempt[] = []): AttemptLog => ({
  format: ATTEMPT_LOG_FORMAT,
  id: `id ${[...label].reverse().join('')}`,
  saves: 1,
  label,
  tasks: [workOn(CORNER, corner), workOn(HALL, hall)],
});
