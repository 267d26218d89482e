import { idealSize, limitOf, type Task } from '../task/task';
import { blockTypesOf, isBranch, isLoop, type Head } from '../language/blocks';
import { nameOfHead } from '../language/block-names';
import { conceptsOf, type Concept } from '../language/concepts';
import { isCall } from '../language/functions';
import { printProgram } from '../language/print';
import { listBlocks, sizeOf, type Program } from '../language/program';
import { describeRequirement } from '../solver/describe';
import { findWinner } from '../solver/query';
import { countBlocks, quoteProgram, type Finding, type Listed } from './finding';

interface Lesson {
  readonly concept: Concept;
  readonly nested?: Concept;
  readonly isBlock: (head: Head) => boolean;
}

const LESSONS: readonly Lesson[] = [
  { concept: 'loop', nested: 'nested loop', isBlock: isLoop },
  { concept: 'condition', nested: 'nested condition', isBlock: isBranch },
  { concept: 'function', isBlock: isCall },
];

/** Looks for programs that count as solved but are shorter than the author's, or skip what they teach. */
export function checkShortcuts(task: Task, listed: readonly Listed[]): Finding[] {
  const ownSize = Math.min(...task.solutions.map(sizeOf));
  const shortcuts = LESSONS.flatMap((lesson) => findShortcut(task, listed, lesson, ownSize));
  // Where none is listed, the solver's own stands in, and a longer search than this has found none shorter.
  const best = listed.length > 0 ? findWinner(task, { largest: ownSize - 1 }).program : undefined;
  if (!best || shortcuts.some(({ example }) => example === printProgram(best))) return shortcuts;
  const message = `A shorter program also works: ${quoteProgram(best)} has ${countBlocks(sizeOf(best))}, and your shortest has ${ownSize}.`;
  const example = printProgram(best);
  return [
    ...shortcuts,
    { severity: 'warning', code: 'shorter-solution', message, field: 'solutions', example },
  ];
}

/** A task teaches what all of its listed solutions use; with none listed, what its toolbox offers. */
function findShortcut(task: Task, listed: readonly Listed[], lesson: Lesson, ownSize: number): Finding[] {
  const { concept, nested, isBlock } = lesson;
  const allUse = (used: Concept): boolean => listed.every(({ program }) => conceptsOf(program).has(used));
  const isOffered = blockTypesOf(task.world).some(
    (type) => isBlock({ type, field: null }) && limitOf(task, type) > 0,
  );
  if (!isOffered || !allUse(concept)) return [];
  const uses = listed.map(({ program }) => listBlocks(program).filter(({ block }) => isBlock(block)));
  const findWithout = (
    without: Concept | string[],
    largest: number,
    path = uses.at(0)?.[0].path,
  ): Finding[] => {
    const { program } = findWinner(task, { largest, without });
    return program ? [{ ...toShortcut(task, listed, without, program), ...(path && { path }) }] : [];
  };

  const withoutAny = findWithout(concept, idealSize(task));
  if (withoutAny.length > 0 || listed.length === 0) return withoutAny;
  const withoutNesting = nested && allUse(nested) ? findWithout(nested, idealSize(task)) : [];
  if (withoutNesting.length > 0 || concept !== 'loop') return withoutNesting;
  // One kind of loop in place of another matters only where it also saves blocks.
  return uses[0].flatMap(({ block, path }, index) => {
    const isAlike = (other: { block: Head }): boolean => other.block.type === block.type;
    if (uses[0].findIndex(isAlike) < index || !uses.every((blocks) => blocks.some(isAlike))) return [];
    const hasOneTest =
      task.toolbox.filter((name) => name.startsWith(block.type)).join() === nameOfHead(block);
    return findWithout([hasOneTest ? nameOfHead(block) : block.type], ownSize - 1, path);
  });
}

function toShortcut(
  task: Task,
  listed: readonly Listed[],
  without: Concept | string[],
  program: Program,
): Finding {
  const size = sizeOf(program);
  const remedies = [
    'change the grid',
    without === 'condition' && 'add a grid',
    task.solutions.some((solution) => sizeOf(solution) < size)
      ? `set the ideal below ${size}`
      : 'limit a block',
    `require ${describeRequirement(without)}`,
  ].filter((remedy) => remedy !== false);
  return {
    severity: 'warning',
    code: 'shortcut',
    message: `A learner can solve this without ${describeRequirement(without)}: ${quoteProgram(program)} has ${countBlocks(size)} and counts as solved. To prevent it, ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(remedies)}.`,
    ...(listed[0]?.place ?? { field: 'toolbox' }),
    example: printProgram(program),
  };
}
