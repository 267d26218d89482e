import { legalEdits } from '../../shared/edits/legal';
import { argmax } from '../../shared/policy/network';
import type { PolicyContext } from '../../shared/policy/context';
import { countThrownAway } from '../../shared/edits/step';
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

/** How the network's first choices do from these unsolved programs, with no guard. */
export interface Trial {
  readonly solveRate: number;
  /** The means of the steps to a solution, and of the learner's blocks that those throw away. */
  readonly steps: number;
  readonly thrownAway: number;
}

/** With no network, the priors alone choose. */
export function tryOut(
  environment: Environment,
  network: Perceptron | undefined,
  programs: readonly Program[],
  horizon: number,
): Trial {
  let running = programs;
  let [steps, thrownAway] = [0, 0];
  for (let time = 0; time < horizon && running.length > 0; time++) {
    const observations = running.map((program) => environment.observation(program));
    const policies = network ? policiesOf(network, observations) : observations.map(({ priors }) => priors);
    const choices = policies.map((policy, index) => observations[index].choices[argmax(policy)]);
    steps += choices.length;
    thrownAway += choices.reduce((sum, { step }, index) => sum + countThrownAway(running[index], step.to), 0);
    running = choices.filter(({ isSolved }) => !isSolved).map(({ step }) => step.to);
  }
  const { length } = programs;
  return { solveRate: 1 - running.length / length, steps: steps / length, thrownAway: thrownAway / length };
}
