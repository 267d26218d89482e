import type { Task } from './task';
import type { TaskFile } from './task-file';

/** The message that holds the language's tag. A task that was translated by hand sets it itself. */
export const LANGUAGE_KEY = 'player.language';

/** The canonical BCP 47 tag, such as “pt-BR” for “pt_br”. Nothing if the text is no tag. */
export function tidyLanguage(typed = ''): string | undefined {
  const tag = typed.trim().replaceAll('_', '-');
  if (!/^[a-z]{2,3}(-|$)/i.test(tag)) return undefined;
  try {
    return Intl.getCanonicalLocales(tag)[0];
  } catch {
    return undefined;
  }
}

/** The language that the task itself names, if it does. */
export function ownLanguage({
  language,
  messages,
}: Pick<TaskFile, 'language' | 'messages'>): string | undefined {
  return tidyLanguage(language) ?? tidyLanguage(messages?.[LANGUAGE_KEY]);
}

/** What `say` takes: the author's messages, with the task's language among them. */
export function messagesOfFile({
  language,
  messages = {},
}: Pick<TaskFile, 'language' | 'messages'>): Task['messages'] {
  return language ? { ...messages, [LANGUAGE_KEY]: language } : messages;
}
