import type { Program } from '../language/program';
import { drawnGrids, type Grid } from '../world/grid';
import { cellOf, squareOf, stepsTo } from '../world/terrain';
import { drawableRows } from '../world/transform-drawing';
import type { Context } from './context';
import type { Flaw } from './flaws';
import { redrawn, type Puzzle } from './puzzle';
import { cellBeside, sensorAt } from './style';

const MOST_SQUARES = 7;
/** The work for one shortcut. */
const WORK = 250_000;
const TRY_WORK = 100;

/**
 * Opens or blocks the fewest squares that it can find, so that the solutions still win, `shortcut` does not, and fewer of
 * the flaws are left. Only squares that the shortcut steps on or looks at can matter to it.
 */
export function carveAgainst(
  context: Context,
  puzzle: Puzzle,
  shortcut: Program,
  flaws: readonly Flaw[],
): Puzzle | undefined {
  // The grids of a drawing share their squares, which are changed in place, so this is a copy.
  const trial = redrawn(context, puzzle, puzzle.drawings);
  const countFlaws = (): number => flaws.filter((flaw) => flaw.isOn(trial)).length;
  const before = countFlaws();
  const grids = drawnGrids(trial.grids);
  const reach = grids.map((grid) => stepsTo(grid, grid.start));
  let best: { grid: Grid; squares: number[] } | undefined;

  const toggle = ({ open }: Grid, square: number): void => void (open[square] ^= 1);
  const stillWins = (): boolean => trial.solutions.every((solution) => context.wins(trial, solution));
  const isEnough = (grid: Grid, squares: readonly number[]): boolean => {
    if (context.wins(trial, shortcut) || countFlaws() >= before) return false;
    context.spent += grid.open.length;
    const steps = stepsTo(grid, grid.start);
    const cutOff = [...steps.keys()].filter(
      (square) => grid.open[square] && steps[square] < 0 && reach[grid.drawing][square] >= 0,
    );
    const isBetter = squares.length + cutOff.length < (best?.squares.length ?? Infinity);
    if (isBetter && cutOff.every((square) => grid.itemIndexes[square] < 0))
      best = { grid, squares: [...squares, ...cutOff] };
    return true;
  };
  const walk = (grid: Grid, first: number, most: number): void => {
    const squares: number[] = [];
    const tried = new Set<number>();
    for (let square: number | undefined = first; square !== undefined && squares.length < most;) {
      context.spent += TRY_WORK;
      tried.add(square);
      toggle(grid, square);
      if (stillWins()) {
        squares.push(square);
        if (isEnough(grid, squares)) break;
      } else toggle(grid, square);
      const last = squares.at(-1);
      if (last === undefined || squares.length === most) break;
      const near = squaresMet(context, trial, grid, shortcut).filter(
        (other) => !tried.has(other) && isNear(grid, other, last),
      );
      square = near.length > 0 ? context.random.pick(near) : undefined;
    }
    for (const square of squares) toggle(grid, square);
  };

  const firsts = context.random.shuffled(
    grids.flatMap((grid) => squaresMet(context, trial, grid, shortcut).map((square) => ({ grid, square }))),
  );
  const limit = context.spent + WORK;
  const room = (): number =>
    context.spent < limit ? Math.min(MOST_SQUARES, (best?.squares.length ?? Infinity) - 1) : 0;
  for (const { grid, square } of firsts) if (room() > 0) walk(grid, square, 1);
  // Blocking more than one square does nothing to a program that never looks.
  const looks = firsts.some(({ grid, square }) => !grid.open[square]);
  while (looks && room() > 1) {
    const { grid, square } = context.random.pick(firsts);
    walk(grid, square, room());
  }
  return best && withToggled(context, puzzle, best.grid, best.squares);
}

function withToggled(context: Context, puzzle: Puzzle, grid: Grid, squares: readonly number[]): Puzzle {
  const drawing = puzzle.drawings[grid.drawing];
  const tiles = drawableRows(drawing.maze).map((row) => [...row]);
  for (const square of squares) {
    const { x, y } = cellOf(grid, square);
    tiles[y][x] = grid.open[square] ? '#' : '.';
  }
  return redrawn(
    context,
    puzzle,
    puzzle.drawings.with(grid.drawing, { ...drawing, maze: tiles.map((row) => row.join('')) }),
  );
}

/** The bare paths that the program meets, and the walls inside the border that it looks at. */
function squaresMet(context: Context, puzzle: Puzzle, grid: Grid, program: Program): number[] {
  const met = new Set<number>();
  context.run(puzzle, grid, program, (kind, state, path) => {
    const side = kind === 'test' ? sensorAt(program, path)?.side : undefined;
    const cell = side === undefined ? state : cellBeside(state, side);
    const tile = grid.rows[cell.y]?.[cell.x];
    const isInner = cell.x > 0 && cell.y > 0 && cell.x < grid.width - 1 && cell.y < grid.height - 1;
    if (tile === '.' || (tile === '#' && isInner)) met.add(squareOf(grid, cell));
  });
  const end = grid.after && squareOf(grid, grid.after.pose);
  return [...met].filter(
    (square) => grid.itemIndexes[square] < 0 && square !== end && !grid.after?.amounts[square],
  );
}

function isNear(grid: Grid, one: number, other: number): boolean {
  const [a, b] = [cellOf(grid, one), cellOf(grid, other)];
  return Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;
}
