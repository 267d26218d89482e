// An export is built with carried.ts in place of this file, so it holds no parser and only its own languages.
import { WORLDS } from '../worlds';
import { shippedFor } from './language';
import type { Messages } from './message';
import { findPlaceholderProblem } from './placeholders';
import { TRANSLATIONS } from './translations';

export { parseIcuTemplate } from './icu';

const joined = new Map<string, Messages>();

/** Clew's own messages in a language, the worlds' among them. There are none for one that it does not ship. */
export function translationOf(language: string): Messages {
  let translation = joined.get(language);
  if (!translation) {
    const shipped = shippedFor(language);
    const parts = shipped ? [TRANSLATIONS, ...WORLDS.map(({ translations }) => translations)] : [];
    translation = Object.assign({}, ...parts.map((part) => shipped && part?.[shipped])) as Messages;
    joined.set(language, translation);
  }
  return translation;
}

export function isUsable(key: string, text: string, english: string): boolean {
  return findPlaceholderProblem(key, text, english) === undefined;
}
