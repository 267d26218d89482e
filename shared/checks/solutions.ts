import type { TaskFile } from '../task/task-file';
import { describeCell } from '../world/terrain';
import type { Task } from '../task/task';
import { UNSET, headText } from '../language/blocks';
import { parseProgram } from '../language/parse';
import { blockAt, listBlocks, sizeOf, type Block, type Path } from '../language/program';
import { runProgram } from '../language/run';
import { solveTask } from '../solver/solve';
import { findUnreachableGoal, type Obstacle } from '../solver/obstacle';
import { countBlocks, type Finding, type Listed } from './finding';
import { checkCounts, checkLimits, checkLocks } from './rules';

/** A blank solution is no solution, but it keeps its number. */
export function listSolutions(file: TaskFile): Listed[] {
  return (file.solutions ?? [])
    .map((text, index): Listed => ({
      program: parseProgram(text),
      name: `Solution ${index + 1}`,
      place: { field: 'solutions', index },
    }))
    .filter(({ program }) => program.length > 0);
}

/** The task with the solver's solution if it lists none, and every error that stands in the way of solving it. */
export function settleSolutions(task: Task, listed: readonly Listed[]): { task: Task; errors: Finding[] } {
  const unreachable = findUnreachableGoal(task);
  if (unreachable) return { task, errors: [toFinding(unreachable)] };
  if (listed.length > 0) return { task, errors: checkListed(task, listed) };

  const { solutions, provedShortest, obstacle } = solveTask(task, { reproducible: true });
  if (obstacle) return { task, errors: [toFinding(obstacle)] };
  const shortest = `the shortest solution${provedShortest ? '' : ' found'}`;
  return {
    task: { ...task, solutions: solutions.slice(0, 1) },
    errors: checkIdealReachable(task, sizeOf(solutions[0]), shortest),
  };
}

function toFinding({ proved, ...rest }: Obstacle): Finding {
  const code = rest.field === 'maze' ? 'unreachable-goal' : proved ? 'unsolvable' : 'no-solution-found';
  return { severity: 'error', code, ...rest };
}

function checkListed(task: Task, listed: readonly Listed[]): Finding[] {
  const faults = listed.map((solution) => [
    ...checkRun(task, solution),
    ...checkLimits(task, solution, 'error'),
    ...checkCounts(task, solution),
    ...checkLocks(task, solution, 'error'),
  ]);
  const sound = listed.filter((_, index) => faults[index].length === 0);
  const tooLong = sound.filter(({ program }) => sizeOf(program) > (task.idealBlocks ?? Infinity));
  if (sound.length > 0 && tooLong.length === sound.length) {
    const { program, name } = sound.reduce((a, b) => (sizeOf(b.program) < sizeOf(a.program) ? b : a));
    return [...faults.flat(), ...checkIdealReachable(task, sizeOf(program), name.toLowerCase())];
  }
  return faults.flat().concat(
    tooLong.map(({ program, name, place }) => ({
      severity: 'error',
      code: 'solution-too-long',
      message: `${name} has ${countBlocks(sizeOf(program))}, but the ideal is ${task.idealBlocks}, so it would not count as solved. Remove it, or raise the ideal.`,
      ...place,
    })),
  );
}

function checkIdealReachable({ idealBlocks = Infinity }: Task, size: number, name: string): Finding[] {
  if (size <= idealBlocks) return [];
  const message = `The ideal is ${countBlocks(idealBlocks)}, but ${name} has ${size}, so it would not count as solved. Raise the ideal to ${size}.`;
  return [{ severity: 'error', code: 'ideal-too-low', message, field: 'idealBlocks' }];
}

function checkRun(task: Task, { program, name, place }: Listed): Finding[] {
  const { outcome, end, hit, culprit } = runProgram(task, program);
  if (outcome === 'won') return [];
  const path: Path = culprit ? [...culprit] : [program.length - 1];
  const block = blockAt(program, path) as Block;
  const number = listBlocks(program).findIndex((placed) => placed.path.join() === path.join()) + 1;
  const blockName = `“${headText(block)}” (block ${number})`;
  const tile = hit && task.maze.rows[hit.y]?.[hit.x];
  const cell = hit && tile ? hit : { x: end.x, y: end.y };
  const what = {
    crashed: `${blockName} ${tile ? `runs into the ${tile === 'X' ? 'obstacle' : 'wall'}` : 'walks off the edge'} at ${describeCell(cell)}`,
    stopped: `it ends at ${describeCell(cell)}, but the goal is at ${describeCell(task.maze.goal)}`,
    endless: `it never ends, and is still going at ${blockName}`,
    unfinished: `${blockName} has ${block.field !== UNSET ? 'an empty part' : block.type === 'repeat' ? 'no count' : 'nothing chosen'}`,
  }[outcome];
  const message = `${name} fails: ${what}.`;
  return [
    {
      severity: 'error',
      code: 'solution-fails',
      message,
      ...place,
      path,
      ...(outcome !== 'unfinished' && { cell }),
    },
  ];
}
