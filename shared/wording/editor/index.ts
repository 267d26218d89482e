// An exported page is built with ../carried.ts in place of this file.
import * as arabic from 'blockly/msg/ar';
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
import { editorMessagesOf } from './names';
import { pt } from './pt';
import { zh } from './zh';

const TRANSLATIONS: Readonly<Record<ShippedLanguage, Messages>> = {
  es: editorMessagesOf(spanish, es),
  fr: editorMessagesOf(french, fr),
  pt: editorMessagesOf(portuguese, pt),
  ar: editorMessagesOf(arabic, ar),
  zh: editorMessagesOf(chinese, zh),
  hi: editorMessagesOf(hindi, hi),
};

export function editorTranslationOf(language: string): Messages {
  const shipped = shippedFor(language);
  return shipped ? TRANSLATIONS[shipped] : {};
}
