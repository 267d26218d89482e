import { isBranch, isLoop } from './blocks';
import { findDefinition, isCall, mainOf } from './functions';
import type { Program } from './program';

export const CONCEPTS = ['loop', 'nested loop', 'condition', 'nested condition', 'function'] as const;
export type Concept = (typeof CONCEPTS)[number];

/** The ideas that a program uses. A function counts where it is called, and so does all that it holds. */
export function conceptsOf(program: Program): Set<Concept> {
  const found = new Set<Concept>();
  const visited = new Set<string>();
  const visit = (blocks: Program, inLoop: boolean, inBranch: boolean): void => {
    for (const block of blocks) {
      if (isLoop(block)) found.add('loop').add(inLoop ? 'nested loop' : 'loop');
      if (isBranch(block)) found.add('condition').add(inBranch ? 'nested condition' : 'condition');
      for (const body of block.bodies) visit(body, inLoop || isLoop(block), inBranch || isBranch(block));
      const called = isCall(block) ? findDefinition(program, block.field) : -1;
      if (called < 0) continue;
      found.add('function');
      const call = `${called} ${inLoop} ${inBranch}`;
      if (visited.has(call)) continue;
      visited.add(call);
      visit(program[called].bodies[0], inLoop, inBranch);
    }
  };
  visit(mainOf(program), false, false);
  return found;
}
