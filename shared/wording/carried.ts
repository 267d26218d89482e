// In an export this file takes the place of supply.ts and of editor/index.ts.
import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import type { Messages } from './message';

/** The words that an export takes along. */
export interface CarriedWords {
  /** By language tag. */
  readonly translations: Readonly<Record<string, Messages>>;
  /** Each ICU message, by its text. */
  readonly parsed: Readonly<Record<string, MessageFormatElement[]>>;
}

let carried: CarriedWords = { translations: {}, parsed: {} };

/** Call it before anything is said. */
export function takeWords(words: CarriedWords): void {
  carried = words;
}

export const translationOf = (language: string): Messages => carried.translations[language] ?? {};
export const editorTranslationOf = translationOf;
export const parseIcu = (text: string): MessageFormatElement[] => carried.parsed[text];

/** Broken messages were left out when the export was made. */
export const isUsable = (): boolean => true;
