import { BLOCKS, isLoop, type Head } from '../language/blocks';
import { allBlocks, blockAt, type Path, type Program } from '../language/program';
import { testOf } from '../language/tests';
import { usableTypes } from '../solver/needs';
import type { Task } from '../task/task';
import { NOTHING, drawnGrids } from '../world/grid';
import type { State } from '../world/state';
import { STEP_X, STEP_Y, squareOf, type Cell } from '../world/terrain';
import type { Size } from '../world/transform-drawing';
import type { Sensor } from '../world/world';
import type { Context } from './context';

/** What new grids take over from the author's. */
export interface Style {
  /** The most that the paths may span. */
  readonly room: Size;
  /** About how many steps a run takes, where the program leaves that open. */
  readonly length: number;
  readonly hasGoal: boolean;
  /** The goal lies before the program's end, as it must for one that would come full circle. */
  readonly endsEarly: boolean;
  readonly hasObstacles: boolean;
  /** The toolbox has a way to leave a straight line. */
  readonly canSteer: boolean;
  /** The work lies in a clearing, and not along corridors. */
  readonly isOpenGround: boolean;
  /** Tested squares become clouds or unknown amounts. */
  readonly hasUnknowns: boolean;
  readonly drawings: number;
  /** The kinds of item to try first, and the largest amount to put where any would do. */
  readonly kinds: readonly string[];
  readonly amount: number;
}

export const USUAL_ROOM: Size = { width: 9, height: 7 };
const USUAL_LENGTH = 13;
/** A new grid has no room for the walk through a large maze. */
const LONGEST_WALK = 30;
const MOST_DRAWINGS_COPIED = 3;
const LOOPED_AMOUNT = 4;

/** A grid that the program does not win says nothing about it, and is ignored. */
export function styleOf(context: Context, task: Task, program: Program): Style {
  const { world } = task;
  const fits = context.wins(task, program);
  const drawn = fits ? drawnGrids(task.grids) : [];
  const items = fits ? task.grids.flatMap((grid) => grid.items) : [];
  const loopsOnItems = allBlocks(program).some(
    (block) => isLoop(block) && isUnderfoot(testOf(block.field)?.sensor),
  );
  const isUnknown = items.some((item) => item.isKindUnknown || item.isAmountUnknown);
  return {
    room: USUAL_ROOM,
    length: fits
      ? Math.min(walkOf(context, { ...task, solutions: [program] }).moves, LONGEST_WALK)
      : USUAL_LENGTH,
    hasGoal: world.goalSquare === 'required' || drawn.some(({ goal }) => goal),
    canSteer: usableTypes(task).some((type) => isSteering({ type })),
    isOpenGround: false,
    endsEarly: false,
    hasObstacles:
      !fits || world.items.length > 0 || drawn.some(({ rows }) => rows.some((row) => row.includes('X'))),
    hasUnknowns: world.unknowns.length > 0 && (isUnknown || drawn.length <= 1),
    drawings: Math.max(1, Math.min(drawn.length, MOST_DRAWINGS_COPIED)),
    kinds: [...new Set(items.map(({ kind }) => kind))].filter((kind) => kind !== NOTHING),
    amount: loopsOnItems ? LOOPED_AMOUNT : 1,
  };
}

/** What a run does. */
export interface Walk {
  readonly moves: number;
  readonly turns: number;
  readonly works: number;
  /** Moves onto a square that it has already been on. */
  readonly retraced: number;
}

/** The first solution's longest run on a drawn grid. Unknown squares are taken at their first and at their last. */
export function walkOf(context: Context, task: Task): Walk {
  const walks = [...drawnGrids(task.grids), ...task.grids.slice(-1)].map((grid) => {
    const counts = { move: 0, turn: 0, work: 0, test: 0, call: 0, crash: 0 };
    const squares = new Set([squareOf(grid, grid.start)]);
    context.run(task, grid, task.solutions[0], (kind, { square }) => {
      counts[kind]++;
      squares.add(square);
    });
    return {
      moves: counts.move,
      turns: counts.turn,
      works: counts.work,
      retraced: counts.move + 1 - squares.size,
    };
  });
  return walks.sort((a, b) => b.moves + b.works - a.moves - a.works)[0];
}

/** Whether a run wins as soon as it steps on the goal. */
export function canWinEarly({ world, rules, grids }: Task, { hasGoal }: Style): boolean {
  return hasGoal && world.winCheck(rules, grids[0]) === 'after moves';
}

/** Whether the block can leave a straight line. */
export function isSteering({ type }: Pick<Head, 'type'>): boolean {
  const { action } = BLOCKS[type];
  return action?.choices !== undefined && action.role !== 'work';
}

export function looksAtPath({ field }: Head): boolean {
  return testOf(field)?.sensor.side !== undefined;
}

export function sensorAt(program: Program, path: Path): Sensor | undefined {
  return testOf(blockAt(program, path)?.field)?.sensor;
}

export function isUnderfoot(sensor: Sensor | undefined): boolean {
  return sensor !== undefined && sensor.side === undefined;
}

export function cellBeside({ x, y, heading }: State, side: number): Cell {
  return { x: x + STEP_X[(heading + side) % 4], y: y + STEP_Y[(heading + side) % 4] };
}
