import { LIMITS } from '../limits';
import type { DrawingFile } from '../world/drawing-file';
import { sizeOfDrawing } from '../world/transform-drawing';
import type { Context } from './context';
import { drawGrid } from './draw';
import type { Flaw } from './flaws';
import { countGrids, padded, redrawn, type Puzzle } from './puzzle';
import type { Style } from './style';

/** The puzzle with the best of some new grids: the one that leaves the fewest flaws. Nothing if none leaves fewer. */
export function addGridAgainst(
  context: Context,
  puzzle: Puzzle,
  flaws: readonly Flaw[],
  style: Style,
  tries: number,
): Puzzle | undefined {
  let best: Puzzle | undefined;
  let fewest = flaws.length;
  for (let tried = 0; tried < tries && fewest > 0; tried++) {
    const drawing = drawGrid(context, puzzle, style);
    const next = drawing && withGrid(context, puzzle, drawing);
    const left = next ? flaws.filter((flaw) => flaw.isOn(next)).length : Infinity;
    if (left < fewest) [best, fewest] = [next, left];
  }
  return best;
}

/** Nothing if a solution would lose. */
export function withGrid(context: Context, puzzle: Puzzle, drawing: DrawingFile): Puzzle | undefined {
  const drawings = [...puzzle.drawings, padded(drawing, sizeOfDrawing(puzzle.drawings[0]))];
  if (countGrids(drawings) > LIMITS.grids) return undefined;
  const next = redrawn(context, puzzle, drawings);
  return next.solutions.every((solution) => context.wins(next, solution)) ? next : undefined;
}
