import type { InputOf, OutputOf } from '../../shared/contract';
import { printProgram } from '../../shared/language/print';
import { solveTask } from '../../shared/solver/solve';
import { toTask } from '../../shared/task/read-task';

export function solve({ file, milliseconds }: InputOf<'solve'>): OutputOf<'solve'> {
  const { solutions, provedShortest, obstacle } = solveTask(toTask(file), { milliseconds });
  return {
    solutions: solutions.map((solution) => printProgram(solution)),
    provedShortest,
    obstacle: obstacle?.message,
  };
}
