import { isBranch, isLoop, type Head } from './blocks';
import { findDefinition, isCall, mainOf } from './functions';
import type { Program } from './program';

export const CONCEPTS = ['loop', 'nested loop', 'condition', 'nested condition', 'function'] as const;
export type Concept = (typeof CONCEPTS)[number];

/** The ideas that a program uses. A function counts where it is called, and so does all that it holds. */
export function conceptsOf(program: Program): Set<Concept> {
  const found = new Set<Concept>();
  const visited = new Set<string>();
  const note = (
    block: Head,
    is: typeof isLoop,
    concept: 'loop' | 'condition',
    isWithin: boolean,
  ): boolean => {
    if (is(block)) found.add(concept).add(isWithin ? `nested ${concept}` : concept);
    return isWithin || is(block);
  };
  const visit = (blocks: Program, inLoop: boolean, inBranch: boolean): void => {
    for (const block of blocks) {
      const within = [
        note(block, isLoop, 'loop', inLoop),
        note(block, isBranch, 'condition', inBranch),
      ] as const;
      const called = isCall(block) ? findDefinition(program, block.field) : -1;
      if (called >= 0) found.add('function');
      const isNew = called >= 0 && visited.size < visited.add(`${called} ${within.join()}`).size;
      for (const body of isNew ? program[called].bodies : block.bodies) visit(body, ...within);
    }
  };
  visit(mainOf(program), false, false);
  return found;
}
