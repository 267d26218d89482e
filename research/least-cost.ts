import TinyQueue from 'tinyqueue';
import type { Environment } from '../main/training/environment';
import { countThrownAway } from '../shared/edits/step';
import { printProgram } from '../shared/language/print';
import { sizeOf, type Program } from '../shared/language/program';
import { idealSize } from '../shared/task/task';

/** The least that any policy could cost a learner, in steps and blocks thrown away: A* over every proposed step. */
export function leastCost(environment: Environment, from: Program): number {
  const ideal = idealSize(environment.context.task);
  const atLeast = (program: Program): number => 1 + Math.max(0, sizeOf(program) - ideal);
  const queue = new TinyQueue(
    [{ program: from, text: printProgram(from), isSolved: false, cost: 0, bound: 0 }],
    (a, b) => a.bound - b.bound,
  );
  const expanded = new Set<string>();
  for (let node = queue.pop(); node; node = queue.pop()) {
    if (node.isSolved) return node.cost;
    if (expanded.size === expanded.add(node.text).size) continue;
    for (const { step, endText, isSolved } of environment.observation(node.program, node.text).choices) {
      const cost = node.cost + 1 + countThrownAway(node.program, step.to);
      queue.push({
        program: step.to,
        text: endText,
        isSolved,
        cost,
        bound: isSolved ? cost : cost + atLeast(step.to),
      });
    }
  }
  throw new Error(`No steps lead from “${printProgram(from)}” to a solution.`);
}
