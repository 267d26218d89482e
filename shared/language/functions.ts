import { InputError } from '../errors';
import { quote } from '../quote';
import { LIMITS } from '../limits';
import type { Field, Head } from './blocks';
import type { Block, Program } from './program';

// A program's functions are its first blocks, in the order of their names. The main program follows them.

export const isDefinition = ({ type }: Head): boolean => type === 'function';
export const isCall = ({ type }: Head): boolean => type === 'call';

/** Where the main program begins. */
export function countDefinitions(program: Program): number {
  let count = 0;
  while (count < program.length && isDefinition(program[count])) count++;
  return count;
}

export const definitionsOf = (program: Program): Program => program.slice(0, countDefinitions(program));
export const mainOf = (program: Program): Program => program.slice(countDefinitions(program));

/** The index of the function of this name, or -1. */
export function findDefinition(program: Program, name: Field): number {
  for (let index = 0; index < program.length && isDefinition(program[index]); index++)
    if (program[index].field === name) return index;
  return -1;
}

/** Where a new function of this name belongs. */
export function placeForDefinition(program: Program, name: Field): number {
  return definitionsOf(program).filter(({ field }) => String(field) < String(name)).length;
}

/** Counts the calls of one function, or of any. */
export function countCalls(program: Program, name?: Field): number {
  let count = 0;
  for (const block of program) {
    if (isCall(block) && (name === undefined || block.field === name)) count++;
    for (const body of block.bodies) count += countCalls(body, name);
  }
  return count;
}

/** Every function name in the program, whether it is defined or only called. */
export function functionNames(program: Program, names = new Set<Field>()): Set<Field> {
  for (const block of program) {
    if (isDefinition(block) || isCall(block)) names.add(block.field);
    for (const body of block.bodies) functionNames(body, names);
  }
  return names;
}

/** A name as program text can hold it. Letter case does not tell names apart, as in Blockly. */
export function tidyFunctionName(typed: string): string {
  const name = typed
    .toLowerCase()
    .replace(/[\s{};]+/g, ' ')
    .trim();
  if (name.length > LIMITS.functionName) {
    throw new InputError(
      `The name ${quote(name)} is longer than the limit of ${LIMITS.functionName} characters.`,
    );
  }
  return name || 'unnamed';
}

export function renameFunctions(program: Program, nameFor: (name: Field) => Field): Program {
  const rename = (blocks: Program): Program =>
    blocks.map((block) => ({
      ...block,
      field: isDefinition(block) || isCall(block) ? nameFor(block.field) : block.field,
      bodies: block.bodies.map(rename),
    }));
  const renamed = rename(program);
  const byName = (a: Block, b: Block): number => (String(a.field) < String(b.field) ? -1 : 1);
  return [...renamed.filter(isDefinition).sort(byName), ...renamed.filter((block) => !isDefinition(block))];
}

/** For readers: makes a program of top-level blocks in any order, whose calls may space a name differently. */
export function gatherFunctions(blocks: Program): Program {
  if (functionNames(blocks).size === 0) return blocks;
  const lettersOf = (name: Field): string => String(name).replaceAll(' ', '');
  const names = new Map<string, Field>();
  for (const { field } of blocks.filter(isDefinition)) {
    if (names.has(lettersOf(field)))
      throw new InputError(`Two functions have the name ${quote(String(field))}.`);
    names.set(lettersOf(field), field);
  }
  return renameFunctions(blocks, (name) => names.get(lettersOf(name)) ?? name);
}
