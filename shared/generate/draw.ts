import { allBlocks } from '../language/program';
import { workSquares } from '../solver/item-work';
import type { DrawingFile } from '../world/drawing-file';
import { DIRECTIONS, isOpen } from '../world/terrain';
import { cellAt, cropDrawing, type Place } from '../world/transform-drawing';
import type { Context } from './context';
import { addDecoys } from './decoys';
import { redrawn, type Puzzle } from './puzzle';
import { Sketcher, type Sketch } from './sketch';
import { looksAtPath, type Style } from './style';
import { withUnknowns } from './unknowns';

const MOST_SKETCHES = 10;
const SKETCHES_COMPARED = 3;

/** A grid that the puzzle's first solution wins. It is as like the puzzle's first grid as it can be. */
export function drawGrid(context: Context, puzzle: Puzzle, style: Style): DrawingFile | undefined {
  const [program] = puzzle.solutions;
  // A lane reads best from left to right.
  const facing = puzzle.drawings.at(0)?.facing ?? (style.canSteer ? undefined : 'east');
  const found: { sketch: Sketch; looks: number }[] = [];
  for (let tries = 0; tries < MOST_SKETCHES && found.length < SKETCHES_COMPARED; tries++) {
    const isFree = !facing || (tries >= MOST_SKETCHES / 2 && found.length === 0);
    const heading = isFree ? context.random.below(DIRECTIONS.length) : DIRECTIONS.indexOf(facing);
    const sketch = new Sketcher(context, puzzle, program, style, heading).sketch();
    if (sketch) found.push({ sketch, looks: rateLooks(sketch, style) + 2 * context.random.next() });
  }
  const sketch = found.sort((a, b) => b.looks - a.looks).at(0)?.sketch;
  if (!sketch) return undefined;
  addDecoys(context, sketch, style);
  const own = sketch.layout.toDrawing(puzzle.world, sketch.end, style.hasGoal);
  const mayShare = puzzle.drawings.length > 0 && !style.hasGoal && !allBlocks(program).some(looksAtPath);
  const drawing = (mayShare && onSameGround(context, puzzle, own)) || own;
  const covered = style.hasUnknowns ? withUnknowns(context, puzzle, drawing, style) : drawing;
  return context.wins(redrawn(context, puzzle, [covered]), program) ? covered : undefined;
}

/** The drawing's items on the paths of the puzzle's first grid, if the solution wins there. */
function onSameGround(context: Context, puzzle: Puzzle, drawing: DrawingFile): DrawingFile | undefined {
  const [ground] = puzzle.grids;
  const [own] = redrawn(context, puzzle, [drawing]).grids;
  const { width, height } = ground;
  const moved = cropDrawing(drawing, {
    x: own.start.x - ground.start.x,
    y: own.start.y - ground.start.y,
    width,
    height,
  });
  const places = ({ items = [], after }: DrawingFile): Place[] => [
    ...items,
    ...(after ? [after, ...(after.items ?? [])] : []),
  ];
  const isOnPath = places(moved)
    .map(cellAt)
    .every(({ x, y }) => isOpen(ground, x, y));
  if (!isOnPath || places(moved).length < places(drawing).length || workSquares(own).length === 0)
    return undefined;
  const merged = { ...moved, maze: [...ground.rows] };
  return context.wins(redrawn(context, puzzle, [merged]), puzzle.solutions[0]) ? merged : undefined;
}

/** People draw corridors that bend and fill their box, that lie rather than stand, and that have something to do on them. */
function rateLooks({ layout, moves, retraced, end }: Sketch, style: Style): number {
  const { floor, contents, size } = layout;
  const isRoom = (square: number): boolean => {
    const [, east, south] = layout.neighbours(square);
    return [east, south, south + 1].every((other) => floor.has(other));
  };
  const busy = [...contents.values()].filter((content) => content).length;
  const start = layout.cellOf(layout.start);
  const isGoalAtHand = style.hasGoal && Math.abs(end.x - start.x) <= 1 && Math.abs(end.y - start.y) <= 1;
  return (
    Math.min(size.width, size.height, 4) +
    3 * Math.min(floor.size / (size.width * size.height), 0.6) +
    Math.min(busy, 2) -
    (4 * Math.abs(moves - style.length)) / Math.max(moves, style.length, 1) -
    retraced / 2 -
    [...floor].filter(isRoom).length -
    (size.height > size.width ? 2 : 0) -
    (isGoalAtHand ? 2 : 0)
  );
}
