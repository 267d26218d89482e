import { catchRefusal } from '../errors';
import { definitionsOf } from '../language/functions';
import { parseProgram } from '../language/parse';
import { LANGUAGE_KEY, ownLanguage } from '../task/messages';
import type { TaskFile } from '../task/task-file';
import { NEW_FUNCTION } from '../task/toolbox';
import { entriesFor, findMessageProblem } from '../wording/descriptions';
import { editorTranslationOf } from '../wording/editor';
import { isEnglish } from '../wording/language';
import { FUNCTION_PREFIX, type Messages } from '../wording/message';
import { placeholdersOf } from '../wording/placeholders';
import { translationOf } from '../wording/supply';
import { DEFAULT_WORLD, WORLDS } from '../worlds';
import type { Manifest } from './manifest';
import { mapTexts, type Translation } from './translation';

/** One thing that pupils see or hear. */
export interface Phrase {
  /** Where a lesson's translation keeps it. */
  readonly part: keyof Translation;
  readonly key: string;
  /** The message whose placeholders it can have. Other texts are only text. */
  readonly messageKey?: string;
  readonly group: string;
  readonly description: string;
  /** Clew's English, or the author's text. */
  readonly source: string;
  /** Clew's translation. */
  readonly shipped?: string;
}

const OWN_TEXTS = 'Your own texts';

/** Clew's messages that these tasks can show. */
export function messagesToWord(files: readonly TaskFile[], language: string): Phrase[] {
  const names = files.map(({ world = DEFAULT_WORLD.name }) => world);
  const shipped = { ...translationOf(language), ...editorTranslationOf(language) };
  return entriesFor(WORLDS.filter(({ name }) => names.includes(name)))
    .filter(({ key }) => key !== LANGUAGE_KEY)
    .map(({ key, group, description, text }) => ({
      part: 'messages',
      key,
      messageKey: key,
      group,
      description,
      source: text,
      shipped: shipped[key],
    }));
}

/** The author's texts, then Clew's, for the tasks that have this language or follow the lesson's. */
export function phrasesOf(manifest: Manifest, files: readonly TaskFile[], language: string): Phrase[] {
  const baseOf = (tag: string): string => tag.split('-')[0];
  const tasks = files.filter((file) => baseOf(ownLanguage(file) ?? language) === baseOf(language));
  const texts = new Map<string, Phrase>();
  const add = (text: string, description: string, messageKey?: string): string => {
    const source = text.trim();
    if (source !== '' && messageKey !== LANGUAGE_KEY && !texts.has(source))
      texts.set(source, { part: 'texts', key: source, messageKey, group: OWN_TEXTS, description, source });
    return text;
  };
  add(manifest.title, 'The title of the lesson.');
  for (const file of tasks)
    mapTexts(file, (text, what, key) => add(text, `${what}, in task ${files.indexOf(file) + 1}.`, key));
  const functions = [...new Set(tasks.flatMap(functionNamesOf))].map((name): Phrase => ({
    part: 'messages',
    key: FUNCTION_PREFIX + name,
    group: OWN_TEXTS,
    description: 'The name of a function.',
    source: name,
  }));
  return [...texts.values(), ...functions, ...messagesToWord(tasks, language)];
}

function functionNamesOf({
  start = '',
  solutions = [],
  milestones = [],
  pinnedHints = [],
}: TaskFile): string[] {
  const texts = [start, ...solutions, ...milestones, ...pinnedHints.map(({ next }) => next)];
  // The checks name a program that is half written.
  const programs = texts.map((text) => catchRefusal(() => parseProgram(text)) ?? []);
  const names = programs.flatMap((program) => definitionsOf(program)).map(({ field }) => String(field));
  return names.filter((name) => name.replace(/ \d+$/, '') !== NEW_FUNCTION);
}

export function findProblem({ messageKey }: Phrase, text: string): string | undefined {
  return messageKey && findMessageProblem(messageKey, text);
}

/** The source's placeholders that a text without a problem leaves out. An author may mean that. */
export function findLeftOut(phrase: Phrase, text: string): string[] {
  const { messageKey, source } = phrase;
  if (!messageKey || text.trim() === '' || findProblem(phrase, source)) return [];
  const used = placeholdersOf(messageKey, text);
  return placeholdersOf(messageKey, source).filter((name) => !used.includes(name));
}

/** What pupils would still get in English. */
export function countUntranslated(messages: Messages, all: readonly Phrase[], language: string): number {
  if (isEnglish(language)) return 0;
  const lacks = ({ key, shipped }: Phrase): boolean => shipped === undefined && !messages[key]?.trim();
  return all.filter(lacks).length;
}
