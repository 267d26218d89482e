import { InputError } from '../../errors';
import type { CellItem } from '../../world/code-org';
import type { DrawingFile } from '../../world/drawing-file';
import { NOTHING } from '../../world/grid';
import { describeCell, parseTerrain } from '../../world/terrain';
import { TILES } from './grid';
import type { LevelWorld, Settings } from './settings';

/** The setting that holds a drawing. An item that Code.org would read as something else is refused. */
export function writeGrid(world: LevelWorld, { maze, facing, items = [] }: DrawingFile): Settings {
  const tiles = parseTerrain(maze, facing).rows.map((row) => [...row].map((tile) => TILES.indexOf(tile)));
  const { cells } = world.codeOrg;
  if (!cells) return { maze: JSON.stringify(tiles) };
  const rows = tiles.map((row, y) =>
    row.map((tileType, x) => {
      const found = items.find((item) => item.row === y + 1 && item.column === x + 1);
      const item = found && normalised(world, found);
      const cell = cells.write(item);
      const again = cells.read(cell, { isPath: TILES[tileType] === '.', settings: cells.settings ?? {} });
      if (item && meaningOf(world, again) !== meaningOf(world, item)) {
        const place = `${describeCell({ x, y })}${TILES[tileType] === 'S' ? ', the start' : ''}`;
        throw new InputError(
          `A Code.org ${world.title} level cannot hold the ${describeItem(item)} at ${place}.`,
        );
      }
      return { tileType, ...cell };
    }),
  );
  return { serialized_maze: JSON.stringify(rows) };
}

/** An item as Clew takes it, so that a world's `write` meets only one form of each. */
function normalised(world: LevelWorld, { kind, amount = 1, upTo = amount, hidden }: CellItem): CellItem {
  const kinds = [...new Set([kind].flat())];
  return {
    kind: kinds.length > 1 ? kinds : kinds[0],
    amount: Math.min(amount, upTo),
    ...(upTo !== amount && { upTo: Math.max(amount, upTo) }),
    ...(hidden && kinds.length === 1 && world.canHide && { hidden }),
  };
}

/** What a square may start with. Kinds that differ only in sign, such as piles and holes, are one. */
function meaningOf(world: LevelWorld, item: CellItem | undefined): string {
  const { kind, amount = 1, upTo = amount, hidden = false } = normalised(world, item ?? { kind: NOTHING });
  const isSigned = world.items.some(({ sign }) => sign === -1);
  const meanings = [kind].flat().map((name) => {
    const known = world.items.find((other) => other.name === name);
    if (!known || known.isSingle) return name;
    const ends = [amount, upTo].map((end) => end * (known.sign ?? 1)).sort((a, b) => a - b);
    return `${isSigned ? '' : name} ${ends.join()}`;
  });
  return `${meanings.sort().join()} ${hidden}`;
}

function describeItem({ kind, amount, upTo, hidden }: CellItem): string {
  const amounts = upTo === undefined ? amount : `${amount} to ${upTo}`;
  return `${hidden ? 'hidden ' : ''}${[kind].flat().join(' or ')} (${amounts})`;
}
