// In an export this file takes the place of supply.ts and of editor/index.ts.
import type { Messages } from './message';
import type { Template } from './template';

/** The words that an export takes along. */
export interface CarriedWords {
  /** By language tag. */
  readonly translations: Readonly<Record<string, Messages>>;
  /** Each ICU message, by its text. */
  readonly parsed: Readonly<Record<string, Template>>;
}

let carried: CarriedWords = { translations: {}, parsed: {} };

/** Call it before anything is said. */
export function takeWords(words: CarriedWords): void {
  carried = words;
}

export const translationOf = (language: string): Messages => carried.translations[language] ?? {};
export const editorTranslationOf = translationOf;
export const parseIcuTemplate = (text: string): Template => carried.parsed[text];

/** Broken messages were left out when the export was made. */
export const isUsable = (): boolean => true;
