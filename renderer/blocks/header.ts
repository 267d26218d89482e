import * as Blockly from 'blockly/core';
import { CLEW_COMPARISON, CLEW_FIELD, CLEW_NUMBER } from '../../shared/interop/blockly/names';
import { BLOCKS, UNSET, isBranch, type BlockType, type Field } from '../../shared/language/blocks';
import { COMPARISONS, testOf } from '../../shared/language/tests';
import { LIMITS } from '../../shared/limits';
import { say, type MessageKey, type Messages } from '../../shared/wording/catalogue';
import { CHOICE } from '../../shared/wording/message';
import { choiceWords, isPathBranch, topWords } from '../../shared/wording/names';
import { withoutEvents } from './events';
import { ChoiceField, CountField } from './fields';
import { NameField, definitionsIn, nameOn } from './functions';
import { FIRST_COMPARISON, choicesOf, isFixedComparison } from './toolbox';
import { mainWorkspaceOf, messagesOf, optionsOf } from './options';

export const HEADER_INPUT = 'HEADER';

const ARROWS: Messages = { 'turn left': '↺', 'turn right': '↻' };
const COMPARISON_KEYS = { '=': 'block.equal', '<': 'block.less', '>': 'block.more' } as const;

/** The top row of a block: its words, and the fields among them. */
export function drawHeader(block: Blockly.BlockSvg, type: BlockType): void {
  const header = block.appendDummyInput(HEADER_INPUT);
  const { fields } = BLOCKS[type];
  const choices = choicesOf(optionsOf(block), type);
  const key: MessageKey = hasWholeTests(block, type) ? 'block.if test' : `block.${type}`;
  const [before, after = ''] = say(messagesOf(block), key).split(CHOICE);
  const lead = new Blockly.FieldLabel(before.trim());

  header.appendField(lead);
  if (type === 'function') header.appendField(new NameField(block) as Blockly.Field, CLEW_FIELD);
  else if (fields === 'count' && choices.length === 0) header.appendField(numberField(block), CLEW_FIELD);
  else if (fields[0] !== null) header.appendField(dropdown(block, type), CLEW_FIELD);
  if (fields === 'test') addComparison(block, header);
  if (after.trim()) header.appendField(after.trim());
  if (fields === 'test' || (typeof fields !== 'string' && fields[0] !== null))
    followChoice(block, type, header, choices);
}

/** Where every test looks for a path, a branch reads “if path [left]”, and elsewhere “if [path left]”. */
function hasWholeTests(block: Blockly.BlockSvg, type: BlockType): boolean {
  const { sensors } = optionsOf(block).world;
  return isBranch({ type }) && sensors.some(({ name }) => !isPathBranch({ type, field: name }));
}

function numberField(block: Blockly.BlockSvg): Blockly.Field {
  const refusal = say(messagesOf(block), 'player.countRange', { most: LIMITS.repeatCount });
  return new CountField(refusal) as Blockly.Field;
}

function dropdown(block: Blockly.BlockSvg, type: BlockType): Blockly.Field {
  const messages = messagesOf(block);
  const { fields } = BLOCKS[type];
  const optionFor = (value: string): Blockly.MenuOption => {
    const isWholeTest =
      fields === 'test' && (hasWholeTests(block, type) || !isPathBranch({ type, field: value }));
    const words =
      isWholeTest && value !== UNSET
        ? say(messages, `test.${value}`)
        : choiceWords(messages, { type, field: value });
    const arrow = ARROWS[`${type} ${value}`];
    return [arrow ? `${words} ${arrow}` : words, value, words];
  };
  const listValues = (): string[] => {
    const functions = fields === 'name' ? definitionsIn(mainWorkspaceOf(block)).map(nameOn) : [];
    const choices = choicesOf(optionsOf(block), type, functions);
    if (fields !== 'test') return choices.map(String);
    return choices.flatMap((field) => (isFixedComparison(field) ? [] : (testOf(field)?.sensor.name ?? [])));
  };
  return new ChoiceField(listValues, optionFor) as Blockly.Field;
}

function addComparison(block: Blockly.BlockSvg, header: Blockly.Input): void {
  // After this mark a sign is drawn mirrored, so that it still opens towards the larger side.
  const mark = block.RTL ? '\u200F' : '';
  const sign = new Blockly.FieldDropdown(
    COMPARISONS.map((one) => [mark + one, one, say(messagesOf(block), COMPARISON_KEYS[one])]),
  );
  const number = numberField(block);
  sign.setValue(FIRST_COMPARISON.comparison);
  number.setValue(String(FIRST_COMPARISON.number));
  header.appendField(sign, CLEW_COMPARISON).appendField(number, CLEW_NUMBER);
}

/**
 * Shows the parts that the choice needs: a comparison only for an amount, and plain words in place of all else
 * where the task leaves nothing to choose.
 */
function followChoice(
  block: Blockly.BlockSvg,
  type: BlockType,
  header: Blockly.Input,
  choices: readonly Field[],
): void {
  const [lead, ...parts] = header.fieldRow;
  const usualLead = lead.getText();
  const listed = choices.filter((field) => !isFixedComparison(field));
  const isSettled = (field: Field): boolean =>
    isFixedComparison(field)
      ? choices.includes(field) && !listed.some((other) => testOf(other)?.sensor === testOf(field)?.sensor)
      : listed.length === 1 && listed[0] === field && !testOf(field)?.comparison;

  const update = (changed?: string, value?: string): undefined => {
    const [choice, sign, number] = [CLEW_FIELD, CLEW_COMPARISON, CLEW_NUMBER].map((name) =>
      name === changed ? value : (block.getFieldValue(name) as string),
    );
    const comparison = `${choice} ${sign} ${number}`;
    const isAmount = testOf(comparison) !== undefined;
    const field = isAmount ? comparison : String(choice);
    const isPlain = isSettled(field);
    withoutEvents(() => lead.setValue(isPlain ? topWords(messagesOf(block), { type, field }) : usualLead));
    for (const part of parts)
      part.setVisible(!isPlain && (isAmount || (part.name !== CLEW_COMPARISON && part.name !== CLEW_NUMBER)));
  };
  for (const { name } of parts)
    if (name) block.getField(name)?.setValidator((value: string) => update(name, value));
  update();
}
