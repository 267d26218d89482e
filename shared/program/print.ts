import { headText } from './blocks';
import type { Program } from './program';

/** The canonical one-line text, which also serves as a program's key. */
export function printProgram(program: Program, showLocks = false): string {
  let text = '';
  for (const block of program) {
    if (text !== '') text += '; ';
    if (showLocks && block.locked) text += 'locked ';
    text += headText(block);
    for (let index = 0; index < block.bodies.length; index++) {
      const body = block.bodies[index];
      if (index > 0) text += ' else';
      text += body.length === 0 ? ' { }' : ` { ${printProgram(body, showLocks)} }`;
    }
  }
  return text;
}
