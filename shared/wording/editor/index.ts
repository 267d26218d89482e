// An exported page is built with ../carried.ts in place of this file.
import * as arabic from 'blockly/msg/ar';
import * as english from 'blockly/msg/en';
import * as spanish from 'blockly/msg/es';
import * as french from 'blockly/msg/fr';
import * as hindi from 'blockly/msg/hi';
import * as portuguese from 'blockly/msg/pt-br';
import * as chinese from 'blockly/msg/zh-hans';
import { shippedFor, type ShippedLanguage } from '../language';
import type { Messages } from '../message';
import { ar } from './ar';
import { es } from './es';
import { fr } from './fr';
import { hi } from './hi';
import { EDITOR_MESSAGES } from './names';
import { pt } from './pt';
import { zh } from './zh';

/** By Clew's key for each, which is `editor.NAME`. */
function wordsOf(pack: object, additions: Messages = {}): Messages {
  return Object.fromEntries(
    EDITOR_MESSAGES.map((name) => [`editor.${name}`, additions[name] ?? (pack as Messages)[name]]),
  );
}

export const EDITOR_ENGLISH = wordsOf(english);

const TRANSLATIONS: Readonly<Record<ShippedLanguage, Messages>> = {
  es: wordsOf(spanish, es),
  fr: wordsOf(french, fr),
  pt: wordsOf(portuguese, pt),
  ar: wordsOf(arabic, ar),
  zh: wordsOf(chinese, zh),
  hi: wordsOf(hindi, hi),
};

export function editorTranslationOf(language: string): Messages {
  const shipped = shippedFor(language);
  return shipped ? TRANSLATIONS[shipped] : {};
}
