import type { Task } from '../task/task';
import { findBrokenLimit, limitOf, proposedCounts } from '../task/toolbox';
import { BLOCKS, roleOf, type BlockType } from '../language/blocks';
import { definitionsOf, mainOf } from '../language/functions';
import { printProgram } from '../language/print';
import { makeBlock, type Block, type Program } from '../language/program';

/** The first statement of the cheapest way to write the rest of a route, and where that statement ends. */
interface Plan {
  readonly cost: number;
  readonly next: number;
  readonly statement: Block;
}

type Prices = Partial<Record<BlockType, number>>;

const PRICE_RISES = 10;
const PRICE_RISE = 1.5;
/** Of two programs of one size, the one with fewer loops is easier to read. */
const LOOP_PRICE = 1.001;

/**
 * Puts loops around the statements of a route that repeat, and `ending` after them. A type that goes over its limit
 * is made dearer for another try. The result may still break a limit or a lock.
 */
export function compressRoute(task: Task, route: Program, ending: Program = []): Program {
  const prices: Prices = {};
  for (let rises = 0; ; rises++) {
    const main = compressAt(prices, task, mainOf(route), mainOf(ending).length === 0);
    const definitions = definitionsOf(route).map((block) => ({
      ...block,
      bodies: [compressAt(prices, task, block.bodies[0], false)],
    }));
    const program = [...definitions, ...main, ...mainOf(ending)];
    const broken = findBrokenLimit({ ...task, blockLimit: undefined }, program);
    if (!broken || broken === 'total' || rises === PRICE_RISES) return program;
    prices[broken.type] = (prices[broken.type] ?? 1) * PRICE_RISE;
  }
}

function compressAt(prices: Prices, task: Task, route: Program, isLast: boolean): Program {
  const counts = limitOf(task, 'repeat') > 0 ? proposedCounts(task).filter((count) => count > 1) : [];
  const mayRunUntilGoal = isLast && limitOf(task, 'repeat until goal') > 0;
  const winsAfterMoves =
    task.world.winCheck(task.rules, task.grids[0]) === 'after moves' &&
    route.length > 0 &&
    roleOf(route[route.length - 1]) !== 'work';
  const texts = route.map((block) => printProgram([block]));
  const letters = texts.map((text) => String.fromCharCode(texts.indexOf(text))).join('');
  const priceOf = (type: BlockType): number => prices[type] ?? (BLOCKS[type].bodyCount > 0 ? LOOP_PRICE : 1);
  const costOf = (blocks: Program): number =>
    blocks.reduce((sum, { type, bodies }) => sum + priceOf(type) + costOf(bodies.flat()), 0);
  const bodies = new Map<string, { blocks: Program; cost: number }>();

  const compress = (from: number, to: number, isMain: boolean): { blocks: Program; cost: number } => {
    const plans: Plan[] = [];
    const costFrom = (next: number): number => (next < to ? plans[next - from].cost : 0);
    // By period: for how many blocks from `index` on the route equals itself one period later.
    const matches = new Int32Array(to - from + 1);
    for (let index = to - 1; index >= from; index--) {
      const statement = route[index];
      let best: Plan = { cost: costOf([statement]) + costFrom(index + 1), next: index + 1, statement };
      let covered = 0;
      for (let period = 1; index + period < to; period++) {
        matches[period] = letters[index] === letters[index + period] ? matches[period] + 1 : 0;
        const length = period + matches[period];
        // A longer period that gets no further is a multiple of a shorter one.
        if (matches[period] < period || length <= covered) continue;
        covered = length;
        const key = letters.slice(index, index + period);
        const body = bodies.get(key) ?? compress(index, index + period, false);
        bodies.set(key, body);
        const consider = (type: BlockType, count: number | null, next: number): void => {
          const cost = priceOf(type) + body.cost + costFrom(next);
          if (cost < best.cost) best = { cost, next, statement: makeBlock(type, count, body.blocks) };
        };
        // Where a step can win, the last round may stop halfway.
        const endsRoute = isMain && index + length === to && (winsAfterMoves || length % period === 0);
        if (endsRoute && mayRunUntilGoal) consider('repeat until goal', null, to);
        const rounds = endsRoute ? Math.ceil(length / period) : length / period;
        for (const count of counts) if (count <= rounds) consider('repeat', count, index + count * period);
      }
      plans[index - from] = best;
    }
    const blocks: Block[] = [];
    for (let index = from; index < to; index = plans[index - from].next)
      blocks.push(plans[index - from].statement);
    return { blocks, cost: costFrom(from) };
  };

  return compress(0, route.length, true).blocks;
}
