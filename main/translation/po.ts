import { po, type GetTextTranslation, type GetTextTranslations } from 'gettext-parser';
import { InputError } from '../../shared/errors';
import type { Manifest } from '../../shared/lesson/manifest';
import { findLeftOut, findProblem, phrasesOf, type Phrase } from '../../shared/lesson/translatable';
import { translationIn, type TakenTranslation } from '../../shared/lesson/translation';
import { quote } from '../../shared/quote';
import { tidyLanguage } from '../../shared/task/messages';
import type { TaskFile } from '../../shared/task/task-file';

export interface LessonTexts {
  readonly manifest: Manifest;
  readonly files: readonly TaskFile[];
}

/** The context of an author's text. A message's is its key. */
const TEXT = 'text';
const GUIDE = [
  'Keep each name in braces, such as {block}, and each %1, just as it is. You may move them.',
  'Plurals are ICU: {count, plural, one {# block} other {# blocks}}. Use the forms that your language has.',
].join('\n');

const contextOf = ({ part, key }: Phrase): string => (part === 'texts' ? TEXT : key);
const tidy = (text = ''): string => text.replace(/\s+/g, ' ').trim().normalize();

export function printPo({ manifest, files }: LessonTexts, language: string): string {
  const translation = translationIn(manifest, language);
  const translations: GetTextTranslations['translations'] = {
    '': { '': { msgid: '', msgstr: [''], comments: { translator: GUIDE } } },
  };
  for (const phrase of phrasesOf(manifest, files, language)) {
    const { part, key, source, shipped, description } = phrase;
    const own = Object.hasOwn(translation[part], key) ? translation[part][key] : undefined;
    const notes = [tidy(description), ...(own === undefined && shipped ? ['Model-translated.'] : [])];
    const msgctxt = contextOf(phrase);
    const entry = {
      msgctxt,
      msgid: source,
      msgstr: [own ?? shipped ?? ''],
      comments: { extracted: notes.join('\n') },
    };
    translations[msgctxt] = { ...translations[msgctxt], [source]: entry };
  }
  const headers = {
    'Project-Id-Version': tidy(manifest.title),
    Language: language.replaceAll('-', '_'),
    'MIME-Version': '1.0',
    'Content-Type': 'text/plain; charset=utf-8',
    'Content-Transfer-Encoding': '8bit',
  };
  return `${po.compile({ charset: 'utf-8', headers, translations }, { foldLength: 0 })}\n`;
}

function parsePo(text: string): { language?: string; entries: GetTextTranslation[] } {
  let table: GetTextTranslations;
  try {
    table = po.parse(text.replace(/\r\n?/g, '\n'), { validation: true });
  } catch (error) {
    const reason = (error as Error).message.replace('Error parsing PO data: ', '');
    throw new InputError(`This is not a well-formed PO file. ${reason}`);
  }
  const entries = Object.values(table.translations)
    .flatMap((byId) => Object.values(byId))
    .filter(({ msgid }) => msgid !== '');
  if (entries.length === 0) throw new InputError('This is not a PO file with texts in it.');
  return { language: tidyLanguage(table.headers?.Language), entries };
}

/**
 * What a translator changed. An entry that is empty, or is still Clew's own, changes nothing. The file's own
 * language comes before `usual`.
 */
export function takePo({ manifest, files }: LessonTexts, text: string, usual?: string): TakenTranslation {
  const { language = usual, entries } = parsePo(text);
  if (language === undefined)
    throw new InputError('The file does not name its language. Give it with --language.');
  const translation = translationIn(manifest, language);
  const phrases = phrasesOf(manifest, files, language);
  const taken = { messages: new Map<string, string>(), texts: new Map<string, string>() };
  const problems: string[] = [];
  for (const entry of entries) {
    const words = entry.msgstr[0].trim();
    if (words === '') continue;
    const phrase = findPhrase(phrases, entry);
    const usualWords = phrase && [phrase.shipped, translation[phrase.part][phrase.key]];
    if (
      usualWords?.some((other) => typeof other === 'string' && other.trim().normalize() === words.normalize())
    )
      continue;
    const problem = phrase ? findEntryProblem(phrase, entry, words) : 'The lesson has no such text now.';
    if (problem) problems.push(`${quote(tidy(entry.msgid))}: ${problem}`);
    else if (phrase) taken[phrase.part].set(phrase.key, words);
  }
  const change = { messages: Object.fromEntries(taken.messages), texts: Object.fromEntries(taken.texts) };
  return { language, change, count: taken.messages.size + taken.texts.size, problems };
}

/** A message is known by its key, so a file outlives a change to Clew's English. */
function findPhrase(all: readonly Phrase[], { msgctxt, msgid }: GetTextTranslation): Phrase | undefined {
  const context = tidy(msgctxt) || TEXT;
  const inContext = all.filter((phrase) => contextOf(phrase) === context);
  if (context !== TEXT) return inContext.at(0);
  return (
    inContext.find(({ source }) => source === msgid) ??
    inContext.find(({ source }) => tidy(source) === tidy(msgid))
  );
}

function findEntryProblem(
  phrase: Phrase,
  { comments }: GetTextTranslation,
  words: string,
): string | undefined {
  if (/\bfuzzy\b/.test(comments?.flag ?? ''))
    return 'The translator has marked it as needing work (“fuzzy”).';
  const problem = findProblem(phrase, words);
  if (problem) return problem;
  const leftOut = findLeftOut(phrase, words);
  return leftOut.length > 0
    ? `The translation of “${phrase.messageKey}” lacks ${leftOut.join(' and ')}.`
    : undefined;
}
