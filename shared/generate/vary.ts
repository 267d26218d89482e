import { splice } from '../language/edit';
import { BLOCKS, isBranch, roleOf, type Head } from '../language/blocks';
import { isDefinition, mainOf } from '../language/functions';
import {
  allBlocks,
  listBlocks,
  makeBlock,
  parentAt,
  sequenceAt,
  indexOf,
  sizeOf,
  type Block,
  type PlacedBlock,
  type Program,
} from '../language/program';
import { testOf } from '../language/tests';
import { findUnmetRequirement, type Task } from '../task/task';
import { findBrokenLimit, placeableHeads, isOffered } from '../task/toolbox';
import { sideOf } from '../world/kit';
import { MIRROR_LEFT_RIGHT, QUARTER_TURN, type Symmetry } from '../world/transform-drawing';
import type { Context } from './context';
import { looksAtPath } from './style';

const MOST_TRIES = 30;
const TRY_WORK = 400;
/** Twice is hardly a pattern. */
const LEAST_NEW_COUNT = 3;
const LARGEST_NEW_COUNT = 7;

/** Changes a program's actions, counts and sides. Its loops, branches and calls stay as they are, and where they are. */
export class Varier {
  private readonly context: Context;
  private readonly task: Task;
  private readonly source: Program;
  private readonly actions: readonly Head[];
  /** The moves to add: of the kinds that the source has. */
  private readonly moves: readonly Head[];

  constructor(context: Context, task: Task, source: Program) {
    const types = allBlocks(source).map(({ type }) => type);
    this.context = context;
    this.task = task;
    this.source = source;
    this.actions = placeableHeads(task).filter((head) => BLOCKS[head.type].action && isOffered(task, head));
    this.moves = this.actions.filter((head) => roleOf(head) === 'move' && types.includes(head.type));
  }

  /** A program of a size in this range that keeps the task's rules. */
  vary(least: number, most: number, mostChanges: number): Program | undefined {
    const { context, task } = this;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      context.spent += TRY_WORK;
      let program = this.source;
      for (let left = context.between(1, mostChanges); left > 0; left--) program = this.change(program);
      const size = sizeOf(program);
      const keepsRules = (): boolean =>
        !findBrokenLimit(task, program) && !findUnmetRequirement(task, program);
      if (size >= least && size <= most && this.isLikeSource(program) && keepsRules()) return program;
    }
    return undefined;
  }

  /** It does as many kinds of work as the source, and has no more oddities. */
  private isLikeSource(program: Program): boolean {
    const countWork = (blocks: Program): number => new Set(workIn(blocks).map(({ type }) => type)).size;
    return (
      countWork(program) === countWork(this.source) && countOddities(program) <= countOddities(this.source)
    );
  }

  private change(program: Program): Program {
    const { random } = this.context;
    const blocks = listBlocks(program).filter(({ block }) => !isDefinition(block));
    const pick = (
      isFit: (placed: PlacedBlock) => boolean,
      change: (placed: PlacedBlock) => Program,
    ): Program => {
      const fit = blocks.filter(isFit);
      return fit.length > 0 ? change(random.pick(fit)) : program;
    };
    const isAction = ({ block }: PlacedBlock): boolean => BLOCKS[block.type].action !== undefined;
    // A branch says what to do about its test, so it is left as short as it is.
    const isFree = ({ path }: PlacedBlock): boolean => !isBranch(parentAt(program, path));
    const isCount = ({ block }: PlacedBlock): boolean => roleOf(block) === 'count';
    const isSpare = (placed: PlacedBlock): boolean =>
      isAction(placed) && sequenceAt(program, placed.path).length > 1;
    const testsSide = ({ block }: PlacedBlock): boolean => isBranch(block) && looksAtPath(block);
    const mirror = ({ block, path }: PlacedBlock): Program =>
      splice(program, path, 1, turned([block], MIRROR_LEFT_RIGHT));
    const weighted: [number, () => Program][] = [
      [2, () => turned(program, random.pick([MIRROR_LEFT_RIGHT, MIRROR_LEFT_RIGHT, QUARTER_TURN]))],
      [4, () => pick(isCount, (placed) => this.recount(program, placed))],
      [3, () => pick(isAction, (placed) => this.replace(program, placed))],
      [4, () => pick(isFree, (placed) => this.insert(program, placed))],
      [2, () => pick(isSpare, ({ path }) => splice(program, path, 1, []))],
      [2, () => pick(isAction, (placed) => swapWithNext(program, placed))],
      [1, () => pick(testsSide, mirror)],
    ];
    const [, change] = weighted[random.weighted(weighted.map(([weight]) => weight))];
    return change();
  }

  private recount(program: Program, { block, path }: PlacedBlock): Program {
    const count = Number(block.field);
    const near = [count - 2, count - 1, count + 1, count + 2].filter(
      (other) =>
        other >= Math.min(count, LEAST_NEW_COUNT) &&
        other <= Math.max(count, LARGEST_NEW_COUNT) &&
        (this.task.counts?.includes(other) ?? true),
    );
    return near.length > 0
      ? splice(program, path, 1, [{ ...block, field: this.context.random.pick(near) }])
      : program;
  }

  private replace(program: Program, { block, path }: PlacedBlock): Program {
    const like = this.actions.filter((head) =>
      roleOf(block) === 'work' ? roleOf(head) === 'work' : head.type === block.type,
    );
    return like.length > 0 ? splice(program, path, 1, [this.blockFrom(like)]) : program;
  }

  /** A step, a corner or another piece of work, before the block or after it. */
  private insert(program: Program, { block, path }: PlacedBlock): Program {
    const { context, moves } = this;
    const isSteered = moves.some(({ field }) => field === null);
    const turns = isSteered ? this.actions.filter((head) => roleOf(head) === 'turn') : [];
    const work = workIn(program);
    const phrases = [
      [moves],
      [moves],
      [turns],
      [turns, moves],
      [moves, turns],
      [roleOf(block) === 'work' ? [block] : []],
      [moves, work],
    ];
    const possible = phrases.filter((phrase) => phrase.every((heads) => heads.length > 0));
    if (possible.length === 0) return program;
    const added = context.random.pick(possible).map((heads) => this.blockFrom(heads));
    const isBefore = BLOCKS[block.type].isFinal || context.chance(0.5);
    return splice(program, path, 1, isBefore ? [...added, block] : [block, ...added]);
  }

  private blockFrom(heads: readonly Head[]): Block {
    const { type, field } = this.context.random.pick(heads);
    return makeBlock(type, field);
  }
}

const workIn = (program: Program): Block[] => allBlocks(program).filter((block) => roleOf(block) === 'work');

function turned(program: Program, symmetry: Symmetry): Program {
  return program.map(({ type, field, bodies }) => {
    const hasSides = typeof field === 'string' && BLOCKS[type].fields !== 'name';
    return {
      type,
      field: hasSides ? field.replace(/\w+/g, (word) => symmetry.words[word] ?? word) : field,
      bodies: bodies.map((body) => turned(body, symmetry)),
    };
  });
}

function swapWithNext(program: Program, { block, path }: PlacedBlock): Program {
  const next = sequenceAt(program, path).at(indexOf(path) + 1);
  return next && !BLOCKS[next.type].isFinal ? splice(program, path, 2, [next, block]) : program;
}

/** What nobody would write unless the task were about it. */
function countOddities(program: Program): number {
  const odd = listBlocks(program).filter(({ block, path }) => {
    const before = sequenceAt(program, path)[indexOf(path) - 1] as Head | undefined;
    if (roleOf(block) === 'turn' && before && roleOf(before) === 'turn') return true;
    const first = block.bodies.at(0)?.at(0);
    const side = testOf(block.field)?.sensor.side;
    // It looks one way and turns the other, or looks aside and goes on.
    return (
      isBranch(block) &&
      Boolean(side) &&
      first !== undefined &&
      (roleOf(first) !== 'turn' || sideOf(first.field) !== side)
    );
  });
  const opening = listBlocks(mainOf(program)).find(({ block }) => ['move', 'work'].includes(roleOf(block)));
  // Work before the first move hides its item under the hero.
  return odd.length + Number(opening !== undefined && roleOf(opening.block) === 'work');
}
