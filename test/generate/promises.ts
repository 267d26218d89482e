import { generateTasks, type GenerateOptions } from '../../shared/generate/generate';
import { conceptsOf } from '../../shared/language/concepts';
import { printProgram } from '../../shared/language/print';
import { listBlocks, sizeOf, type Block, type Program } from '../../shared/language/program';
import { runDraft, runOn } from '../../shared/language/run';
import { toTask } from '../../shared/task/read-task';
import { isSolved } from '../../shared/task/task';
import type { TaskFile } from '../../shared/task/task-file';
import { stepsTo } from '../../shared/world/terrain';
import { shortestByTrying } from '../solver/brute-force';
import { findPlainWinner, winsPlainly } from './plain-maze';

export function generated(source: TaskFile, count: number, options: Partial<GenerateOptions> = {}) {
  const events = [...generateTasks(source, { count, seed: 1, ...options })];
  const files = events.flatMap((event) => (event.kind === 'task' ? event.file : []));
  return { files, shortfall: events.find((event) => event.kind === 'shortfall')?.message };
}

/** The loops, branches, functions and calls, without their fields and without the actions. */
const nestingOf = (program: Program): string =>
  program
    .filter(({ type, bodies }) => bodies.length > 0 || type === 'call')
    .map(({ type, bodies }) => `${type}{${bodies.map(nestingOf).join('|')}}`)
    .join();

const withOneGone = (program: Program): Program[] =>
  program.flatMap((block, index) => [
    program.toSpliced(index, 1),
    ...(block.type === 'function' ? [] : [program.toSpliced(index, 1, ...block.bodies.flat())]),
    ...block.bodies.flatMap((body, at) =>
      withOneGone(body).map((less) => program.with(index, { ...block, bodies: block.bodies.with(at, less) })),
    ),
  ]);

/** A program of up to `largest` blocks that is shorter than the solution, or within the ideal and without one of its concepts. */
export function findRivalByTrying(file: TaskFile, largest: number) {
  const task = toTask(file);
  const [solution] = task.solutions;
  const isRival = (program: Program) =>
    sizeOf(program) < sizeOf(solution) ||
    [...conceptsOf(solution)].some((concept) => !conceptsOf(program).has(concept));
  const most = Math.min(largest, file.idealBlocks ?? file.blockLimit ?? sizeOf(solution));
  if (task.world.items.length > 0)
    return shortestByTrying(task, most, isRival) >= 0 ? 'a program' : undefined;
  for (let size = 0; size <= most; size++) {
    const rival = findPlainWinner(
      file,
      size,
      (program) => isRival(program) && (!file.limits || isSolved(task, program)),
    );
    if (rival) return printProgram(rival);
  }
  return undefined;
}

/** What is untrue of a generated task. Rivals are tried up to `largest` blocks. */
export function brokenPromises(source: TaskFile, file: TaskFile, largest: number) {
  const task = toTask(file);
  const [solution] = task.solutions;
  const isMaze = task.world.items.length === 0;
  const wins = (program: Program) =>
    isMaze ? winsPlainly(file, program) : runDraft(task, program).outcome === 'won';
  const answers = new Map<Block, Set<boolean>>();
  const see = (block: Block, answer: boolean) =>
    answers.set(block, (answers.get(block) ?? new Set<boolean>()).add(answer));
  const blocks = listBlocks(solution);
  if (isMaze) winsPlainly(file, solution, see);
  for (const grid of isMaze ? [] : task.grids)
    runOn(task, grid, solution, (kind, _state, path, passed) => {
      if (kind === 'test') see(blocks.find((placed) => placed.path.join() === path.join())!.block, passed!);
    });
  const hasStraySquare = task.grids.some((grid) =>
    stepsTo(grid, grid.start).some((steps, square) => steps < 0 && grid.open[square]),
  );
  const rival = findRivalByTrying(file, largest);
  return [
    !(wins(solution) && isSolved(task, solution)) && 'the solution does not solve it',
    !toTask(source).solutions.some((own) => nestingOf(own) === nestingOf(solution)) && 'the nesting differs',
    withOneGone(solution).some(wins) && 'a block is not needed',
    blocks.some(({ block }) => block.type.startsWith('if') && answers.get(block)?.size !== 2) &&
      'a branch is not taken',
    hasStraySquare && 'a square cannot be reached',
    rival !== undefined && `${rival} also wins`,
  ].filter((fault) => fault !== false);
}

/** The first grid's paths and items, the same however it is turned, mirrored or framed. */
export function shapeOf({ maze, items = [] }: TaskFile) {
  const cells = maze.flatMap((row, y) =>
    [...row].flatMap((tile, x) => {
      const item = items.find(({ row, column }) => row === y + 1 && column === x + 1);
      return '#X'.includes(tile) ? [] : { x, y, what: [tile, item?.kind, item?.amount, item?.upTo].join() };
    }),
  );
  const views = [0, 1, 2, 3, 4, 5, 6, 7].map((view) => {
    const moved = cells.map(({ x, y, what }) => ({
      x: (view & 1 ? -1 : 1) * (view & 4 ? y : x),
      y: (view & 2 ? -1 : 1) * (view & 4 ? x : y),
      what,
    }));
    const [left, top] = [Math.min(...moved.map(({ x }) => x)), Math.min(...moved.map(({ y }) => y))];
    return moved
      .map(({ x, y, what }) => `${x - left} ${y - top} ${what}`)
      .sort()
      .join(';');
  });
  return views.sort()[0];
}
