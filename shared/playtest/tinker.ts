import type { Edit } from '../language/edit';
import type { Classroom } from './classroom';
import {
  comparePaths,
  indexOf,
  listBlocks,
  type Path,
  type PlacedBlock,
  type Program,
} from '../language/program';
import type { Random } from '../random';

interface Change {
  readonly weight: number;
  readonly make: (placed: PlacedBlock, room: Classroom, random: Random) => Edit | undefined;
}

const after = (path: Path): Path => path.with(-1, indexOf(path) + 1);

/** The small changes that learners try, or make by accident. */
const CHANGES: readonly Change[] = [
  {
    // Another choice in the dropdown.
    weight: 19,
    make: ({ block, path }, { heads }, random) => {
      const counts =
        typeof block.field === 'number' ? [block.field - 1, block.field + 1].filter(Boolean) : [];
      const others =
        typeof block.field === 'number'
          ? counts.map((field) => ({ type: block.type, field }))
          : heads.filter(
              ({ type, field }) => type === block.type && type !== 'function' && field !== block.field,
            );
      return others.length > 0 ? { kind: 'change', at: path, head: random.pick(others) } : undefined;
    },
  },
  {
    // Another action in its place.
    weight: 1.7,
    make: ({ block, path }, { actions }, random) => {
      const others = block.bodies.length === 0 ? actions.filter(({ type }) => type !== block.type) : [];
      return others.length > 0 ? { kind: 'change', at: path, head: random.pick(others) } : undefined;
    },
  },
  { weight: 17, make: ({ path }) => ({ kind: 'remove', at: path }) },
  {
    weight: 1.1,
    make: ({ path }, room, random) => ({ kind: 'add', at: after(path), head: room.pickAction(random) }),
  },
  {
    weight: 2.1,
    make: ({ path }, room, random) => ({ kind: 'add', at: path, head: room.pickAction(random) }),
  },
  {
    // Before its neighbour.
    weight: 1.7,
    make: ({ path }) =>
      indexOf(path) > 0
        ? { kind: 'move', at: path, count: 1, to: path.with(-1, indexOf(path) - 1) }
        : undefined,
  },
];

const WEIGHTS = CHANGES.map(({ weight }) => weight);

/** One small change, at `path` if given, else more likely towards the end, which is less tried. The task may not allow it. */
export function drawChange(program: Program, room: Classroom, random: Random, path?: Path): Edit | undefined {
  if (room.actions.length === 0) return undefined;
  const blocks = listBlocks(program);
  if (blocks.length === 0) return { kind: 'add', at: [0], head: room.pickAction(random) };
  const placed =
    (path && blocks.find((other) => comparePaths(other.path, path) === 0)) ??
    blocks[random.weighted(blocks.map((_, at) => at + 1))];
  return CHANGES[random.weighted(WEIGHTS)].make(placed, room, random);
}
