import { z } from 'zod';
import { recordUnlessEmpty } from '../collections';
import { ownLanguage, tidyLanguage } from '../task/messages';
import type { TaskFile } from '../task/task-file';
import { languageTag } from '../task/task-schema';
import { ENGLISH } from '../wording/language';
import { translateGeneratedText } from '../wording/generated-texts';
import type { Messages } from '../wording/message';

const words = z.record(z.string(), z.string()).optional();

export const languageFields = {
  language: languageTag.optional(),
  /** By language: the lesson's own messages by key, and translations of the author's texts by the text itself. */
  translations: z.record(z.string(), z.looseObject({ messages: words, texts: words })).optional(),
};

export type LessonLanguage = z.infer<z.ZodObject<typeof languageFields>>;

export interface Translation {
  readonly messages: Messages;
  readonly texts: Messages;
}

/** What a translator's file changes, and why any of its entries were left out. */
export interface TakenTranslation {
  readonly language: string;
  readonly change: Translation;
  readonly count: number;
  readonly problems: readonly string[];
}

export function lessonLanguage({ language }: LessonLanguage): string {
  return tidyLanguage(language) ?? ENGLISH;
}

export function languageIn(lesson: LessonLanguage, file: TaskFile): string {
  return ownLanguage(file) ?? lessonLanguage(lesson);
}

/** What the lesson has under this very tag. */
export function storedTranslation({ translations = {} }: LessonLanguage, language: string): Translation {
  const found = Object.entries(translations).find(([tag]) => tidyLanguage(tag) === language)?.[1];
  return { messages: found?.messages ?? {}, texts: found?.texts ?? {} };
}

/** “es-MX” adds to “es”. */
export function translationIn(lesson: LessonLanguage, language: string): Translation {
  const [base, own] = [language.split('-')[0], language].map((tag) => storedTranslation(lesson, tag));
  return { messages: { ...base.messages, ...own.messages }, texts: { ...base.texts, ...own.texts } };
}

/** The lesson's `translations` with these words put in. An empty one is taken out. */
export function withWords(
  lesson: LessonLanguage,
  language: string,
  change: Partial<Translation>,
): LessonLanguage['translations'] {
  const stored = storedTranslation(lesson, language);
  const merge = (part: keyof Translation): Messages | undefined =>
    recordUnlessEmpty(Object.entries({ ...stored[part], ...change[part] }).filter(([, text]) => text !== ''));
  const entries = Object.entries(lesson.translations ?? {});
  const old = entries.find(([tag]) => tidyLanguage(tag) === language);
  const changed = Object.entries({ ...old?.[1], messages: merge('messages'), texts: merge('texts') });
  const translation = recordUnlessEmpty(changed.filter(([, part]) => part !== undefined));
  const others = entries.filter((entry) => entry !== old);
  return recordUnlessEmpty<Record<string, unknown>>(
    translation ? [...others, [language, translation]] : others,
  );
}

function translateText({ texts }: Translation, language: string, text: string): string {
  const translate = (source: string): string => {
    const own = Object.hasOwn(texts, source.trim()) && texts[source.trim()].trim();
    return own || translateGeneratedText(source, language, translate) || source;
  };
  return translate(text);
}

/** The title that pupils see. */
export function titleForPupils(lesson: LessonLanguage & { readonly title: string }): string {
  const language = lessonLanguage(lesson);
  return translateText(translationIn(lesson, language), language, lesson.title);
}

/** Changes each of the author's texts that a pupil reads. `key` is given for the rewording of a message. */
export function mapTexts(
  file: TaskFile,
  change: (text: string, what: string, key?: string) => string,
): TaskFile {
  const { title, instructions, tips, pinnedHints, misconceptions, messages } = file;
  return {
    ...file,
    ...(title && { title: change(title, 'The title') }),
    ...(instructions && { instructions: change(instructions, 'The instructions') }),
    ...(tips && { tips: tips.map((tip) => change(tip, 'A tip')) }),
    ...(pinnedHints && {
      pinnedHints: pinnedHints.map((pin) =>
        pin.message ? { ...pin, message: change(pin.message, 'A pinned hint') } : pin,
      ),
    }),
    ...(misconceptions && {
      misconceptions: misconceptions.map((one) => ({
        ...one,
        message: change(one.message, `The message for “${one.name}”`),
      })),
    }),
    ...(messages && {
      messages: Object.fromEntries(
        Object.entries(messages).map(([key, text]) => [key, change(text, `The wording of “${key}”`, key)]),
      ),
    }),
  };
}

/** The task in its language, with the lesson's messages under its own. */
export function withLessonWords(file: TaskFile, lesson: LessonLanguage): TaskFile {
  const language = languageIn(lesson, file);
  const translation = translationIn(lesson, language);
  const translated = mapTexts(file, (text) => translateText(translation, language, text));
  const own = Object.entries(translated.messages ?? {}).filter(([, text]) => text.trim() !== '');
  return {
    ...translated,
    ...(lesson.language !== undefined && ownLanguage(file) === undefined && { language }),
    ...(Object.keys(translation.messages).length > 0 && {
      messages: { ...translation.messages, ...Object.fromEntries(own) },
    }),
  };
}
