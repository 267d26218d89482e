// An export is built with carried.ts in place of this file, so it holds no parser and only its own languages.
import { getOrCreate } from '../collections';
import { WORLDS } from '../worlds';
import { shippedFor } from './language';
import type { Messages } from './message';
import { findPlaceholderProblem } from './placeholders';
import { TRANSLATIONS } from './translations';

export { parseIcuTemplate } from './icu';

const joined = new Map<string, Messages>();

/** Clew's own messages in a language, the worlds' among them. There are none for one that it does not ship. */
export function translationOf(language: string): Messages {
  return getOrCreate(joined, language, () => {
    const shipped = shippedFor(language);
    if (!shipped) return {};
    const ofWorlds = WORLDS.map(({ translations }) => translations?.[shipped]);
    return Object.assign({}, TRANSLATIONS[shipped], ...ofWorlds) as Messages;
  });
}

export function isUsable(key: string, text: string, english: string): boolean {
  return findPlaceholderProblem(key, text, english) === undefined;
}
