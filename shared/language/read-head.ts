import { InputError } from '../errors';
import { quote } from '../quote';
import { LIMITS } from '../limits';
import { BLOCKS, BLOCK_TYPES, UNSET, type BlockType, type Field, type Head } from './blocks';
import { tidyFunctionName } from './functions';
import { SENSORS, sensorText, testOf } from './tests';

/** Spacing does not matter, so blocks are found by their letters alone. */
const lettersOf = (words: string): string => words.replaceAll(' ', '');

const PLAIN_HEADS = new Map<string, Head>();
for (const type of BLOCK_TYPES) {
  const { fields, text, label } = BLOCKS[type];
  if (typeof fields === 'string') continue;
  for (const field of fields[0] === null ? fields : [...fields, UNSET])
    for (const words of [text, label].map((pattern) => pattern.replace('%', `${field}`)))
      PLAIN_HEADS.set(words, { type, field }).set(lettersOf(words), { type, field });
}
/** Strings that a pattern has cut out are slower to compare and look up than these. */
const TESTING = ['if', 'while', 'until'];
const SENSORS_BY_LETTERS = new Map(SENSORS.map((sensor) => [lettersOf(sensorText(sensor)), sensor]));

/** The head that these lower-case words name. An `if` is given without its `else`. */
export function readHead(words: string): Head {
  const usual = PLAIN_HEADS.get(words);
  if (usual) return usual;
  // A space between digits is kept, so that “repeat 1 2” is not taken for twelve.
  const letters = words.replace(/(?<!\d) | (?!\d)/g, '').replace(/\?+/, UNSET);
  const plain = PLAIN_HEADS.get(letters);
  if (plain) return plain;

  const [, keyword, name] = /^(function|define|call) ?(.+)/.exec(words) ?? [];
  if (keyword) return { type: keyword === 'call' ? 'call' : 'function', field: tidyFunctionName(name) };

  const [, count] = /^repeat([-+\d.?].*?)(?:times)?$/.exec(letters) ?? [];
  if (count === UNSET) return { type: 'repeat', field: UNSET };
  if (count && /^\d+$/.test(count) && Number(count) <= LIMITS.repeatCount)
    return { type: 'repeat', field: Number(count) };
  if (count)
    throw new InputError(
      `The count in ${quote(words)} must be a whole number from 0 to ${LIMITS.repeatCount}.`,
    );

  const [, type, question] = /^(?:repeat(?=while|until))?(if|while|until)(.+)/.exec(letters) ?? [];
  const field = type ? readTest(question) : undefined;
  if (field === undefined) throw new InputError(`${quote(words)} is not a block of this task.`);
  return { type: TESTING.find((other) => other === type) as BlockType, field };
}

function readTest(letters: string): Field | undefined {
  if (letters === UNSET || letters === `path${UNSET}`) return UNSET;
  const [, name, comparison, number] = /^([^=<>]+)(?:(==?|<|>)(\d+|\?))?$/.exec(letters) ?? [];
  const sensor = SENSORS_BY_LETTERS.get(name);
  if (!sensor) return undefined;
  const field = comparison
    ? `${sensor.name} ${comparison[0]} ${number === UNSET ? UNSET : Number(number)}`
    : sensor.name;
  return testOf(field) && field;
}
