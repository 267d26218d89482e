import { LANGUAGE_KEY } from '../task/messages';
import { CATALOGUE, canSay, say, type SentenceKey } from './catalogue';
import { isEnglish } from './language';

const TITLE = '{title}';
const KEYS = Object.keys(CATALOGUE).filter((key) => /^(title|idea)\./.test(key)) as SentenceKey[];

/**
 * A title or an instruction that Clew wrote into a new task in English, in another language. `translate` is for
 * the title of the task that it was made from.
 */
export function translateGeneratedText(
  text: string,
  language: string,
  translate: (title: string) => string,
): string | undefined {
  if (isEnglish(language)) return undefined;
  const number = / \d+$/.exec(text)?.[0] ?? '';
  const words = text.slice(0, text.length - number.length);
  const openingOf = (key: SentenceKey): string => CATALOGUE[key].replace(TITLE, '');
  const key = KEYS.find((one) =>
    CATALOGUE[one].endsWith(TITLE) ? text.startsWith(openingOf(one)) : words === CATALOGUE[one],
  );
  const messages = { [LANGUAGE_KEY]: language };
  if (!key || !canSay(messages, key)) return undefined;
  if (!CATALOGUE[key].endsWith(TITLE)) return say(messages, key) + number;
  return say(messages, key, { title: translate(text.slice(openingOf(key).length)) });
}
