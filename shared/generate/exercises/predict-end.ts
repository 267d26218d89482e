import { splice } from '../../language/edit';
import { conceptsOf } from '../../language/concepts';
import { distinctPrograms } from '../../language/print';
import { listBlocks, makeBlock, sizeOf, type Program } from '../../language/program';
import { blocksThatRun, runOn, traceProgram } from '../../language/run';
import { canBuild } from '../../mistakes/rewrite';
import { listMistakes } from '../../mistakes/typical';
import { drawingsOf, withDrawings } from '../../task/drawings';
import { toTask } from '../../task/read-task';
import { wins, type Task } from '../../task/task';
import type { TaskFile } from '../../task/task-file';
import { NOTHING, type Grid } from '../../world/grid';
import { describeCell, type Cell } from '../../world/terrain';
import type { Drafter } from './draft';
import { UNEXPLAINED, predictionOf, type Prediction } from './prediction';
import { toolboxFor } from './writing-task';

const MOST_GRIDS_TRIED = 32;
const MOST_VARIANTS = 24;
/** More steps than this are a chore to follow by hand. */
const MOST_STEPS = 24;

/** These speak of writing the solution. */
const FOR_WRITERS = { instructions: undefined, tips: undefined, unproved: undefined };

/** The solution ends at the goal, which anyone can guess, so the question is mostly about a program near it. */
export const draftPredictions: Drafter = ({ file, task, solution }, random) => {
  const shown = onOneGrid(file, task, solution);
  const field: Task = { ...toTask(shown), exercise: 'predict' };
  const variants = listMistakes(field, solution)
    .map(({ program }) => program)
    .filter((program) => canBuild(field, program));
  const programs = [solution, ...withCountedLoops(field, solution), ...variants.slice(0, MOST_VARIANTS)];
  return distinctPrograms(programs)
    .flatMap((start) => predictionOf({ ...field, start }) ?? [])
    .filter(({ run, grid }) => !isAt(run.end, grid.goal))
    .map((question) => ({ question, worth: scoreOf(field, question, solution) + random.next() }))
    .sort((a, b) => b.worth - a.worth)
    .map(({ question: { program, run, answers } }) => ({
      start: program,
      fields: { ...shown, toolbox: toolboxFor(shown, program), ...FOR_WRITERS },
      note: `It ${run.outcome === 'crashed' ? 'crashes' : 'ends'} at ${describeCell(run.end)}, one of ${answers.length} answers.`,
    }));
};

const isAt = (a: Cell, b: Cell | undefined): boolean => a.x === b?.x && a.y === b.y;

function scoreOf(field: Task, { program, grid, run, answers }: Prediction, solution: Program): number {
  const steps = traceProgram(field, program, grid).trace.filter(({ action }) => action !== 'test').length;
  const explained = answers.filter(({ why }) => why && why !== UNEXPLAINED).length;
  const concepts = conceptsOf(program);
  const faults = [
    run.outcome === 'crashed',
    isAt(run.end, grid.start),
    isAt(run.end, grid.after?.pose),
    sizeOf(program) < sizeOf(solution) - 1,
    steps > MOST_STEPS,
    steps < sizeOf(solution),
    blocksThatRun(field, program).size < sizeOf(program),
    [...conceptsOf(solution)].some((concept) => !concepts.has(concept)),
  ];
  return explained - 2 * faults.filter(Boolean).length;
}

/** A loop that runs until the goal can end nowhere else. With a count, it can. */
function withCountedLoops(field: Task, solution: Program): Program[] {
  const loop = listBlocks(solution).find(({ block }) => block.type === 'repeat until goal');
  if (!loop) return [];
  const rounds = traceProgram(field, solution).trace.filter(
    ({ path, passed }) => passed && path.join() === loop.path.join(),
  ).length;
  return [2, 3, 4, 5, 6, 7, 8]
    .filter((count) => count < rounds && (field.counts?.includes(count) ?? true))
    .map((count) => splice(solution, loop.path, 1, [makeBlock('repeat', count, ...loop.block.bodies)]));
}

/** The grid on which most of the solution runs, with nothing left unknown. */
function onOneGrid(file: TaskFile, task: Task, solution: Program): TaskFile {
  const reach = (grid: Grid): number => blocksThatRun({ ...task, grids: [grid] }, solution).size;
  const [grid] = task.grids.slice(0, MOST_GRIDS_TRIED).sort((a, b) => reach(b) - reach(a));
  const items = grid.items
    .filter(({ kind }) => kind !== NOTHING)
    .map(({ x, y, kind, amount }) => {
      const sign = task.world.items.find(({ name }) => name === kind)?.sign || 1;
      return { row: y + 1, column: x + 1, kind, amount: sign * amount + 0 };
    });
  const drawing = { ...drawingsOf(file)[grid.drawing], items: items.length > 0 ? items : undefined };
  const { end } = runOn(task, grid, solution);
  const { totals, totalOf } = task.world;
  const reached = totals?.map((name) => [name, totalOf?.(end, name) ?? 0] as const);
  const goals = reached && Object.fromEntries(reached.filter(([, total]) => total > 0));
  const fixed = withDrawings({ ...file, goals }, [drawing]);
  // Some worlds judge one grid by other rules than several.
  return wins(toTask(fixed), solution) && !wins(toTask(fixed), []) ? fixed : file;
}
