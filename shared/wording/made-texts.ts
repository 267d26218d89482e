import { LANGUAGE_KEY } from '../task/messages';
import { CATALOGUE, canSay, say, type SentenceKey } from './catalogue';
import { isEnglish } from './language';

const TITLE = '{title}';
const KEYS = Object.keys(CATALOGUE).filter((key) => /^(title|idea)\./.test(key)) as SentenceKey[];

/**
 * A title or an instruction that Clew wrote into a new task in English, in another language. `translate` is for
 * the title of the task that it was made from.
 */
export function translateMadeText(
  text: string,
  language: string,
  translate: (title: string) => string,
): string | undefined {
  if (isEnglish(language)) return undefined;
  const number = / \d+$/.exec(text)?.[0] ?? '';
  const words = text.slice(0, text.length - number.length);
  const endingOf = (key: SentenceKey): string => CATALOGUE[key].replace(TITLE, '');
  const key = KEYS.find((one) =>
    CATALOGUE[one].startsWith(TITLE) ? words.endsWith(endingOf(one)) : words === CATALOGUE[one],
  );
  const messages = { [LANGUAGE_KEY]: language };
  if (!key || !canSay(messages, key)) return undefined;
  return say(messages, key, { title: translate(words.slice(0, -endingOf(key).length)) }) + number;
}
