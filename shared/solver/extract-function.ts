import {
  countCalls,
  definitionsOf,
  findDefinition,
  gatherFunctions,
  isCall,
  isDefinition,
  mainOf,
} from '../language/functions';
import type { Field } from '../language/blocks';
import { printProgram } from '../language/print';
import { hasLock, isSameProgram, makeBlock, sizeOf, type Program } from '../language/program';
import type { Task } from '../task/task';

/** The longest sequence of blocks that is tried as a function's body. */
const LONGEST_BODY = 16;

/** Makes `body` the function of this name, and puts a call in place of each copy. Calls of the old one are written out. */
export function extractFunction(program: Program, body: Program, name: Field): Program {
  const replace = (blocks: Program): Program => {
    const result = [];
    for (let index = 0; index < blocks.length; index++) {
      const isCopy = isSameProgram(blocks.slice(index, index + body.length), body);
      result.push(
        isCopy ? makeBlock('call', name) : { ...blocks[index], bodies: blocks[index].bodies.map(replace) },
      );
      if (isCopy) index += body.length - 1;
    }
    return result;
  };
  const rest = inlineFunction(program, name);
  return gatherFunctions([
    makeBlock('function', name, body),
    ...definitionsOf(rest),
    ...replace(mainOf(rest)),
  ]);
}

/** The program without the function, whose blocks take the place of each call. */
export function inlineFunction(program: Program, name: Field): Program {
  const index = findDefinition(program, name);
  if (index < 0) return program;
  const expand = (blocks: Program): Program =>
    blocks.flatMap((block) =>
      isCall(block) && block.field === name
        ? program[index].bodies[0]
        : { ...block, bodies: block.bodies.map(expand) },
    );
  return expand(program.toSpliced(index, 1));
}

/** The few ways to put part of the main program into a function that save the most blocks. */
export function bestExtractions(program: Program, name: Field, most: number): Program[] {
  const runs = new Map<string, { body: Program; copies: number }>();
  const note = (blocks: Program): void => {
    const texts = blocks.map((block) => printProgram([block]));
    const ends = new Map<string, number>();
    for (let from = 0; from < blocks.length; from++) {
      blocks[from].bodies.forEach(note);
      for (let to = from + 1; to <= Math.min(blocks.length, from + LONGEST_BODY); to++) {
        const key = texts.slice(from, to).join(';');
        if (from < (ends.get(key) ?? 0)) continue;
        ends.set(key, to);
        const run = runs.get(key) ?? { body: blocks.slice(from, to), copies: 0 };
        runs.set(key, { ...run, copies: run.copies + 1 });
      }
    }
  };
  note(mainOf(program));
  return [...runs.values()]
    .filter(({ body }) => countCalls(body) === 0)
    .map(({ body, copies }) => ({ body, saving: (copies - 1) * (sizeOf(body) - 1) + sizeOf(body) / 1000 }))
    .sort((a, b) => b.saving - a.saving)
    .slice(0, most)
    .map(({ body }) => extractFunction(program, body, name));
}

/** Without the functions that nothing calls, unless a learner cannot delete them. */
export function dropUncalledFunctions({ start }: Task, program: Program): Program {
  const mustStay = (name: Field): boolean =>
    definitionsOf(start).some((block) => block.field === name && hasLock(block, 'undeletable'));
  return program.filter(
    (block) => !isDefinition(block) || countCalls(program, block.field) > 0 || mustStay(block.field),
  );
}
