import type { Block, Program } from '../../shared/language/program';
import type { TaskFile } from '../../shared/task/task-file';

// A second interpreter and search for mazes, which share no code with the product's and take no shortcuts.

const WAYS = ['north', 'east', 'south', 'west'];
const [ACROSS, DOWN] = [
  [0, 1, 0, -1],
  [-1, 0, 1, 0],
];
const TURNS: Record<string, number> = { ahead: 0, right: 1, left: 3 };

type Drawing = Pick<TaskFile, 'maze' | 'facing'>;
type Seen = (block: Block, answer: boolean) => void;

function winsOne({ maze, facing }: Drawing, winsOnTheWay: boolean, program: Program, see?: Seen) {
  let y = maze.findIndex((row) => row.includes('S'));
  let x = maze[y].indexOf('S');
  let way = WAYS.indexOf(facing);
  let steps = 0;
  const isOpen = (to: number) => '.SG'.includes(maze[y + DOWN[to]]?.[x + ACROSS[to]] ?? '#');
  const step = (to: number) => {
    if (!isOpen(to)) return false;
    x += ACROSS[to];
    y += DOWN[to];
    return winsOnTheWay && maze[y][x] === 'G' ? true : undefined;
  };
  const runBlock = (block: Block): boolean | undefined => {
    const { type, field, bodies } = block;
    if (type === 'move') return step(way);
    if (type === 'move back') return step((way + 2) % 4);
    if (type === 'compass') return step((way = WAYS.indexOf(field as string)));
    if (type === 'turn') return void (way = (way + TURNS[field as string]) % 4);
    if (type === 'if' || type === 'if else') {
      const answer = isOpen((way + TURNS[field as string]) % 4);
      see?.(block, answer);
      return run(bodies[answer ? 0 : 1] ?? []);
    }
    const goesOn = (round: number) =>
      type === 'repeat' ? round < (field as number) : type === 'while' ? isOpen(way) : maze[y][x] !== 'G';
    for (let round = 0; goesOn(round); round++) {
      // An open loop with more rounds than there are poses has met one twice.
      if (++steps > 20_000 || (type !== 'repeat' && round > 4 * maze.length * maze[0].length)) return false;
      const end = run(bodies[0]);
      if (end !== undefined) return end;
    }
    return undefined;
  };
  const run = (blocks: Program) => {
    for (const block of blocks) {
      const end = ++steps > 20_000 ? false : runBlock(block);
      if (end !== undefined) return end;
    }
    return undefined;
  };
  return run(program) ?? maze[y][x] === 'G';
}

export function winsPlainly(file: TaskFile, program: Program, see?: Seen) {
  const winsOnTheWay = file.rules !== 'blockly-games';
  return (
    winsOne(file, winsOnTheWay, program, see) &&
    (file.moreGrids ?? []).every((grid) => winsOne(grid, winsOnTheWay, program, see))
  );
}

function kindsOf({ toolbox, maze }: TaskFile) {
  const counts = Array.from({ length: Math.max(maze.length, maze[0].length) - 1 }, (_, index) => index + 2);
  const table: Record<string, [string, Block['field'][], number]> = {
    move: ['move', [null], 0],
    'move back': ['move back', [null], 0],
    turn: ['turn', ['left', 'right'], 0],
    compass: ['compass', WAYS, 0],
    repeat: ['repeat', counts, 1],
    'repeat until goal': ['repeat until goal', [null], 1],
    'while path ahead': ['while', ['ahead'], 1],
    if: ['if', Object.keys(TURNS), 1],
    'if else': ['if else', Object.keys(TURNS), 2],
  };
  return toolbox
    .map((name) => table[name])
    .flatMap(([type, fields, bodies]) => fields.map((field) => ({ type, field, bodies })));
}

/** The first program of exactly this size that wins and is wanted. Limits and locks are ignored. */
export function findPlainWinner(
  file: TaskFile,
  size: number,
  isWanted: (program: Program) => boolean = () => true,
) {
  const kinds = kindsOf(file);
  const least = file.rules === 'blockly-games' ? 0 : 1;
  type Visit = (program: Program) => boolean;
  const eachBodies = (count: number, total: number, visit: (bodies: Program[]) => boolean): boolean => {
    if (count === 0) return total === 0 && visit([]);
    for (let own = count === 1 ? Math.max(total, least) : least; own <= total; own++)
      if (each(own, (body) => eachBodies(count - 1, total - own, (rest) => visit([body, ...rest]))))
        return true;
    return false;
  };
  const each = (total: number, visit: Visit): boolean =>
    total === 0
      ? visit([])
      : kinds.some(({ type, field, bodies: count }) => {
          for (let own = type === 'repeat until goal' ? total : 1; own <= total; own++) {
            const withRest = (bodies: Program[]) =>
              each(total - own, (rest) => visit([{ type, field, bodies }, ...rest]));
            if (eachBodies(count, own - 1, withRest)) return true;
          }
          return false;
        });
  let found: Program | undefined;
  each(size, (program) => winsPlainly(file, program) && isWanted(program) && Boolean((found = program)));
  return found;
}
