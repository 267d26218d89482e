import { messagesOfFile } from '../task/messages';
import type { TaskFile } from '../task/task-file';
import { worldNamed } from '../worlds';
import type { CarriedWords } from './carried';
import { CATALOGUE } from './catalogue';
import { findMessageProblem, messageKeysFor } from './descriptions';
import { editorTranslationOf } from './editor';
import { languageOf } from './language';
import type { Messages } from './message';
import { parseIcuTemplate, translationOf } from './supply';
import { needsIcu } from './template';

/** Without the messages that no pupil may see. */
export function withSoundMessages(file: TaskFile): TaskFile {
  if (!file.messages) return file;
  const sound = Object.entries(file.messages).filter(([key, text]) => !findMessageProblem(key, text));
  return { ...file, messages: Object.fromEntries(sound) };
}

/** The tasks' own languages, as far as their worlds need them. Only a page has Blockly's words. */
export function wordsToCarry(files: readonly TaskFile[], isPage: boolean): CarriedWords {
  const owns = files.map((file) => messagesOfFile(withSoundMessages(file)));
  const keys = messageKeysFor(files.map(({ world }) => worldNamed(world)));
  const translate = (language: string): Messages => {
    const all = { ...translationOf(language), ...(isPage && editorTranslationOf(language)) };
    return Object.fromEntries(keys.flatMap((key) => (key in all ? [[key, all[key]]] : [])));
  };
  const translations = Object.fromEntries(
    owns.map(languageOf).map((language) => [language, translate(language)]),
  );
  const texts = [CATALOGUE, ...Object.values(translations), ...owns].flatMap((part) =>
    keys.map((key) => part[key] ?? ''),
  );
  const icu = texts.map((text) => text.trim()).filter(needsIcu);
  return { translations, parsed: Object.fromEntries(icu.map((text) => [text, parseIcuTemplate(text)])) };
}
