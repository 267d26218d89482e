import { listSolutions, settleSolutions } from '../checks/solutions';
import { checkCounts, checkLimits, checkRequirements } from '../checks/rules';
import { InputError } from '../errors';
import { nameOfHead } from '../language/block-names';
import { BLOCKS, belongsTo, headText, roleOf } from '../language/blocks';
import { withoutLocks } from '../language/locks';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import { allBlocks, sizeOf, type Block, type Program } from '../language/program';
import { findUnfinished } from '../language/run';
import { LIMITS } from '../limits';
import { toTask } from '../task/read-task';
import { refuseForeignBlocks, type Task } from '../task/task';
import { validateTaskFile, withFormat, TASK_FORMAT, type TaskFile } from '../task/task-file';
import type { Size } from '../world/transform-drawing';
import type { Rules, World } from '../world/world';
import { WORLDS, worldNamed } from '../worlds';
import type { Context } from './context';
import { drawGrid } from './draw';
import { blockFlawsOf } from './flaws';
import { puzzleOf, redrawn, type Puzzle } from './puzzle';
import { USUAL_ROOM, canWinEarly, styleOf, type Style } from './style';

export interface SolutionSettings {
  /** By default, the first world that has all the program's blocks. */
  readonly world?: string;
  readonly rules?: Rules;
  /** By default, the program's own blocks, and the world's usual ways to get about if it walks by turning. */
  readonly toolbox?: readonly string[];
  readonly title?: string;
}

/** A task to generate from. Its grid is only a placeholder, which the solution need not win. */
export function sourceFromSolution(
  text: string,
  { world: name, rules, toolbox, title }: SolutionSettings = {},
): TaskFile {
  const program = parseProgram(text);
  if (program.length === 0) throw new InputError('The solution has no blocks.');
  const blocks = allBlocks(program);
  const countOwn = (world: World): number => blocks.filter((block) => belongsTo(world, block)).length;
  const world = name
    ? worldNamed(name.trim().toLowerCase())
    : WORLDS.toSorted((a, b) => countOwn(b) - countOwn(a))[0];
  refuseForeignBlocks({ world }, program);
  const used = blocks
    .filter((block) => roleOf(block) !== 'call')
    // A maze offers a block with all its sides, and the other worlds have too many tests for that.
    .map((block) =>
      BLOCKS[block.type].fields === 'test' && (world.items.length > 0 || roleOf(block) === 'loop')
        ? nameOfHead(block)
        : block.type,
    );
  const turns = blocks.some((block) => roleOf(block) === 'move' && block.field === null);
  const walking = world.actions.filter(({ role }) => turns && role === 'turn').map((action) => action.name);
  const actions = world.actions
    .map((action) => action.name)
    .filter((type) => [...used, ...walking].includes(type));
  const file = validateTaskFile({
    format: 'clew-task/2',
    title,
    world: world.name,
    rules,
    ...world.starter,
    toolbox: toolbox ?? [...new Set([...actions, ...used])],
    solutions: [printProgram(program)],
  });
  return withFormat({ ...file, format: TASK_FORMAT });
}

/** What to make more of. */
export interface Source {
  readonly task: Task;
  /** The shortest of its solutions. */
  readonly program: Program;
  readonly style: Style;
  /** A puzzle that the program wins: the author's, if it does. */
  readonly example: Puzzle;
}

const WHOLE_SHEET = { width: LIMITS.mazeSide - 4, height: LIMITS.mazeSide - 4 };
const ROOMS: readonly Size[] = [
  USUAL_ROOM,
  { width: 12, height: 10 },
  { width: 20, height: 20 },
  WHOLE_SHEET,
];
/** For each size of room. */
const PROBE = { grids: 120, work: 2_500_000, gridsToFit: 12 };

/** Throws an InputError if no task can be made of it. */
export function readSource(context: Context, file: TaskFile): Source {
  const task = toTask(file);
  const program = withoutLocks(chooseProgram(task, file));
  const style = styleOf(context, task, program);
  const own = { ...puzzleOf(task, file), solutions: [program] };
  const blank = { ...puzzleOf(task), solutions: [program] };
  let example: Puzzle | undefined = context.wins(own, program) ? own : undefined;
  let flaws = blockFlawsOf(context, program);
  let fitting: Style | undefined;
  const styles = ROOMS.map((room) => ({ ...style, room }));
  if (canWinEarly(task, style)) styles.push({ ...styles[1], endsEarly: true });
  for (const probed of styles) {
    const limit = context.spent + PROBE.work;
    let drawn = 0;
    for (
      let tried = 0;
      tried < (drawn > 0 ? PROBE.grids : PROBE.gridsToFit) && context.spent < limit;
      tried++
    ) {
      const drawing = drawGrid(context, blank, probed);
      if (!drawing) continue;
      const puzzle = redrawn(context, blank, [drawing]);
      drawn++;
      fitting ??= probed;
      example ??= puzzle;
      flaws = flaws.filter((flaw) => flaw.isOn(puzzle));
      if (flaws.length === 0) return { task, program, style: probed, example };
    }
    if (drawn > PROBE.gridsToFit) break;
  }
  // What no new grid needed, the author's own may.
  const idle = flaws.find((flaw) => !context.wins(own, program) || flaw.isOn(own));
  if (!idle && example) return { task, program, style: fitting ?? style, example };
  throw new InputError(
    idle && (fitting ?? example)
      ? `No grid was found that needs all of the solution: ${idle.fault}. Change the solution, and try again.`
      : `No grid was found that the solution wins. ${explainLoss(program)}`,
  );
}

function chooseProgram(task: Task, file: TaskFile): Program {
  const [listed] = listSolutions(file).sort((a, b) => sizeOf(a.program) - sizeOf(b.program));
  if (!listed) {
    const { task: solved, errors } = settleSolutions(task, []);
    if (errors.length > 0) throw new InputError(errors[0].message);
    return solved.solutions[0];
  }
  const unfinished = findUnfinished(listed.program);
  if (unfinished)
    throw new InputError(`${listed.name} is not finished: see “${headText(unfinished.block)}”.`);
  const [fault] = [
    ...checkLimits(task, listed, 'error'),
    ...checkCounts(task, listed),
    ...checkRequirements(task, listed),
  ];
  if (fault) throw new InputError(fault.message);
  return listed.program;
}

function explainLoss(program: Program): string {
  const blocks = allBlocks(program);
  const isIdle = (block: Block): boolean =>
    allBlocks([block]).every((inner) => !['move', 'work', 'call'].includes(roleOf(inner)));
  const idle = blocks.findIndex((block) => roleOf(block) === 'loop' && isIdle(block));
  return idle >= 0
    ? `“${headText(blocks[idle])}” (block ${idle + 1}) never gets anywhere.`
    : 'It may crash, never end, go nowhere, or end where it has already been.';
}
