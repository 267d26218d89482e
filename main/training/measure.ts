import { legalSteps } from '../../shared/edits/legal';
import { argmax } from '../../shared/policy/network';
import type { Setting } from '../../shared/policy/setting';
import { printProgram } from '../../shared/program/print';
import type { Program } from '../../shared/program/program';
import { policiesOf, type Environment } from './environment';
import type { Perceptron } from './perceptron';

/** The share of these programs' legal edits that the checker removes. */
export function rejectedShare({ task, checker }: Setting, programs: readonly Program[]): number {
  if (!checker) return 0;
  const verdicts = programs.flatMap((program) =>
    legalSteps(task, program).map(({ edit }) => checker.allows(program, edit)),
  );
  return verdicts.filter((isAllowed) => !isAllowed).length / Math.max(1, verdicts.length);
}

/** The share of these unsolved programs that the network's first choices solve within the horizon. */
export function solveRate(
  environment: Environment,
  network: Perceptron,
  programs: readonly Program[],
  horizon: number,
): number {
  let running = programs.map((next) => ({ next, text: printProgram(next), isSolved: false }));
  for (let step = 0; step < horizon && running.length > 0; step++) {
    const views = running.map(({ next, text }) => environment.view(next, text));
    running = policiesOf(network, views)
      .map((policy, index) => views[index].choices[argmax(policy)])
      .filter((choice) => !choice.isSolved);
  }
  return 1 - running.length / programs.length;
}
