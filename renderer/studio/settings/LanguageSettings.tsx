import type { ReactNode } from 'react';
import { recordUnlessEmpty } from '../../../shared/collections';
import { countUntranslated, messagesToWord } from '../../../shared/lesson/translatable';
import { languageIn, lessonLanguage } from '../../../shared/lesson/translation';
import { LANGUAGE_KEY, ownLanguage } from '../../../shared/task/messages';
import type { TaskFile } from '../../../shared/task/task-file';
import { ENGLISH, shippedFor } from '../../../shared/wording/language';
import { editManifest, editTask, useLesson } from '../state/lesson';
import { useMessagesOf } from '../state/wording';
import { LanguageSelect, languageName } from './LanguageSelect';

export function withMessage({ messages }: TaskFile, key: string, text: string): TaskFile['messages'] {
  return recordUnlessEmpty(Object.entries({ ...messages, [key]: text }).filter(([, words]) => words !== ''));
}

export function LanguageSettings({ file }: { file: TaskFile }): ReactNode {
  const manifest = useLesson((lesson) => lesson.manifest);
  const known = Object.keys(manifest.translations ?? {});
  const language = languageIn(manifest, file);
  const name = languageName(language);
  const lacking = countUntranslated(useMessagesOf(file), messagesToWord([file], language), language);
  return (
    <>
      <div className="row language-choices">
        <LanguageSelect
          label="Language of the lesson"
          value={lessonLanguage(manifest)}
          known={known}
          onChange={(tag) => editManifest('language', { language: tag === ENGLISH ? undefined : tag })}
        />
        <LanguageSelect
          label="Language of this task"
          value={ownLanguage(file)}
          unset="The lesson’s"
          known={known}
          onChange={(tag) =>
            editTask('language', { language: tag, messages: withMessage(file, LANGUAGE_KEY, '') })
          }
        />
      </div>
      <p className="muted" aria-live="polite">
        {shippedFor(language) && `Clew’s ${name} is model-translated: ask someone who speaks it to read it. `}
        {lacking > 0 &&
          `${lacking} of Clew’s messages have no ${name} yet. Learners get those in English, or not at all. `}
        A change here needs no training.
      </p>
    </>
  );
}
