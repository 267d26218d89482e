import type { Program } from '../language/program';
import { runProgram, type Outcome } from '../language/run';
import type { GridPlace } from '../solver/describe';
import { isSolved, type Task } from '../task/task';
import { checkRun } from './runs';

export interface RunReport extends GridPlace {
  /** It wins every grid in full, whatever its size. */
  readonly wins: boolean;
  /** It also keeps to the task's rules and its ideal. */
  readonly solved: boolean;
  /** How the run ends on the first grid that it does not win. */
  readonly outcome: Outcome;
  readonly fault?: string;
  readonly message: string;
}

export function reportRun(task: Task, program: Program): RunReport {
  const { outcome, fault } = runProgram(task, program);
  const [failure] = checkRun(task, { program, name: 'The program', place: { field: 'solutions' } });
  if (outcome !== 'won') {
    const { message, grid, drawing, cell } = failure;
    return { wins: false, solved: false, outcome, fault: fault?.name, message, grid, drawing, cell };
  }
  const solved = isSolved(task, program);
  const grids = task.grids.length > 1 ? ` all ${task.grids.length.toLocaleString('en')} grids` : '';
  const but = solved ? '' : ', but it does not count as solved: it is too long, or breaks a rule of the task';
  return { wins: true, solved, outcome, message: `The program wins${grids}${but}.` };
}
