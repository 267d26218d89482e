import type { Size } from '../world/transform-drawing';
import type { Layout } from './layout';
import type { Sketch } from './sketch';
import type { Style } from './style';
import type { Workshop } from './workshop';

/** Decoys may make a narrow layout this large, and a larger one no larger. */
const LEAST_SPAN = 3;
const MOVES_PER_DEAD_END = 5;
const LARGEST_CLEARING = 30;

/** Adds the ways that a learner could take by mistake. No square that the program has met changes. */
export function addDecoys(shop: Workshop, { layout, end }: Sketch, style: Style): void {
  const { width, height } = layout.size;
  const span = { width: Math.max(width, LEAST_SPAN), height: Math.max(height, LEAST_SPAN) };
  if (!style.hasGoal && span.width * span.height <= LARGEST_CLEARING && shop.chance(0.5))
    return addClearing(shop, layout, span, style);
  if (shop.chance(0.4)) span[width > height ? 'height' : 'width']++;
  const route = [...layout.floor].filter((square) => !(style.hasGoal && square === end.square));
  const count = shop.between(1, 2) + Math.floor(route.length / MOVES_PER_DEAD_END / 2);
  for (let made = 0; made < count; made++) addDeadEnd(shop, layout, route, span, style);
}

function addDeadEnd(
  shop: Workshop,
  layout: Layout,
  route: readonly number[],
  span: Size,
  style: Style,
): void {
  const canDig = (from: number, way: number): boolean => {
    const square = layout.neighbours(from)[way];
    const around = layout.neighbours(square);
    // The two squares that it would touch corner to corner.
    const corners = layout.neighbours(around[way]).filter((_, side) => side % 2 !== way % 2);
    return (
      !layout.floor.has(square) &&
      !layout.walls.has(square) &&
      layout.hasRoomFor(square, span) &&
      [...around, ...corners].every((other) => other === from || !layout.floor.has(other))
    );
  };
  const waysFrom = (from: number): number[] => [0, 1, 2, 3].filter((way) => canDig(from, way));
  const dig = (from: number, way: number, length: number): number[] => {
    const square = layout.neighbours(from)[way];
    layout.open(square);
    const ways = length > 1 ? waysFrom(square) : [];
    if (ways.length === 0) return [square];
    return [
      square,
      ...dig(square, ways.includes(way) && shop.chance(0.65) ? way : shop.random.pick(ways), length - 1),
    ];
  };

  const openings = route.flatMap((from) => waysFrom(from).map((way) => ({ from, way })));
  if (openings.length === 0) return;
  // The likeliest mistakes are to miss a corner and to turn the wrong way at one.
  const weights = openings.map(({ from, way }) => {
    const around = layout.neighbours(from);
    const goesOn = layout.floor.has(around[(way + 2) % 4]);
    const hasDepth = waysFrom(around[way]).length > 0 || canDig(around[way], way);
    return (goesOn ? 4 : 1) * (hasDepth ? 4 : 1) * (from === layout.start ? 0.3 : 1);
  });
  const { from, way } = openings[shop.random.weighted(weights)];
  const dug = dig(from, way, shop.between(2, 4));
  if (style.hasObstacles && dug.length > 1 && shop.chance(0.4)) layout.obstacles.add(dug[dug.length - 1]);
}

/** Open ground around the work, so that the way is not given away. */
function addClearing(shop: Workshop, layout: Layout, span: Size, style: Style): void {
  const { width, height } = layout.size;
  const left = layout.box.left - shop.between(0, span.width - width);
  const top = layout.box.top - shop.between(0, span.height - height);
  const free = new Set<number>();
  for (let y = top; y < top + span.height; y++)
    for (let x = left; x < left + span.width; x++) free.add(layout.squareAt(x, y));
  for (const square of [...layout.floor, ...layout.walls]) free.delete(square);
  const blocked = shop.random.shuffled([...free]).slice(0, Math.min(shop.between(1, 3), free.size / 3));
  for (const square of blocked) free.delete(square);
  // The floor grows while it is gone through, so only what joins it is opened.
  for (const from of layout.floor)
    for (const square of layout.neighbours(from)) if (free.delete(square)) layout.open(square);
  const isInside = (square: number): boolean =>
    layout.neighbours(square).filter((other) => layout.floor.has(other)).length >= 3;
  if (style.hasObstacles) for (const square of blocked.filter(isInside)) layout.obstacles.add(square);
}
