import type { DrawingFile } from '../world/drawing-file';
import { DIRECTIONS } from '../world/terrain';
import { addDecoys } from './decoys';
import { redrawn, type Puzzle } from './puzzle';
import { Sketcher, type Sketch } from './sketch';
import type { Style } from './style';
import { withUnknowns } from './unknowns';
import type { Workshop } from './workshop';

const MOST_SKETCHES = 10;
const SKETCHES_COMPARED = 3;

/** A grid that the puzzle's first solution wins, facing as the puzzle's other grids do if it can. */
export function drawGrid(shop: Workshop, puzzle: Puzzle, style: Style): DrawingFile | undefined {
  const [program] = puzzle.solutions;
  const facing = puzzle.drawings.at(0)?.facing;
  const found: { sketch: Sketch; looks: number }[] = [];
  for (let tries = 0; tries < MOST_SKETCHES && found.length < (facing ? 1 : SKETCHES_COMPARED); tries++) {
    const heading =
      facing && tries < MOST_SKETCHES / 2 ? DIRECTIONS.indexOf(facing) : shop.random.below(DIRECTIONS.length);
    const sketch = new Sketcher(shop, puzzle, program, style, heading).sketch();
    if (sketch) found.push({ sketch, looks: rateLooks(sketch) + 2 * shop.random.next() });
  }
  const sketch = found.sort((a, b) => b.looks - a.looks).at(0)?.sketch;
  if (!sketch) return undefined;
  addDecoys(shop, sketch, style);
  const drawing = sketch.layout.toDrawing(puzzle.world, sketch.end, style.hasGoal);
  const covered = style.hasUnknowns ? withUnknowns(shop, puzzle, drawing, style) : drawing;
  return shop.wins(redrawn(shop, puzzle, [covered]), program) ? covered : undefined;
}

/** People draw routes that bend, fill their box, lie rather than stand, and seldom go over the same ground twice. */
function rateLooks({ layout, retraced }: Sketch): number {
  const { width, height } = layout.size;
  const fill = layout.floor.size / (width * height);
  return Math.min(width, height, 4) + 3 * Math.min(fill, 0.6) - retraced / 2 - (height > width ? 2 : 0);
}
