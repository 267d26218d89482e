import { getOrCreate } from '../collections';
import { LANGUAGE_KEY, tidyLanguage } from '../task/messages';
import type { Messages } from './message';

/** As an element's attributes. */
export interface Locale {
  readonly lang: string;
  readonly dir: 'ltr' | 'rtl';
}

export const ENGLISH = 'en';

/** The languages that Clew ships, each in its own name. Portuguese is Brazil's, and Chinese is simplified. */
export const SHIPPED_LANGUAGES = {
  es: 'Español',
  fr: 'Français',
  pt: 'Português',
  ar: 'العربية',
  zh: '简体中文',
  hi: 'हिन्दी',
} as const;
export type ShippedLanguage = keyof typeof SHIPPED_LANGUAGES;

const RIGHT_TO_LEFT_SCRIPTS = ['Arab', 'Hebr', 'Thaa', 'Syrc', 'Nkoo', 'Adlm', 'Rohg'];

const scriptOf = (tag: string): string => new Intl.Locale(tag).maximize().script ?? '';
const locales = new Map<string, Locale>([[ENGLISH, { lang: ENGLISH, dir: 'ltr' }]]);

export function localeOf(messages: Messages): Locale {
  const typed = messages[LANGUAGE_KEY] ?? ENGLISH;
  return getOrCreate(locales, typed, () => {
    const lang = tidyLanguage(typed) ?? ENGLISH;
    return { lang, dir: RIGHT_TO_LEFT_SCRIPTS.includes(scriptOf(lang)) ? 'rtl' : 'ltr' };
  });
}

/** A BCP 47 tag. */
export function languageOf(messages: Messages): string {
  return localeOf(messages).lang;
}

export function isEnglish(language: string): boolean {
  return language.split('-')[0] === ENGLISH;
}

/** “es-MX” gets Spanish. “zh-TW” gets nothing, since it is written in another script. */
export function shippedFor(language: string): ShippedLanguage | undefined {
  const [base] = language.split('-');
  const isShipped = Object.hasOwn(SHIPPED_LANGUAGES, base) && scriptOf(base) === scriptOf(language);
  return isShipped ? (base as ShippedLanguage) : undefined;
}
