import { hasLock, blockAt, listBlocks, type Block, type Path, type Program } from '../language/program';
import { headText, isUnset } from '../language/blocks';
import { isCall, isDefinition } from '../language/functions';
import { guessLocks } from '../language/identify-locks';
import { blocksThatRun, runProgram, type Run } from '../language/run';
import { describeFault, onGrid, placeOn } from '../solver/describe';
import type { Task } from '../task/task';
import { SHORT_OF_GOAL } from '../world/kit';
import { describeCell } from '../world/terrain';
import type { Finding, Listed } from './finding';

/** What a block does when it ends a run in a way that every world has. */
const CRASHES: Readonly<Partial<Record<string, string>>> = {
  wall: 'runs into the wall',
  obstacle: 'runs into the obstacle',
  edge: 'walks off the edge',
};

/** Names the grid, the block and the fault if the program loses. */
export function checkRun(task: Task, { program, name, place }: Listed): Finding[] {
  const run = runProgram(task, program);
  if (run.outcome === 'won') return [];
  if (program.length === 0)
    return [{ severity: 'error', code: 'solution-fails', message: `${name} has no blocks.`, ...place }];
  const path: Path = run.culprit ? [...run.culprit] : [program.length - 1];
  const { grid } = run.end;
  const cell = run.fault?.cell ?? run.end;
  const hasRun = run.outcome !== 'unfinished';
  const message = `${name} fails${hasRun ? onGrid(task, grid, cell) : ''}: ${describeLoss(task, program, run, path)}`;
  return [
    {
      severity: 'error',
      code: 'solution-fails',
      message,
      ...place,
      path,
      ...(hasRun && placeOn(task, grid, cell)),
    },
  ];
}

function describeLoss(task: Task, program: Program, { outcome, end, fault }: Run, path: Path): string {
  const block = blockAt(program, path) as Block;
  const number = listBlocks(program).findIndex((placed) => placed.path.join() === path.join()) + 1;
  const blockName = `“${headText(block)}” (block ${number})`;
  if (outcome === 'unfinished') return `${blockName} has ${describeGap(block)}.`;
  if (!fault) return `it never ends, and is still going at ${blockName}.`;
  const { goal } = end.grid;
  if (fault === SHORT_OF_GOAL && goal)
    return `it ends at ${describeCell(end)}, but the goal is at ${describeCell(goal)}.`;
  const crash = CRASHES[fault.name];
  if (crash) return `${blockName} ${crash} at ${describeCell(fault.cell ?? end)}.`;
  const told = describeFault(task, fault, `‘${headText(block)}’`);
  return outcome === 'crashed' ? `block ${number} ends the run, and ${told}` : told;
}

function describeGap(block: Block): string {
  if (isCall(block)) return 'no function to run';
  if (!isUnset(block)) return 'an empty part';
  return block.type === 'repeat' ? 'no count' : 'nothing chosen';
}

/** Points at the first block that runs on no grid, unless a learner cannot delete it. */
export function checkUnusedBlocks(task: Task, { program, name, place }: Listed): Finding[] {
  const used = blocksThatRun(task, program);
  const blocks = listBlocks(guessLocks(program, task.start));
  const index = blocks.findIndex(
    ({ block, path }) => !hasLock(block, 'undeletable') && !used.has(path.join()),
  );
  if (index < 0) return [];
  const { block, path } = blocks[index];
  const never = isDefinition(block) ? 'never calls' : 'never runs';
  const where = task.grids.length > 1 ? ' on any grid' : '';
  const message = `${name} ${never} “${headText(block)}” (block ${index + 1})${where}, yet hints would ask a learner for it.`;
  return [{ severity: 'warning', code: 'unused-block', message, ...place, path }];
}
