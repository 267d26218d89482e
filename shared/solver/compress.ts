import { limitOf, proposedCounts, type Task } from '../maze/task';
import { headText } from '../program/blocks';
import { makeBlock, sizeOf, type Block, type Program } from '../program/program';

/** The first statement of the shortest way to write the rest of a route, and where that statement ends. */
interface Plan {
  readonly size: number;
  readonly next: number;
  readonly statement: Block;
}

/** Writes a route of plain blocks with as few blocks as loops allow. It heeds neither locks nor limits. */
export function compressRoute(task: Task, route: Program): Program {
  const counts = limitOf(task, 'repeat') > 0 ? proposedCounts(task).filter((count) => count > 1) : [];
  const mayRunUntilGoal = limitOf(task, 'repeat until goal') > 0;
  const texts = route.map(headText);
  const letters = texts.map((text) => String.fromCharCode(texts.indexOf(text))).join('');
  const bodies = new Map<string, Program>();

  const bodyOf = (from: number, to: number): Program => {
    const key = letters.slice(from, to);
    const body = bodies.get(key) ?? compress(from, to, false);
    bodies.set(key, body);
    return body;
  };

  const compress = (from: number, to: number, isMain: boolean): Program => {
    const plans: Plan[] = [];
    // By period: for how many blocks from `index` on the route equals itself one period later.
    const matches = new Int32Array(to - from + 1);
    for (let index = to - 1; index >= from; index--) {
      const sizeFrom = (next: number): number => (next < to ? plans[next - from].size : 0);
      let best: Plan = { size: 1 + sizeFrom(index + 1), next: index + 1, statement: route[index] };
      let covered = 0;
      for (let period = 1; index + period < to; period++) {
        matches[period] = letters[index] === letters[index + period] ? matches[period] + 1 : 0;
        const length = period + matches[period];
        // A longer period that gets no further is a multiple of a shorter one.
        if (matches[period] < period || length <= covered) continue;
        covered = length;
        const body = bodyOf(index, index + period);
        const consider = (statement: Block, next: number): void => {
          const size = 1 + sizeOf(body) + sizeFrom(next);
          if (size < best.size) best = { size, next, statement };
        };
        // Under Code.org's rules the last round may stop halfway, at the goal.
        const endsRoute =
          isMain && index + length === to && (task.rules === 'code.org' || length % period === 0);
        if (endsRoute && mayRunUntilGoal) consider(makeBlock('repeat until goal', null, body), to);
        const rounds = endsRoute ? Math.ceil(length / period) : length / period;
        for (const count of counts) {
          if (count <= rounds) consider(makeBlock('repeat', count, body), index + count * period);
        }
      }
      plans[index - from] = best;
    }
    const program: Block[] = [];
    for (let index = from; index < to; index = plans[index - from].next)
      program.push(plans[index - from].statement);
    return program;
  };

  return compress(0, route.length, true);
}
