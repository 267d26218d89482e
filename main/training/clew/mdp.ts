import { printProgram } from '../../../shared/language/print';
import type { Program } from '../../../shared/language/program';
import { softmax } from '../../../shared/policy/network/network';
import type { Choice } from '../../../shared/policy/observation';
import type { Random } from '../../../shared/random';
import { isSolved, type Task } from '../../../shared/task/task';
import type { Action, Mdp } from '../reinforce';
import { slipsIn } from '../starts';

/** What a learner pays for a step, for each block thrown away, for breaking a program that worked, and for getting less far. */
const COSTS = { step: 1, block: 1, workingProgram: 0.5, progress: 0.25 };
/** The chances that a simulated learner goes their own way, and that they make only a step's first edit. */
const IGNORES_HINT = 0.01;
const STOPS_SHORT = 0.03;
/** The reward for each unit of log-probability that the prior gives a step, over this policy, at a trust of 1. */
const PRIOR_BONUS = 0.7;

/** A simulated learner, who does not always do as they are told, pays for each step. Episodes take `starts` in turn. */
export function learnerMdp(task: Task, starts: readonly Program[], random: Random): Mdp {
  const slip = slipsIn(task, random);
  const respond = (program: Program, { next, step }: Choice): Program => {
    const roll = random.next();
    if (roll < IGNORES_HINT) return slip(program);
    return roll < IGNORES_HINT + STOPS_SHORT ? next : step.to;
  };
  let episodes = 0;
  return {
    start: () => starts[episodes++ % starts.length],
    step(program, action) {
      const choice = action.observation.choices[action.index];
      const after = respond(program, choice);
      const solves = after === choice.step.to ? choice.isSolved : isSolved(task, after);
      return {
        program: after,
        ending: solves ? 'solved' : undefined,
        reward: -costOf(choice),
        bonus: priorBonus(action),
        baselineKey: printProgram(program),
      };
    },
  };
}

function costOf({ losses }: Choice): number {
  return (
    COSTS.step +
    COSTS.block * (losses?.blocks ?? 0) +
    (losses?.workingProgram ? COSTS.workingProgram : 0) +
    (losses?.progress ? COSTS.progress : 0)
  );
}

/** On average this is a penalty on the policy's divergence from the prior, which is heavier where the prior is trusted. */
function priorBonus({ observation, policy, index }: Action): number {
  const { priors, trust = 0 } = observation;
  return PRIOR_BONUS * Math.sqrt(trust) * Math.log(softmax(priors)[index] / policy[index]);
}
