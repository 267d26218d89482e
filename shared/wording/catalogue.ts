import { getOrCreate } from '../collections';
import { BLOCKS, BLOCK_TYPES, isBranch } from '../language/blocks';
import { SENSORS, sensorText } from '../language/tests';
import { PATH_SENSORS } from '../world/kit';
import type { Message } from '../world/world';
import { WORLDS } from '../worlds';
import { SENTENCES } from './english';
import { Formatter } from './formatter';
import { CHOICE, type Messages, type Values } from './message';

export type { Messages, Values };

export type SentenceKey = keyof typeof SENTENCES;
export type MessageKey = SentenceKey | `${'block' | 'choice' | 'test' | 'item' | 'run'}.${string}`;

const blockWords = BLOCK_TYPES.flatMap((type): [string, string][] => {
  const { label, fields } = BLOCKS[type];
  const listed = isBranch({ type })
    ? PATH_SENSORS.map(({ name }) => name)
    : typeof fields === 'string'
      ? []
      : fields;
  const choices = listed.filter((field) => typeof field === 'string');
  return [
    [`block.${type}`, label.replace('%', CHOICE)],
    ...choices.map((choice): [string, string] => [`choice.${type}.${choice}`, choice]),
  ];
});
const testWords = SENSORS.map((sensor) => [`test.${sensor.name}`, sensorText(sensor)]);

/** What the worlds add to the catalogue. */
export const WORLD_MESSAGES: Readonly<Record<string, Message>> = Object.assign(
  {},
  ...WORLDS.map(({ words }) => words),
);

/** The default text of every message. */
export const CATALOGUE: Messages = {
  ...Object.fromEntries([...blockWords, ...testWords]),
  ...SENTENCES,
  ...Object.fromEntries(Object.entries(WORLD_MESSAGES).map(([key, [text]]) => [key, text])),
};

const formatters = new WeakMap<Messages, Formatter>();

function formatterOf(messages: Messages): Formatter {
  return getOrCreate(formatters, messages, () => new Formatter(messages, CATALOGUE));
}

export function say(messages: Messages, key: MessageKey, values: Values = {}): string {
  return formatterOf(messages).say(key, values);
}

/** A message that is a list of words. */
export function sayList(messages: Messages, key: MessageKey): readonly string[] {
  return formatterOf(messages).sayList(key);
}

/** As `say`, with a capital at the front, where a value such as “the second …” may stand. */
export function saySentence(messages: Messages, key: MessageKey, values: Values = {}): string {
  const text = say(messages, key, values);
  const [first = ''] = text;
  const capital = first.toUpperCase();
  return capital === first ? text : capital + text.slice(first.length);
}

/** False where the message would be English among another language, and so is better left unsaid. */
export function canSay(messages: Messages, key: MessageKey): boolean {
  return formatterOf(messages).canSay(key);
}

/** Leaves out the empty ones. */
export function joinSentences(messages: Messages, sentences: readonly string[]): string {
  const { sentenceGap } = formatterOf(messages);
  let text = '';
  for (const sentence of sentences) text += text && sentence ? sentenceGap + sentence : sentence;
  return text;
}
