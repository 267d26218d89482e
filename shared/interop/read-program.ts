import { InputError } from '../errors';
import { LIMITS } from '../limits';
import { parseProgram } from '../language/parse';
import { listBlocks, type Program } from '../language/program';
import type { Playfield, Rules } from '../language/run';
import { refuseForeignBlocks } from '../task/task';
import type { World } from '../world/world';
import { stacksFromJson } from './blockly/json';
import { spellingsFor } from './blockly/spellings';
import type { Stack } from './blockly/stack';
import { programFromStacks, type ReadProgram } from './blockly/workspace';
import { stackFromXml, stacksFromXml } from './blockly/xml';
import { parseJson } from '../json';
import { quote } from '../quote';
import { readXml } from './xml';

export { toBlocklyJson } from './blockly/json';
export type { Note, ReadProgram } from './blockly/workspace';

/** Reads program text, Blockly XML, or Blockly JSON as text or as an object. Blocks keep their ids and locks. */
export function readProgram(input: string | object, rules: Rules, world?: World): ReadProgram {
  const stacks = readStacks(input);
  if (stacks) return programFromStacks(stacks, rules, world);
  return { program: parseProgram(input as string), notes: [] };
}

/** For a run alone. It also takes the blocks of one world that Code.org runs in all, with their own meaning. */
export function readProgramToRun(input: string | object, { rules, world }: Playfield): Program {
  const stacks = readStacks(input);
  if (!stacks) return refuseForeignBlocks({ world }, parseProgram(input as string));
  const { program } = programFromStacks(stacks, rules);
  const own = listBlocks(program)
    .filter(
      ({ block }) => !(world.codeOrg && spellingsFor(block).some(({ isInEveryWorld }) => isInEveryWorld)),
    )
    .map(({ block }) => ({ ...block, bodies: [] }));
  refuseForeignBlocks({ world }, own);
  return program;
}

/** Undefined for program text. */
export function readStacks(input: string | object): Stack[] | undefined {
  if (typeof input !== 'string') return stacksFromJson(input);
  if (input.length > LIMITS.fileBytes) throw new InputError('The program is longer than the limit of 5 MB.');
  const text = input.trimStart();
  if (/^[{[]/.test(text)) return stacksFromJson(parseJson(text));
  if (!text.startsWith('<')) return undefined;
  const root = readXml(text);
  if (root.name === 'xml') return stacksFromXml(root);
  if (root.name === 'block') return [stackFromXml(root)];
  throw new InputError(`This is not a Blockly workspace: its root is ${quote(root.name)}, not “xml”.`);
}
