import { InputError, within } from '../errors';
import { LIMITS } from '../limits';
import { DIRECTIONS, describeCell, isOpen, parseTerrain, squareOf, type Cell, type Terrain } from './terrain';
import type { DrawingFile, ItemFile } from './drawing-file';
import { NOTHING, type Grid, type Item } from './grid';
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
    const { terrain, alternatives, itemIndexes, after } = drawing;
    for (let variant = 0, count = countGrids(drawing); variant < count; variant++) {
      let rest = variant;
      const items = alternatives.map((choices) => {
        const item = choices[rest % choices.length];
        rest = Math.floor(rest / choices.length);
        return item;
      });
      const place = { index: grids.length, drawing: number, isOneOfSeveral: total > 1 };
      grids.push({ ...terrain, ...place, items, itemIndexes, goals, after });
    }
  });
  return grids;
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
    const pose = { ...openCell(terrain, after, 'The end'), heading: DIRECTIONS.indexOf(after.facing) };
    return { terrain, alternatives, itemIndexes, after: { pose, amounts } };
  });
}

function openCell(terrain: Terrain, { row, column }: Pick<ItemFile, 'row' | 'column'>, name: string): Cell {
  const cell = { x: column - 1, y: row - 1 };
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
  const kinds = [...new Set([file.kind].flat())];
  const unknown = { isKindUnknown: kinds.length > 1, isAmountUnknown: upTo !== from };
  if (unknown.isKindUnknown && !world.unknowns.includes('kind'))
    refuse(`can have only one kind in ${world.title}`);
  if (unknown.isAmountUnknown && !world.unknowns.includes('amount'))
    refuse(`can have only one amount in ${world.title}`);
  const least = Math.min(from, upTo);
  if (least < 0 && !world.items.some(({ sign }) => sign === -1)) refuse('cannot have an amount below 0');
  const amounts = Array.from({ length: Math.abs(upTo - from) + 1 }, (_, step) => least + step);
  const common = {
    ...cell,
    square: squareOf(terrain, cell),
    index,
    ...unknown,
    isHidden: hidden && kinds.length === 1,
  };
  return kinds.flatMap((kind): Item[] => {
    if (kind === NOTHING) return [{ ...common, kind, amount: 0 }];
    const known = world.items.find(({ name }) => name === kind);
    const offered = world.items.map(({ name }) => `“${name}”`).join(', ') || 'no items';
    const { sign = 1, isSingle } = known ?? refuse(`is “${kind}”, but ${world.title} has ${offered}`);
    return (isSingle ? [1] : amounts).map((amount) => ({ ...common, kind, amount: sign * amount + 0 }));
  });
}
