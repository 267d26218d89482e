import type { ChainCost } from '../../shared/bundle/training-types';
import { legalEdits } from '../../shared/edits/legal';
import { countThrownAway } from '../../shared/edits/step';
import type { Program } from '../../shared/language/program';
import type { PolicyContext } from '../../shared/policy/context';
import type { Policy } from '../../shared/policy/policy';

/** The share of these programs' legal edits that the checker removes. */
export function rejectedShare({ task, checker }: PolicyContext, programs: readonly Program[]): number {
  if (!checker) return 0;
  const verdicts = programs.flatMap((program) =>
    legalEdits(task, program).map(({ edit }) => checker.allows(program, edit)),
  );
  return verdicts.filter((isAllowed) => !isAllowed).length / Math.max(1, verdicts.length);
}

/** Follows the policy's first choices from these unsolved programs, with no guard. */
export function tryOut(
  policy: Policy,
  programs: readonly Program[],
  horizon: number,
): { solveRate: number; cost: ChainCost } {
  let running = programs;
  let steps = 0;
  let thrownAway = 0;
  for (let time = 0; time < horizon; time++) {
    running = running.flatMap((program) => {
      const [{ step, isSolved }] = policy(program);
      steps++;
      thrownAway += countThrownAway(program, step.to);
      return isSolved ? [] : [step.to];
    });
  }
  const { length } = programs;
  return {
    solveRate: 1 - running.length / length,
    cost: { steps: steps / length, thrownAway: thrownAway / length },
  };
}
