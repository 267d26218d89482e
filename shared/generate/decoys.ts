import type { Size } from '../world/transform-drawing';
import type { Context } from './context';
import type { Layout } from './layout';
import type { Sketch } from './sketch';
import type { Style } from './style';

/** Decoys may make a narrow layout this large, and a larger one no larger. */
const LEAST_SPAN = 3;
const SQUARES_PER_DEAD_END = 9;
const LARGEST_CLEARING = 35;

/** Adds the ways that a learner could take by mistake. No square that the program has met changes. */
export function addDecoys(context: Context, { layout, end }: Sketch, style: Style): void {
  const { width, height } = layout.size;
  const span = { width: Math.max(width, LEAST_SPAN), height: Math.max(height, LEAST_SPAN) };
  // A dead end tempts nobody who cannot turn into it.
  if (!style.canSteer || (style.isOpenGround && span.width * span.height <= LARGEST_CLEARING))
    return addClearing(context, layout, span, style);
  if (context.chance(0.4)) span[width > height ? 'height' : 'width']++;
  const route = [...layout.floor].filter((square) => !(style.hasGoal && square === end.square));
  const digger = new Digger(context, layout, span, style.hasGoal ? end.square : -1);
  for (let left = context.between(1, 2) + Math.floor(route.length / SQUARES_PER_DEAD_END); left > 0; left--) {
    const dug = digger.digFrom(route);
    if (style.hasObstacles && dug.length > 2 && context.chance(0.5))
      layout.obstacles.add(dug[dug.length - 1]);
  }
}

/** Digs corridors that touch no other path, not even corner to corner. Ways are numbered as `DIRECTIONS`. */
class Digger {
  private readonly context: Context;
  private readonly layout: Layout;
  private readonly span: Size;
  private readonly goal: number;

  constructor(context: Context, layout: Layout, span: Size, goal: number) {
    this.context = context;
    this.layout = layout;
    this.span = span;
    this.goal = goal;
  }

  /** The squares of a new dead end, if there is room for one. */
  digFrom(route: readonly number[]): number[] {
    const { layout, context } = this;
    const openings = route
      .flatMap((from) => [0, 1, 2, 3].map((way) => ({ from, way, weight: this.rate(from, way) })))
      .filter(({ weight }) => weight > 0);
    if (openings.length === 0) return [];
    let { from, way } = openings[context.random.weighted(openings.map(({ weight }) => weight))];
    const dug: number[] = [];
    for (let left = context.between(2, 4); left > 0; left--) {
      from = layout.neighbours(from)[way];
      layout.open(from);
      dug.push(from);
      const ways = this.waysFrom(from);
      if (ways.length === 0) break;
      if (!ways.includes(way) || context.chance(0.3)) way = context.random.pick(ways);
    }
    return dug;
  }

  /** The likeliest mistakes are to miss a corner and to turn the wrong way at one. */
  private rate(from: number, way: number): number {
    const { layout } = this;
    const around = layout.neighbours(from);
    const square = around[way];
    if (!this.isFree(square)) return 0;
    const hasDepth = this.waysFrom(square).length > 0;
    if (this.canDig(from, way))
      return (
        (layout.floor.has(around[(way + 2) % 4]) ? 4 : 1) *
        (hasDepth ? 6 : 1) *
        (from === layout.start ? 0.3 : 1)
      );
    // Every square beside a staircase is in one of its corners, so a dead end there begins with a landing.
    const touched = layout.neighbours(square).filter((other) => layout.floor.has(other));
    const isLanding =
      touched.length === 2 &&
      !touched.includes(this.goal) &&
      layout.floor.has(touched[0] + touched[1] - square) &&
      hasDepth;
    return isLanding ? 0.5 : 0;
  }

  private waysFrom(from: number): number[] {
    return [0, 1, 2, 3].filter((way) => this.canDig(from, way));
  }

  private isFree(square: number): boolean {
    const { layout } = this;
    return !layout.floor.has(square) && !layout.walls.has(square) && layout.hasRoomFor(square, this.span);
  }

  private canDig(from: number, way: number): boolean {
    const { layout } = this;
    const square = layout.neighbours(from)[way];
    const around = layout.neighbours(square);
    const corners = layout.neighbours(around[way]).filter((_, side) => side % 2 !== way % 2);
    return (
      this.isFree(square) &&
      [...around, ...corners].every((other) => other === from || !layout.floor.has(other))
    );
  }
}

/** Open ground around the work, so that the way is not given away. It may have rounded corners and a rock or two. */
function addClearing(context: Context, layout: Layout, span: Size, style: Style): void {
  const { width, height } = layout.size;
  const left = layout.box.left - Math.floor((span.width - width + context.between(0, 1)) / 2);
  const top = layout.box.top - Math.floor((span.height - height + context.between(0, 1)) / 2);
  const [xs, ys] = [
    [left, left + span.width - 1],
    [top, top + span.height - 1],
  ];
  const free = new Set<number>();
  for (let y = ys[0]; y <= ys[1]; y++) for (let x = xs[0]; x <= xs[1]; x++) free.add(layout.squareAt(x, y));
  for (const square of [...layout.floor, ...layout.walls]) free.delete(square);
  const corners = xs.flatMap((x) => ys.map((y) => layout.squareAt(x, y)));
  const cut = context.random.pick([[], [0, 3], [1, 2], [0, 1, 2, 3], [0, 1], [2, 3], [0, 2]]);
  if (free.size > 2 * cut.length) for (const corner of cut) free.delete(corners[corner]);

  const rocks: number[] = [];
  const most = Math.min(context.between(1, 2), Math.floor(free.size / 4));
  for (const square of context.random.shuffled([...free])) {
    const near = layout.neighbours(square).flatMap((other) => [other, ...layout.neighbours(other)]);
    const isInTheOpen =
      layout.neighbours(square).filter((other) => free.has(other) || layout.floor.has(other)).length >= 3;
    if (rocks.length < most && isInTheOpen && !rocks.some((rock) => near.includes(rock))) rocks.push(square);
  }
  for (const rock of rocks) free.delete(rock);
  // The floor grows while it is gone through, so only what joins it is opened.
  for (const from of layout.floor)
    for (const square of layout.neighbours(from)) if (free.delete(square)) layout.open(square);
  if (style.hasObstacles) for (const rock of rocks) layout.obstacles.add(rock);
}
