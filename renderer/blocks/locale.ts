import * as Blockly from 'blockly/core';
import * as english from 'blockly/msg/en';
import { editorTranslationOf } from '../../shared/wording/editor';
import { languageOf } from '../../shared/wording/language';
import type { Messages } from '../../shared/wording/message';
import { isUsable } from '../../shared/wording/supply';

/** Blockly has one set of words for its menus and spoken labels, so the latest workspace decides. */
export function setBlocklyWords(messages: Messages): void {
  const translation = editorTranslationOf(languageOf(messages));
  const words = Object.entries(english as unknown as Messages).map(([name, text]) => {
    const key = `editor.${name}`;
    const own = messages[key]?.trim();
    return [name, own && isUsable(key, own, text) ? own : (translation[key] ?? text)];
  });
  Blockly.setLocale(Object.fromEntries(words) as Record<string, string>);
}
