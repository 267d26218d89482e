import TinyQueue from 'tinyqueue';
import type { Environment } from '../main/training/environment';
import { MOST_NEW_BLOCKS, countThrownAway } from '../shared/edits/step';
import { printProgram } from '../shared/language/print';
import { sizeOf, type Program } from '../shared/language/program';
import { idealSize } from '../shared/task/task';

const MOST_EXPANDED = 60;

/**
 * The least that any policy could cost a learner, in steps and blocks thrown away: A* over every proposed step.
 * A search that grows too large gives its lower bound, so the floor is never put too high.
 */
export function leastCost(environment: Environment, from: Program): number {
  const { solutions } = environment.context.task;
  const ideal = idealSize(environment.context.task);
  const smallest = Math.min(...solutions.map(sizeOf));
  const atLeast = (program: Program): number => {
    const size = sizeOf(program);
    return Math.max(1, Math.ceil((smallest - size) / MOST_NEW_BLOCKS)) + Math.max(0, size - ideal);
  };
  const queue = new TinyQueue(
    [{ program: from, text: printProgram(from), isSolved: false, cost: 0, bound: 0 }],
    (a, b) => a.bound - b.bound,
  );
  const expanded = new Set<string>();
  for (let node = queue.pop(); node; node = queue.pop()) {
    if (node.isSolved || expanded.size === MOST_EXPANDED) return node.bound;
    if (expanded.has(node.text)) continue;
    expanded.add(node.text);
    for (const { step, endText, isSolved } of environment.observe(node.program).choices) {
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
