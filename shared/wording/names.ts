import type { BlockName } from '../language/block-names';
import { BLOCKS, UNSET, isBranch, type Field, type Head } from '../language/blocks';
import { testOf } from '../language/tests';
import { NEW_FUNCTION } from '../task/toolbox';
import { PATH_SENSORS } from '../world/kit';
import { say, type MessageKey, type Messages } from './catalogue';
import { FUNCTION_PREFIX } from './message';

/** Tests of the path keep the short labels that a maze has: “if path [left]”. */
export function isPathBranch(head: Head): boolean {
  return isBranch(head) && PATH_SENSORS.some(({ name }) => name === head.field);
}

/** A test as a whole phrase, such as “path ahead” or “nectar > 0”. */
export function testWords(messages: Messages, field: Field): string {
  const test = testOf(field);
  if (!test) return UNSET;
  const sensor = say(messages, `test.${test.sensor.name}`);
  return test.comparison ? `${sensor} ${test.comparison} ${test.number}` : sensor;
}

/** A program names its functions alike in every language. Pupils see Clew's and the author's names translated. */
export function functionWords(messages: Messages, name: string): string {
  const own = messages[FUNCTION_PREFIX + name]?.trim();
  if (own) return own;
  const number = / \d+$/.exec(name)?.[0] ?? '';
  return name === NEW_FUNCTION + number ? say(messages, 'block.newFunction') + number : name;
}

export function choiceWords(messages: Messages, head: Head): string {
  const { type, field } = head;
  const { fields } = BLOCKS[type];
  if (fields === 'test' && !isPathBranch(head)) return testWords(messages, field);
  if (fields === 'name') return functionWords(messages, String(field ?? ''));
  const isListed = field !== null && field !== UNSET && fields !== 'count';
  return isListed ? say(messages, `choice.${type}.${field}`) : String(field ?? '');
}

/** The message that a block's words come from. */
function labelKey(head: Head): MessageKey {
  if (head.type === 'while' && head.field === 'ahead') return 'block.while path ahead';
  return isBranch(head) && !isPathBranch(head) ? 'block.if test' : `block.${head.type}`;
}

/** The words on a block, without quotation marks. */
export function blockWords(messages: Messages, head: Head): string {
  return wordsWith(messages, head, choiceWords(messages, head));
}

/** The words on the top row of a block. */
export function topWords(messages: Messages, head: Head, choice = choiceWords(messages, head)): string {
  return say(messages, labelKey(head), { choice });
}

export function blockName(messages: Messages, head: Head): string {
  return say(messages, 'name.quoted', { words: blockWords(messages, head) });
}

/** Covers every choice that the name stands for, as in “turn left/right” or “if …”. */
export function typeName(messages: Messages, { type, field }: Pick<BlockName, 'type' | 'field'>): string {
  if (field !== undefined && field !== null) return blockName(messages, { type, field });
  const { fields } = BLOCKS[type];
  const listed =
    typeof fields === 'string'
      ? undefined
      : fields.map((choice) => choiceWords(messages, { type, field: choice }));
  const choice = listed?.join('/') ?? (fields === 'count' ? UNSET : '…');
  return say(messages, 'name.quoted', { words: wordsWith(messages, { type, field: null }, choice) });
}

export function elseName(messages: Messages): string {
  return say(messages, 'name.quoted', { words: say(messages, 'block.else') });
}

function wordsWith(messages: Messages, head: Head, choice: string): string {
  const top = topWords(messages, head, choice);
  return BLOCKS[head.type].bodyCount < 2
    ? top
    : say(messages, 'name.twoParts', { top, else: say(messages, 'block.else') });
}
