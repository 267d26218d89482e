import { limitOf, type Task } from '../task/task';
import { BLOCK_TYPES, type BlockType } from '../language/blocks';
import { lockSkeleton } from '../language/locks';
import { countOf, sizeOf, type Block, type Program } from '../language/program';
import { toBoard } from './board';
import { smallestSize, unlock } from './draft';
import { StatementSearch } from './statements';
import type { Winners } from './winners';

/** Work is counted in steps of the search, so that the same task gives the same result on any machine. */
export interface Budget {
  work: number;
  /** A time by `Date.now()` at which to give up all the same. */
  readonly deadline: number;
}

/** What a search leaves out, to get further. */
export interface Scope {
  readonly types: readonly BlockType[];
  readonly onlyCloser?: boolean;
}

/** The most blocks in the whole program, and the most that one statement adds. */
export interface Caps {
  readonly total?: number;
  readonly statement?: number;
}

/** `exhausted`: higher caps would find nothing more. */
export type SweepEnd = 'exhausted' | 'capped' | 'out of work';

/** The start of a main program, last statement first. */
interface Opening {
  readonly statement: Block;
  readonly before: Opening | undefined;
  readonly steps: number;
}

/** A state between two statements of the main program, with a few of the shortest ways to it. */
interface Stop {
  readonly pose: number;
  readonly locksPlaced: number;
  readonly spare: readonly number[];
  readonly size: number;
  openings: (Opening | undefined)[];
  isBeaten: boolean;
}

const OPENINGS_KEPT = 3;
/** What it costs, in steps of the search, to note a stop, and to check a winner for each step of its run. */
const WORK = { stop: 20, winner: 1000, winnerStep: 20 };

/**
 * Dijkstra's search over the states between statements. What follows a statement depends only on the pose, the
 * locks and the limits, so of the many ways to one state only the shortest go on.
 */
export function createSweep(
  task: Task,
  scope: Scope,
  winners: Winners,
): (caps: Caps, budget: Budget) => SweepEnd {
  const board = toBoard(task.maze, scope.onlyCloser ?? false);
  const statements = new StatementSearch(task, board, scope.types, winners.keepsLonger);
  const skeleton = lockSkeleton(task.start);
  const first: Omit<Stop, 'isBeaten'> = {
    pose: board.start,
    locksPlaced: 0,
    spare: BLOCK_TYPES.map((type) => limitOf(task, type) - countOf(skeleton, type)),
    size: smallestSize(skeleton, task.rules),
    openings: [undefined],
  };

  return ({ total = Infinity, statement: largest = Infinity }, budget) => {
    const bySize: (Stop[] | undefined)[] = [];
    const byState = new Map<number, Stop[]>();
    bySize[first.size] = [{ ...first, isBeaten: false }];
    let end: SweepEnd = 'exhausted';

    const arrive = (from: Stop, pose: number, steps: number): void => {
      const { spare } = statements;
      const size = from.size + statements.size;
      const locksPlaced = from.locksPlaced + statements.locksPlaced;
      const state = locksPlaced * board.ahead.length + pose;
      const rivals = byState.get(state) ?? [];
      statements.workLeft -= rivals.length;
      let stop = rivals.find((rival) => rival.size <= size && hasAsMany(rival.spare, spare));
      if (stop && (stop.size < size || !hasAsMany(spare, stop.spare))) return;
      if (!stop) {
        for (const rival of rivals) rival.isBeaten = size <= rival.size && hasAsMany(spare, rival.spare);
        stop = { pose, locksPlaced, spare: [...spare], size, openings: [], isBeaten: false };
        byState.set(state, [...rivals.filter((rival) => !rival.isBeaten), stop]);
        (bySize[size] ??= []).push(stop);
      }
      const worst = stop.openings[OPENINGS_KEPT - 1]?.steps ?? Infinity;
      if (stepsOf(from.openings[0]) + steps >= worst) return;
      statements.workLeft -= WORK.stop;
      const { statement } = statements;
      stop.openings = stop.openings
        .concat(from.openings.map((before) => ({ statement, before, steps: stepsOf(before) + steps })))
        .sort((a, b) => stepsOf(a) - stepsOf(b))
        .slice(0, OPENINGS_KEPT);
    };

    const win = (from: Stop, steps: number): void => {
      const ending = [
        statements.statement,
        ...unlock(skeleton.slice(from.locksPlaced + statements.locksPlaced)),
      ];
      for (const opening of from.openings) {
        const program = [...statementsOf(opening), ...ending];
        statements.workLeft -= WORK.winner + WORK.winnerStep * (stepsOf(opening) + steps);
        if (!winners.offer(program))
          winners.smallestRefused = Math.min(winners.smallestRefused, sizeOf(program));
      }
      statements.room = Math.min(statements.room, winners.bound - from.size);
    };

    for (let size = first.size; size < bySize.length && size <= winners.bound; size++) {
      if (size > total) return 'capped';
      for (const stop of bySize[size] ?? []) {
        if (stop.isBeaten) continue;
        statements.room = Math.min(largest, total - size, winners.bound - size);
        statements.spare = [...stop.spare];
        statements.workLeft = Date.now() > budget.deadline ? 0 : budget.work;
        statements.search(stop.pose, skeleton.slice(stop.locksPlaced), (pose, hasWon, steps) =>
          hasWon ? win(stop, steps) : arrive(stop, pose, steps),
        );
        budget.work = statements.workLeft;
        if (budget.work <= 0) return 'out of work';
        if (statements.wasCramped && statements.room < winners.bound - size) end = 'capped';
      }
    }
    return end;
  };
}

function hasAsMany(spare: readonly number[], other: readonly number[]): boolean {
  return spare.every((count, index) => count >= other[index]);
}

function stepsOf(opening: Opening | undefined): number {
  return opening?.steps ?? 0;
}

function statementsOf(last: Opening | undefined): Program {
  const statements: Block[] = [];
  for (let opening = last; opening; opening = opening.before) statements.push(opening.statement);
  return statements.reverse();
}
