import {
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  TYPE,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';
import { parseIcu } from './icu';
import { CHOICE, splitList } from './message';
import { needsIcu } from './template';

type Placeholder = Exclude<MessageFormatElement, { type: TYPE.literal | TYPE.pound }>;

const NUMBERS =
  /^(count|used|ideal|limit|round|number|row|column|goalRow|goalColumn|have|need|most|solved|total)$/;

const FULL_LISTS = ['player.tiles', 'player.letters'];

/** Values that some messages are given, although their English leaves them out. */
const SPARE: readonly [keys: RegExp, names: readonly string[]][] = [
  [/^look\.(first|add)$/, ['name', 'place']],
  [/^look\.(count|choice|test|replace|loop|branch)$/, ['name', 'block', 'blocks']],
  [/^look\.move$/, ['place']],
  [/^(look\.(remove|move)|edit\.(?!add|define).*)$/, ['block', 'blocks']],
  [/^(edit\.|place\.inside)/, ['else']],
];

function placeholdersIn(elements: readonly MessageFormatElement[]): Placeholder[] {
  return elements.flatMap((element): Placeholder[] => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    const options =
      isPluralElement(element) || isSelectElement(element) ? Object.values(element.options) : [];
    return [element, ...options.flatMap(({ value }) => placeholdersIn(value))];
  });
}

/** As they are written: `{name}`, or `%1` in a message of Blockly's. Throws if an ICU message does not parse. */
export function placeholdersOf(key: string, text: string): string[] {
  if (key.startsWith('editor.')) return [...new Set(text.match(/%\d/g))];
  const names = needsIcu(text)
    ? placeholdersIn(parseIcu(text)).map(({ value }) => value)
    : Array.from(text.matchAll(/\{\s*([\p{L}\p{M}\p{N}_]+)\s*\}/gu), (match) => match[1]);
  return [...new Set(names)].map((name) => `{${name}}`);
}

/** Why `text` cannot take the place of `english`, if it cannot. A sentence may leave placeholders out. */
export function findPlaceholderProblem(key: string, text: string, english: string): string | undefined {
  if (text.trim() === '') return undefined;
  const known = placeholdersOf(key, english);
  const spare = SPARE.flatMap(([keys, names]) => (keys.test(key) ? names.map((name) => `{${name}}`) : []));
  const allowed = [...known, ...spare];
  const fault = needsIcu(text) ? findIcuFault(key, text, english) : findLoosePlaceholder(key, text, allowed);
  if (fault) return fault;
  const used = placeholdersOf(key, text);
  const unknown = used.find((name) => !allowed.includes(name));
  if (unknown !== undefined)
    return `${unknown} means nothing in “${key}”, which ${known.length > 0 ? `can use ${known.join(', ')}` : 'has no placeholders'}.`;
  if (key.startsWith('block.') && known.includes(CHOICE) && text.split(CHOICE).length !== 2)
    return `“${key}” needs {choice} once, where the block has its dropdown or count.`;
  const { length } = splitList(english);
  if (FULL_LISTS.includes(key) && splitList(text).length < length)
    return `“${key}” needs ${length} words, separated by commas.`;
  const lost = key.startsWith('editor.') && known.find((name) => !used.includes(name));
  return lost ? `“${key}” needs ${lost}.` : undefined;
}

function findIcuFault(key: string, text: string, english: string): string | undefined {
  if (/^(block|editor)\./.test(key)) return `“${key}” cannot have plurals or other variants.`;
  let placeholders: Placeholder[];
  try {
    placeholders = placeholdersIn(parseIcu(text));
  } catch (error) {
    const reason =
      (error as Error).message === 'MISSING_OTHER_CLAUSE' ? 'has no “other” form' : 'is not well formed';
    return `A plural or a choice in “${key}” ${reason}. Write it as {count, plural, one {# block} other {# blocks}}.`;
  }
  const counted = needsIcu(english) ? placeholdersIn(parseIcu(english)).filter(isPluralElement) : [];
  const isNumber = (name: string): boolean =>
    NUMBERS.test(name) || counted.some(({ value }) => value === name);
  const wrong = placeholders.find(
    ({ type, value }) =>
      type !== TYPE.argument &&
      type !== TYPE.select &&
      !((type === TYPE.plural || type === TYPE.number) && isNumber(value)),
  );
  if (wrong) return `{${wrong.value}} in “${key}” is not a number, so it has no plural or format.`;
  const forms = placeholders.filter(isPluralElement).flatMap(({ options }) => Object.keys(options));
  const form = forms.find((name) => !/^(=\d+|zero|one|two|few|many|other)$/.test(name));
  return form && `“${form}” in “${key}” is not a plural form. Those are zero, one, two, few, many and other.`;
}

/** One that has lost a brace, has another keyboard's braces, or is a plural that is misspelt. */
function findLoosePlaceholder(key: string, text: string, allowed: readonly string[]): string | undefined {
  const rest = text.replace(/\{\s*\w+\s*\}/g, ' ');
  const loose = allowed.find((placeholder) => {
    const name = placeholder.replace(/[{}]/g, '');
    return new RegExp(`[{｛]\\P{L}{0,2}${name}\\b|\\b${name}\\P{L}{0,2}[}｝]`, 'iu').test(rest);
  });
  if (loose) return `${loose} is broken in “${key}”. Write it just so, between both of its braces.`;
  return /\{[^{}]*[,，،][^{}]*\{[^{}]*#/.test(rest)
    ? `A plural in “${key}” is not well formed. Write it as {count, plural, one {# block} other {# blocks}}.`
    : undefined;
}
