import { isSameHead } from '../language/blocks';
import { isDefinition } from '../language/functions';
import { isSameBlock, isSameProgram, type Block, type Program } from '../language/program';

const isAlike = (a: Block | undefined, b: Block | undefined): boolean =>
  a !== undefined && b !== undefined && isSameHead(a, b);

/** The program with its first difference from `right` put right. Done again and again, it gives `right`. */
export function mendFirstFault(program: Program, right: Program): Program {
  const at = program.findIndex((block, index) => !right[index] || !isSameBlock(block, right[index]));
  if (at < 0) return [...program, ...right.slice(program.length, program.length + 1)];
  const [block, wanted] = [program[at], right.at(at)];
  if (!wanted) return program.slice(0, at);
  if (isAlike(block, wanted)) {
    const index = block.bodies.findIndex((body, other) => !isSameProgram(body, wanted.bodies[other]));
    const body = mendFirstFault(block.bodies[index], wanted.bodies[index]);
    return program.with(at, { ...block, bodies: block.bodies.with(index, body) });
  }
  const surplus = program.length - right.length;
  if (surplus > 0 && isAlike(program[at + 1], wanted)) return program.toSpliced(at, 1);
  if (surplus < 0 && isAlike(block, right[at + 1])) return program.toSpliced(at, 0, wanted);
  const isSameShape =
    block.bodies.length === wanted.bodies.length && isDefinition(block) === isDefinition(wanted);
  if (isSameShape) return program.with(at, { ...block, type: wanted.type, field: wanted.field });
  // A loop or a function takes the place of the blocks that it stands for.
  return program.toSpliced(at, Math.max(0, surplus + 1), wanted);
}
