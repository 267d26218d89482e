import { InputError } from '../../errors';
import { quote } from '../../quote';
import { refuseLackingFeatures } from './features';
import { BODY_INPUTS, CLEW_FIELD, NUMBER_BLOCK, clewBlockName } from './names';
import { PATHS } from './spellings';
import type { SavedBlock, Stack } from './stack';

// Blockly's standard blocks take numbers and tests from blocks in sockets. In Clew those are fields.

const SUM_BLOCK = 'math_arithmetic';
const PATH_TEST = 'maze_isPath';
const OPERATIONS = new Map<string, (a: number, b: number) => number>([
  ['ADD', (a, b) => a + b],
  ['MINUS', (a, b) => a - b],
  ['MULTIPLY', (a, b) => a * b],
  ['DIVIDE', (a, b) => a / b],
  ['POWER', (a, b) => a ** b],
]);

/** Whether a block only gives a value to another. */
export function isValueBlock({ type }: SavedBlock): boolean {
  return type.startsWith(NUMBER_BLOCK.type) || type === SUM_BLOCK || type === PATH_TEST;
}

/** The number in a socket, as text. A sum is worked out, and has no number while a part of it has none. */
export function pluggedNumber([block]: Stack = []): string | undefined {
  if (!block || block.isDisabled) return undefined;
  refuseLackingFeatures([block], 'The program');
  if (block.type.startsWith(NUMBER_BLOCK.type)) return block.fields.get(NUMBER_BLOCK.field) ?? '0';
  const operation = OPERATIONS.get(block.fields.get('OP')?.trim() ?? 'ADD');
  if (block.type !== SUM_BLOCK || !operation) return block.type;
  const [a, b] = ['A', 'B'].map((name) => Number(pluggedNumber(block.inputs.get(name)) ?? 0));
  return Number.isNaN(a + b) ? '?' : String(operation(a, b));
}

/** Blockly's standard `if` and `while` as Clew's own, with the test in a field. Any other block stays as it is. */
export function withTestAsField(block: SavedBlock): SavedBlock {
  const { type, fields, inputs } = block;
  const isBranch = type === 'controls_if' || type === 'controls_ifelse';
  if (!isBranch && type !== 'controls_whileUntil') return block;
  const socket = isBranch ? 'IF0' : 'BOOL';
  const loop = fields.get('MODE')?.trim() === 'UNTIL' ? 'until' : 'while';
  const branch = inputs.has('ELSE') || type === 'controls_ifelse' ? 'if else' : 'if';
  const bodies = [...inputs].filter(([name]) => name !== socket);
  return {
    ...block,
    type: clewBlockName(isBranch ? branch : loop),
    fields: new Map([[CLEW_FIELD, pluggedTest(inputs.get(socket))]]),
    inputs: new Map(bodies.map(([name, body]) => [name === 'DO0' ? BODY_INPUTS[0] : name, body])),
  };
}

function pluggedTest([block]: Stack = []): string {
  if (!block || block.isDisabled) return '?';
  if (block.type !== PATH_TEST) throw new InputError(`${quote(block.type)} is not a block of this task.`);
  const typed = block.fields.get('DIR')?.trim() ?? Object.keys(PATHS)[0];
  return Object.entries(PATHS).find(([value]) => value === typed)?.[1] ?? typed;
}
