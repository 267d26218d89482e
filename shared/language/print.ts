import { headText } from './blocks';
import { LOCKS, type Block, type Program } from './program';

/** The words in front of a block that say its locks. */
export function lockPrefix({ locks }: Block): string {
  return locks === undefined ? '' : locks.length === LOCKS.length ? 'locked ' : `${locks.join(' ')} `;
}

/** The canonical one-line text, which also serves as a program's key. */
export function printProgram(program: Program, showLocks = false): string {
  let text = '';
  for (const block of program) {
    if (text !== '') text += '; ';
    if (showLocks) text += lockPrefix(block);
    text += headText(block);
    for (let index = 0; index < block.bodies.length; index++) {
      const body = block.bodies[index];
      if (index > 0) text += ' else';
      text += body.length === 0 ? ' { }' : ` { ${printProgram(body, showLocks)} }`;
    }
  }
  return text;
}

/** One of each, in the order in which they first come. */
export function distinctPrograms(programs: readonly Program[]): Program[] {
  return [...new Map(programs.map((program) => [printProgram(program), program])).values()];
}
