import { legalEdits } from '../../shared/edits/legal';
import { argmax } from '../../shared/policy/network';
import type { PolicyContext } from '../../shared/policy/context';
import { printProgram } from '../../shared/language/print';
import type { Program } from '../../shared/language/program';
import { policiesOf, type Environment } from './environment';
import type { Perceptron } from './perceptron';

/** The share of these programs' legal edits that the checker removes. */
export function rejectedShare({ task, checker }: PolicyContext, programs: readonly Program[]): number {
  if (!checker) return 0;
  const verdicts = programs.flatMap((program) =>
    legalEdits(task, program).map(({ edit }) => checker.allows(program, edit)),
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
    const observations = running.map(({ next, text }) => environment.observation(next, text));
    running = policiesOf(network, observations)
      .map((policy, index) => observations[index].choices[argmax(policy)])
      .filter((choice) => !choice.isSolved);
  }
  return 1 - running.length / programs.length;
}
