import { InputError, within } from '../errors';
import { LIMITS } from '../limits';
import { DIRECTIONS, describeCell, isOpen, parseTerrain, squareOf, type Cell, type Terrain } from './terrain';
import type { DrawingFile, ItemFile } from './drawing-file';
import { NOTHING, type Grid, type Item } from './grid';
import { cellAt, type Place } from './transform-drawing';
import type { World } from './world';

/** A drawn grid, with all that each of its items may be. */
interface Drawing extends Pick<Grid, 'itemIndexes' | 'after'> {
  readonly terrain: Terrain;
  readonly alternatives: readonly (readonly Item[])[];
}

/** Every grid that the drawings stand for, in order. Throws an InputError that names the place. */
export function readGrids(world: World, files: readonly DrawingFile[], goals: Grid['goals'] = {}): Grid[] {
  const strange = Object.keys(goals).find((name) => !world.totals?.includes(name));
  if (strange) throw new InputError(`A ${world.title} task cannot have a goal for “${strange}”.`);
  let total = 0;
  const drawings = files.map((file, index) => {
    const read = (): Drawing => readDrawing(world, file);
    const drawing = index === 0 ? read() : within(`Grid ${index + 1}`, read);
    total += countGrids(drawing);
    if (total > LIMITS.grids) {
      throw new InputError(
        `The task stands for more than the limit of ${LIMITS.grids.toLocaleString('en')} grids.`,
      );
    }
    return drawing;
  });
  const grids: Grid[] = [];
  drawings.forEach((drawing, number) => {
    const { rows, width, height, start, goal, open } = drawing.terrain;
    const { alternatives, itemIndexes, after } = drawing;
    for (let variant = 0, count = countGrids(drawing); variant < count; variant++) {
      // Spreading would give each grid a hidden class of its own, which slows every run.
      grids.push({
        rows,
        width,
        height,
        start,
        goal,
        open,
        index: grids.length,
        drawing: number,
        isOneOfSeveral: total > 1,
        items: chooseItems(alternatives, variant),
        itemIndexes,
        goals,
        after,
      });
    }
  });
  return grids;
}

/** `variant` is a number with a digit for each item. */
function chooseItems(alternatives: Drawing['alternatives'], variant: number): Item[] {
  let rest = variant;
  return alternatives.map((choices) => {
    const item = choices[rest % choices.length];
    rest = Math.floor(rest / choices.length);
    return item;
  });
}

function countGrids({ alternatives }: Drawing): number {
  return alternatives.reduce((count, choices) => count * choices.length, 1);
}

function readDrawing(world: World, { maze, facing, items = [], after }: DrawingFile): Drawing {
  const terrain = parseTerrain(maze, facing);
  if (!terrain.goal && world.goalSquare === 'required') throw new InputError('The maze has no goal (G).');
  if (terrain.goal && world.goalSquare === 'none') {
    throw new InputError(
      `A ${world.title} grid has no goal (G), but there is one at ${describeCell(terrain.goal)}.`,
    );
  }
  const itemIndexes = new Int16Array(terrain.open.length).fill(-1);
  const alternatives = items.map((file, index) => {
    const choices = readItem(world, terrain, file, index);
    const [first] = choices;
    if (itemIndexes[first.square] >= 0)
      throw new InputError(`There are two items at ${describeCell(first)}.`);
    itemIndexes[first.square] = index;
    return choices;
  });
  if (world.hasAfter && !after)
    throw new InputError(`A ${world.title} grid needs “after”: how it must be left.`);
  if (!world.hasAfter || !after) return { terrain, alternatives, itemIndexes };

  return within('After', () => {
    const amounts = new Int16Array(terrain.open.length);
    for (const file of after.items ?? []) {
      const [{ square, amount }] = readItem(world, terrain, file, 0);
      amounts[square] += amount;
    }
    const { x, y } = openCell(terrain, after, 'The end');
    const pose = { x, y, heading: DIRECTIONS.indexOf(after.facing) };
    return { terrain, alternatives, itemIndexes, after: { pose, amounts } };
  });
}

function openCell(terrain: Terrain, place: Place, name: string): Cell {
  const cell = cellAt(place);
  if (!isOpen(terrain, cell.x, cell.y))
    throw new InputError(`${name} at ${describeCell(cell)} is not on a path.`);
  return cell;
}

function readItem(world: World, terrain: Terrain, file: ItemFile, index: number): Item[] {
  const { amount: from = 1, upTo = from, hidden = false } = file;
  const cell = openCell(terrain, file, 'The item');
  const refuse = (why: string): never => {
    throw new InputError(`The item at ${describeCell(cell)} ${why}.`);
  };
  const kinds = typeof file.kind === 'string' ? [file.kind] : [...new Set(file.kind)];
  const isKindUnknown = kinds.length > 1;
  const isAmountUnknown = upTo !== from;
  if (isKindUnknown && !world.unknowns.includes('kind')) refuse(`can have only one kind in ${world.title}`);
  if (isAmountUnknown && !world.unknowns.includes('amount'))
    refuse(`can have only one amount in ${world.title}`);
  const least = Math.min(from, upTo);
  if (least < 0 && !world.items.some(({ sign }) => sign === -1)) refuse('cannot have an amount below 0');

  const { x, y } = cell;
  const square = squareOf(terrain, cell);
  const isHidden = hidden && !isKindUnknown;
  const choices: Item[] = [];
  const add = (kind: string, amount: number): void =>
    void choices.push({ x, y, square, index, kind, amount, isHidden, isKindUnknown, isAmountUnknown });
  for (const kind of kinds) {
    if (kind === NOTHING) {
      add(kind, 0);
      continue;
    }
    const known = world.items.find(({ name }) => name === kind);
    const { sign = 1, isSingle } =
      known ?? refuse(`is “${kind}”, but ${world.title} has ${listKinds(world)}`);
    if (isSingle) add(kind, sign);
    // Adding 0 turns -0 into 0.
    else for (let amount = least; amount <= Math.max(from, upTo); amount++) add(kind, sign * amount + 0);
  }
  return choices;
}

function listKinds({ items }: World): string {
  return items.map(({ name }) => `“${name}”`).join(', ') || 'no items';
}
