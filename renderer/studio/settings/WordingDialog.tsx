import { useState, type ReactNode } from 'react';
import { messagesToWord, phrasesOf, type Phrase } from '../../../shared/lesson/translatable';
import {
  languageIn,
  lessonLanguage,
  storedTranslation,
  translationIn,
  withWords,
  type TakenTranslation,
} from '../../../shared/lesson/translation';
import { LANGUAGE_KEY } from '../../../shared/task/messages';
import type { TaskFile } from '../../../shared/task/task-file';
import { findMessageProblem } from '../../../shared/wording/descriptions';
import { isEnglish } from '../../../shared/wording/language';
import type { Messages } from '../../../shared/wording/message';
import { chooseFiles } from '../files';
import { sendToTranslator, takeTranslation } from '../intents/translate';
import { editLesson, editManifest, editTask, isOpenTask, useCurrentTask, useLesson } from '../state/lesson';
import { showFailure, toast } from '../state/messages';
import { closeDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Select, TextField } from '../ui/fields';
import { languageName } from './LanguageSelect';
import { LanguageSettings, withMessage } from './LanguageSettings';
import './settings.css';
import { WordingRow } from './WordingRow';

const SCOPES = [
  { value: 'lesson', label: 'The whole lesson' },
  { value: 'task', label: 'This task only' },
] as const;
const CHANGED = 'All that you have changed';

export function WordingDialog({ taken }: { taken?: TakenTranslation }): ReactNode {
  const file = useCurrentTask()?.file;
  return (
    <Dialog title="Language and wording" isWide onClose={closeDialog}>
      {file && <Wording file={file} firstTaken={taken} />}
    </Dialog>
  );
}

function Wording({ file, firstTaken }: { file: TaskFile; firstTaken?: TakenTranslation }): ReactNode {
  const { manifest, tasks } = useLesson();
  const [scope, setScope] = useState<'lesson' | 'task'>(file.messages && !firstTaken ? 'task' : 'lesson');
  const [chosenGroup, setGroup] = useState('');
  const [search, setSearch] = useState('');
  const [taken, setTaken] = useState(firstTaken);
  /** Rows stay in a filtered list while they are being typed in. */
  const [touched, setTouched] = useState<readonly string[]>([]);

  const language = languageIn(manifest, file);
  const isOwn = scope === 'task';
  const files = tasks.filter(isOpenTask).map((task) => task.file);
  const stored = isOwn ? { messages: file.messages ?? {}, texts: {} } : storedTranslation(manifest, language);
  const offered = isOwn
    ? messagesToWord([file], language)
    : isEnglish(language)
      ? messagesToWord(files, language)
      : phrasesOf(manifest, files, language);
  const strays = straysIn(stored.messages, offered);
  const wordsOf = ({ part, key }: Phrase): string =>
    Object.hasOwn(stored[part], key) ? stored[part][key] : '';
  const groups = [...new Set(offered.map(({ group }) => group)), CHANGED];
  const group = groups.includes(chosenGroup) ? chosenGroup : groups[0];
  const sought = search.trim().toLowerCase();
  const isListed = (row: Phrase): boolean => {
    if (touched.includes(row.key)) return true;
    const texts = [row.key, row.source, row.shipped, row.description, wordsOf(row)];
    if (sought) return texts.join('\n').toLowerCase().includes(sought);
    return group === CHANGED ? wordsOf(row) !== '' : row.group === group;
  };
  const rows = [...strays, ...offered.filter(isListed)];

  const reword = ({ part, key }: Phrase, text: string): void => {
    if (!touched.includes(key)) setTouched([...touched, key]);
    if (isOwn) return editTask('wording', { messages: withMessage(file, key, text) }, key);
    const translations = withWords(manifest, language, { [part]: { [key]: text } });
    editManifest('wording of the lesson', { translations }, `${language}/${key}`);
  };
  const take = async (): Promise<void> => {
    const [chosen] = await chooseFiles({ accept: '.po' });
    if (chosen) setTaken(await takeTranslation(chosen, language));
  };
  const filterBy =
    <T,>(set: (value: T) => void) =>
    (value: T): void => {
      setTouched([]);
      setSearch('');
      set(value);
    };
  const inherited = isOwn ? translationIn(manifest, language).messages : {};
  return (
    <>
      <LanguageSettings file={file} />
      <div className="row wrap">
        <Button onPress={() => sendToTranslator(language).catch(showFailure)}>
          Save a file for a translator…
        </Button>
        <Button onPress={() => take().catch(showFailure)}>Take a translation back…</Button>
        {isOwn && file.messages && (
          <Button onPress={() => shareWords(file, language)}>Give these words to the lesson</Button>
        )}
      </div>
      <div aria-live="polite">
        {taken && <Taken taken={taken} lessonLanguage={lessonLanguage(manifest)} />}
      </div>
      <div className="row wording-bar">
        <Select label="Change the words of" value={scope} options={SCOPES} onChange={filterBy(setScope)} />
        <Select
          label="Part"
          value={group}
          options={groups.map((name) => ({ value: name, label: name }))}
          onChange={filterBy(setGroup)}
        />
        <div className="grow">
          <TextField label="Search all parts" value={search} onChange={filterBy(setSearch)} />
        </div>
      </div>
      <p className="muted">
        An empty box keeps the words beside it. Clew fills in what stands in braces, such as {'{block}'}.
      </p>
      <ul className="scroll dialog-list wording-list">
        {rows.map((row) => (
          <WordingRow
            key={`${row.part} ${row.key}`}
            row={{ ...row, shipped: inherited[row.key] ?? row.shipped }}
            language={language}
            value={wordsOf(row)}
            isOverridden={!isOwn && row.part === 'messages' && Boolean(file.messages?.[row.key]?.trim())}
            onChange={(text) => reword(row, text)}
          />
        ))}
        {rows.length === 0 && (
          <li className="muted">{sought ? 'No message has these words.' : 'Nothing yet.'}</li>
        )}
      </ul>
    </>
  );
}

/** Faulty messages that no row would show. */
function straysIn(messages: Messages, offered: readonly Phrase[]): Phrase[] {
  return Object.entries(messages)
    .filter(([key, text]) => !offered.some((row) => row.key === key) && findMessageProblem(key, text))
    .map(([key]) => ({
      part: 'messages',
      key,
      messageKey: key,
      group: CHANGED,
      source: key,
      description: 'Empty the box to remove it.',
    }));
}

/** Moves the task's messages to the lesson, where a later correction reaches every task in that language. */
function shareWords(file: TaskFile, language: string): void {
  const { [LANGUAGE_KEY]: named, ...messages } = file.messages ?? {};
  const own = { ...file, ...(named && { language }), messages: undefined };
  editLesson('wording of the lesson', ({ manifest, tasks }) => ({
    manifest: { ...manifest, translations: withWords(manifest, language, { messages }) },
    tasks: tasks.map((task) =>
      isOpenTask(task) && task.file === file ? { ...task, file: { ...own, id: task.file.id } } : task,
    ),
  }));
  toast('good', `Every task in ${languageName(language)} now has these words, unless it has its own.`);
}

function Taken({
  taken,
  lessonLanguage: current,
}: {
  taken: TakenTranslation;
  lessonLanguage: string;
}): ReactNode {
  const { language, count, problems } = taken;
  const name = languageName(language);
  return (
    <div className="stack tight wording-taken scroll" tabIndex={0}>
      <p>
        Took {count} {count === 1 ? 'text' : 'texts'} in {name}.
        {language !== current && ` To use them, choose ${name} above.`}
        {problems.length > 0 && ` Left out ${problems.length}, which learners will not see:`}
      </p>
      {problems.map((problem, index) => (
        <p key={index} className="field-error">
          {problem}
        </p>
      ))}
    </div>
  );
}
