import { BLOCKS, UNSET, type BlockType, type Head } from '../../language/blocks';
import { testOf } from '../../language/tests';

/** Blockly Games' names are a subset of Code.org's. */
export type Dialect = 'clew' | 'code.org';

export const WHEN_RUN: Readonly<Record<Dialect, string>> = { clew: 'clew_when_run', 'code.org': 'when_run' };
export const COMMENT = 'comment';
/** The statement inputs, by body index, of every block but Blockly's own function. */
export const BODY_INPUTS = ['DO', 'ELSE'] as const;
/** The field of Clew's own blocks. Its value is a choice, a count, a sensor or a name: `left`, `4`, `at flower`, `?`. */
export const CLEW_FIELD = 'VALUE';
/** The further fields of a test that compares an amount. */
export const CLEW_COMPARISON = 'OP';
export const CLEW_NUMBER = 'NUMBER';

/** Blockly's standard repeat has no field: its count is a number block in a socket. */
export const SOCKET_REPEAT = 'controls_repeat_ext';
export const NUMBER_BLOCK = { type: 'math_number', field: 'NUM' } as const;
export const DROPDOWN_REPEAT = 'controls_repeat_dropdown';

/** Blockly's standard functions. A call has the function's name in its mutation. */
export const PROCEDURE = {
  definition: 'procedures_defnoreturn',
  call: 'procedures_callnoreturn',
  field: 'NAME',
  body: 'STACK',
} as const;

/** `if else` is `clew_if_else`. */
export function clewBlockName(type: BlockType): string {
  return `clew_${type.replaceAll(' ', '_')}`;
}

export function clewFields({ type, field }: Head): Record<string, string> {
  if (field === null) return {};
  const test = BLOCKS[type].fields === 'test' ? testOf(field) : undefined;
  if (!test?.comparison) return { [CLEW_FIELD]: String(field) };
  const { sensor, comparison, number = UNSET } = test;
  return { [CLEW_FIELD]: sensor.name, [CLEW_COMPARISON]: comparison, [CLEW_NUMBER]: String(number) };
}

export function bodyInputsOf(blocklyType: string): readonly ('DO' | 'ELSE' | 'STACK')[] {
  return blocklyType === PROCEDURE.definition ? [PROCEDURE.body] : BODY_INPUTS;
}

export function isWhenRun(type: string): boolean {
  return Object.values(WHEN_RUN).includes(type);
}
