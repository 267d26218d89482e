import { splice } from '../../language/edit';
import { legalEdits } from '../../edits/legal';
import { describeCell } from '../../world/terrain';
import { findUnmetRequirement, keepsLocks, keepsRules, wins, type Task } from '../../task/task';
import { countMatching, limitsOf } from '../../task/toolbox';
import { DEFAULT_WORLD } from '../../worlds';
import { ALL_COUNTS, headText, isUnset } from '../../language/blocks';
import { withoutLocks } from '../../language/locks';
import { printProgram } from '../../language/print';
import {
  blockAt,
  hasLock,
  listBlocks,
  sizeOf,
  type Block,
  type Lock,
  type Program,
} from '../../language/program';
import { runProgram, type Outcome } from '../../language/run';
import { solveTask } from '../../solver/solve';
import { printCounts } from '../blockly/counts';
import { choiceOf, choicesIn, joinChoices, narrowestOffer, quoteNames } from './choices';
import type { Report } from './report';

/** A level gives the same task on every machine. */
const SOLVING = { reproducible: true };

const FREEDOMS: Readonly<Record<Lock, string>> = {
  undeletable: 'deleted',
  unmovable: 'moved',
  uneditable: 'changed',
};

const FAILURES: Readonly<Record<Exclude<Outcome, 'won'>, string>> = {
  crashed: 'crashes at',
  stopped: 'stops short of the goal, at',
  endless: 'never ends, and goes round at',
  unfinished: 'has an empty body or field, and never leaves',
};

/**
 * Real levels contradict themselves. A stored solution that wins is the best evidence of what the author
 * meant, so the rules make room for it; without one, the rules stand and the solver works within them.
 */
export function reconcile(level: Task, stored: Program, report: Report): Task {
  const task = releaseLocks(
    level,
    (start) => !listBlocks(start).some(({ block }) => isStuckUnset(block)),
    'it is not filled in yet',
    report,
  );
  const { outcome, end } = runProgram(task, stored);
  if (wins(task, [])) report('assumed', 'The level asks for nothing: even the empty program wins.');
  if (stored.length === 0) return withFoundSolution(task, stored, report);
  if (outcome === 'won') return offerCounts(makeRoomFor(task, withoutLocks(stored), report), report);
  const failure =
    outcome === 'stopped' && !end.grid.goal ? 'leaves work undone, and stops at' : FAILURES[outcome];
  report(
    'left out',
    `The stored solution “${printProgram(stored)}” fails: it ${failure} ${describeCell(end)}.`,
  );
  return withFoundSolution(task, withoutLocks(stored), report);
}

/** Code.org's ideal counts the solution's number blocks. In Clew a count is part of its loop. */
export function fitIdeal(task: Task, numberBlocks: number, report: Report): Task {
  const [solution] = task.solutions;
  if (!solution) return task;
  const size = sizeOf(solution);
  if (task.idealBlocks === undefined) {
    report('assumed', `The level has no ideal, so it is the solution’s size, ${size}.`);
    return task;
  }
  const ideal = Math.max(1, task.idealBlocks - numberBlocks);
  if (numberBlocks > 0) {
    report(
      'changed',
      `The ideal is ${ideal}, not ${task.idealBlocks}, because Clew does not count the number in a “repeat” as a block.`,
    );
  }
  if (ideal < size) {
    report(
      'changed',
      `The ideal of ${ideal} blocks is below the solution’s ${size} (${ideal + 1} and ${size + 1} with “when run”), so it was raised to ${size}.`,
    );
  }
  return { ...task, idealBlocks: Math.max(ideal, size) };
}

function isStuckUnset(block: Block): boolean {
  return isUnset(block) && hasLock(block, 'undeletable') && hasLock(block, 'uneditable');
}

function offerCounts(task: Task, report: Report): Task {
  const { counts } = task;
  if (!counts) return task;
  const used = listBlocks(task.solutions[0]).map(({ block }) => block.field);
  const lacking = ALL_COUNTS.filter((count) => used.includes(count) && !counts.includes(count));
  if (lacking.length === 0) return task;
  report('changed', `“repeat” now also offers ${printCounts(lacking)}, which the stored solution uses.`);
  return { ...task, counts: [...counts, ...lacking].sort((a, b) => a - b) };
}

function makeRoomFor(level: Task, solution: Program, report: Report): Task {
  const task = releaseLocks(
    level,
    (start) => keepsLocks({ ...level, start }, solution),
    'the stored solution does not keep it',
    report,
  );
  const offering = withBlocksOf(task, solution, report);
  const limits = { ...task.limits };
  for (const limit of limitsOf(offering)) {
    const needed = countMatching(solution, limit);
    if (needed <= limit.most) continue;
    report(
      'changed',
      `The limit of ${limit.most} on “${limit.name}” was raised to the ${needed} that the stored solution uses.`,
    );
    limits[limit.name] = needed;
  }
  return keepRequiredOf(
    { ...offering, limits, solutions: [solution] },
    'the stored solution lacks it',
    report,
  );
}

function withBlocksOf(task: Task, solution: Program, report: Report): Task {
  const { world } = task;
  const exceeded = limitsOf(task).filter(
    (limit) => !(limit.name in task.limits) && countMatching(solution, limit) > limit.most,
  );
  const wanted = listBlocks(solution)
    .filter(({ block }) => exceeded.some((limit) => limit.matches(block)))
    .flatMap(
      ({ block }) => narrowestOffer(world, choiceOf(block))?.choices ?? choicesIn(world, choiceOf(block)),
    );
  const toolbox = joinChoices(world, [...task.toolbox, ...wanted]);
  for (const name of joinChoices(world, wanted))
    report('changed', `“${name}” was added to the toolbox, because the stored solution uses it.`);
  return { ...task, toolbox };
}

/** Leaves off each required block that the task's solution does not have. */
function keepRequiredOf(task: Task, reason: string, report: Report): Task {
  const requiredBlocks = task.requiredBlocks.filter((names) => {
    const isUsed = !findUnmetRequirement({ ...task, requiredBlocks: [names] }, task.solutions[0]);
    if (!isUsed) report('left out', `The required ${quoteNames(names, ' or ')}, because ${reason}.`);
    return isUsed;
  });
  return { ...task, requiredBlocks };
}

/** Start code that wins, or a stored solution with one slip mended, shows what the author meant better than the shortest program. */
function findIntended(task: Task, stored: Program): Program | undefined {
  if (task.world === DEFAULT_WORLD) return undefined;
  const mended = stored.length > 0 ? legalEdits(task, stored).map(({ next }) => next) : [];
  return [...mended, task.start]
    .filter((program) => program.length > 0 && sizeOf(program) <= (task.idealBlocks ?? Infinity))
    .find((program) => wins(task, program) && keepsRules(task, program));
}

function findSolution(level: Task, report: Report): Program | undefined {
  const { solutions, obstacle } = solveTask(level, SOLVING);
  if (solutions.length > 0) return solutions[0];
  const start = obstacle?.field === 'start' ? withoutLocks(level.start) : level.start;
  const canLoosen = start !== level.start || level.requiredBlocks.length > 0;
  const [solution] = canLoosen ? solveTask({ ...level, start, requiredBlocks: [] }, SOLVING).solutions : [];
  if (!solution) report('problem', obstacle?.message ?? 'No solution was found.');
  return solution;
}

function withFoundSolution(level: Task, stored: Program, report: Report): Task {
  const solution = findIntended(level, stored) ?? findSolution(level, report);
  if (!solution) return level;
  report('assumed', `The level has no working solution, so Clew found one: “${printProgram(solution)}”.`);
  const task = releaseLocks(
    level,
    (start) => keepsLocks({ ...level, start }, solution),
    'no solution was found that keeps it',
    report,
  );
  return keepRequiredOf(
    { ...task, solutions: [withoutLocks(solution)] },
    'no solution was found that has it',
    report,
  );
}

/** Puts the start code's locks back one at a time, and leaves off each that makes it unacceptable. */
function releaseLocks(
  task: Task,
  isAcceptable: (start: Program) => boolean,
  reason: string,
  report: Report,
): Task {
  if (isAcceptable(task.start)) return task;
  let start = withoutLocks(task.start);
  for (const { block, path } of listBlocks(task.start)) {
    const released = (block.locks ?? []).filter((lock) => {
      const now = blockAt(start, path) as Block;
      const relocked = splice(start, path, 1, [{ ...now, locks: [...(now.locks ?? []), lock] }]);
      if (!isAcceptable(relocked)) return true;
      start = relocked;
      return false;
    });
    if (released.length === 0) continue;
    const freedoms = released.map((lock) => FREEDOMS[lock]).join(' and ');
    report('changed', `“${headText(block)}” in the start code can now be ${freedoms}, because ${reason}.`);
  }
  return { ...task, start };
}
