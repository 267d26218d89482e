import { idealSize, type Task } from '../task/task';
import { limitOf } from '../task/toolbox';
import { isLoop } from '../language/blocks';
import { nameOfHead } from '../language/block-names';
import { conceptsOf, type Concept } from '../language/concepts';
import { printProgram } from '../language/print';
import { countOf, listBlocks, sizeOf, type Path } from '../language/program';
import { describeRequirement } from '../solver/describe';
import { CONCEPT_NEEDS, typesFor } from '../solver/needs';
import { findWinner } from '../solver/query';
import { countBlocks, quoteProgram, type Finding, type Listed } from './finding';

const NESTED: Readonly<Partial<Record<Concept, Concept>>> = {
  loop: 'nested loop',
  condition: 'nested condition',
};

/** Looks for programs that count as solved but are shorter than the author's, or skip what they teach. */
export function checkShortcuts(task: Task, listed: readonly Listed[]): Finding[] {
  const ownSize = Math.min(...task.solutions.map(sizeOf));
  // Where none is listed, the solver's own stands in, and a longer search than this has found none shorter.
  const shorter = listed.length > 0 ? findWinner(task, { largest: ownSize - 1 }).program : undefined;
  const [withoutLoop, ...others] = (['loop', 'condition', 'function'] as const).map((concept) =>
    checkConcept(task, listed, concept),
  );
  const ofLoops =
    shorter && withoutLoop.length === 0 ? checkLoopTypes(task, listed, ownSize - 1) : withoutLoop;
  const shortcuts = [...ofLoops, ...others.flat()];
  if (!shorter) return shortcuts;
  const example = printProgram(shorter);
  if (shortcuts.some((shortcut) => shortcut.example === example)) return shortcuts;
  const message = `A shorter program also works: ${quoteProgram(shorter)} has ${countBlocks(sizeOf(shorter))}, and your shortest has ${ownSize}.`;
  return [
    ...shortcuts,
    { severity: 'warning', code: 'shorter-solution', message, field: 'solutions', example },
  ];
}

/** A task teaches what all of its listed solutions use; with none listed, what its toolbox offers. */
function checkConcept(task: Task, listed: readonly Listed[], concept: Concept): Finding[] {
  const allUse = (used: Concept): boolean => listed.every(({ program }) => conceptsOf(program).has(used));
  if (!allUse(concept) || typesFor(task, concept).every((type) => limitOf(task, type) === 0)) return [];
  const first = listBlocks(listed.at(0)?.program ?? []).find(({ block }) =>
    CONCEPT_NEEDS[concept].matches(block),
  );
  const found = findWithout(task, listed, concept, idealSize(task), first?.path);
  const nested = NESTED[concept];
  return found.length === 0 && listed.length > 0 && nested && allUse(nested)
    ? findWithout(task, listed, nested, idealSize(task), first?.path)
    : found;
}

/** One kind of loop in place of another matters only where it also saves blocks. */
function checkLoopTypes(task: Task, listed: readonly Listed[], largest: number): Finding[] {
  const loops = listBlocks(listed[0].program).filter(({ block }) => isLoop(block));
  return loops.flatMap(({ block, path }, index) => {
    const isFirst = loops.findIndex((other) => other.block.type === block.type) === index;
    if (!isFirst || listed.some(({ program }) => countOf(program, block.type) === 0)) return [];
    const hasOneTest =
      task.toolbox.filter((name) => name.startsWith(block.type)).join() === nameOfHead(block);
    return findWithout(task, listed, [hasOneTest ? nameOfHead(block) : block.type], largest, path);
  });
}

function findWithout(
  task: Task,
  listed: readonly Listed[],
  without: Concept | string[],
  largest: number,
  path: Path | undefined,
): Finding[] {
  const { program } = findWinner(task, { largest, without });
  if (!program) return [];
  const size = sizeOf(program);
  const remedies = [
    'change the grid',
    without === 'condition' && 'add a grid',
    task.solutions.some((solution) => sizeOf(solution) < size)
      ? `set the ideal below ${size}`
      : 'limit a block',
    `require ${describeRequirement(without)}`,
  ].filter((remedy) => remedy !== false);
  return [
    {
      severity: 'warning',
      code: 'shortcut',
      message: `A learner can solve this without ${describeRequirement(without)}: ${quoteProgram(program)} has ${countBlocks(size)} and counts as solved. To prevent it, ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(remedies)}.`,
      ...(listed[0]?.place ?? { field: 'toolbox' }),
      example: printProgram(program),
      ...(path && { path }),
    },
  ];
}
