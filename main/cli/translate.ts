import { join } from 'node:path';
import { InputError, within } from '../../shared/errors';
import { MANIFEST_FILE } from '../../shared/lesson/manifest';
import { countUntranslated, messagesToWord } from '../../shared/lesson/translatable';
import { lessonLanguage, translationIn, withWords } from '../../shared/lesson/translation';
import { refuseToDestroy, type OutputKind } from '../files/outputs';
import { readTaskFile, readText } from '../files/read';
import { writeWhole } from '../files/write';
import { readManifest } from '../jobs/sources';
import {
  inLessonOrder,
  listLessonFiles,
  printManifest,
  taskFileName,
  taskName,
} from '../lessons/read-lesson';
import { printPo, takePo, type LessonTexts } from '../translation/po';
import type { TranslateOptions } from './commands/translate';
import { isFolder } from './find-tasks';

export async function translate(folder: string, options: TranslateOptions): Promise<void> {
  const { output, from, use } = options;
  const lesson = readLessonTexts(folder);
  let { manifest } = lesson;
  let language = options.language ?? lessonLanguage(manifest);
  if (output !== undefined) {
    refuseToDestroy(output, takenPo(lesson, language), options);
    await writeWhole(output, printPo(lesson, language));
    console.log(output);
  }
  if (from !== undefined) {
    const text = readText(from);
    const taken = within(from, () => takePo(lesson, text, options.language));
    if (options.language && options.language !== taken.language)
      throw new InputError(`${from}: The file is for “${taken.language}”, not “${options.language}”.`);
    language = taken.language;
    if (taken.count > 0)
      manifest = { ...manifest, translations: withWords(manifest, language, taken.change) };
    for (const problem of taken.problems) console.error(`${from}: Left out ${problem}`);
    if (taken.problems.length > 0) process.exitCode = 1;
    console.log(`Took ${taken.count} ${taken.count === 1 ? 'text' : 'texts'} for “${language}”.`);
    if (!use && language !== lessonLanguage(manifest))
      console.error(`The lesson is still in “${lessonLanguage(manifest)}”. To change that, add --use.`);
  }
  if (use) manifest = { ...manifest, language };
  if (manifest !== lesson.manifest) await writeWhole(join(folder, MANIFEST_FILE), printManifest(manifest));
  if (!use) return;
  console.log(`The lesson is in “${language}”.`);
  const { messages } = translationIn(manifest, language);
  const lacking = countUntranslated(messages, messagesToWord(lesson.files, language), language);
  if (lacking > 0)
    console.error(
      `${lacking} of Clew’s messages have no translation yet. Pupils get those in English, or not at all.`,
    );
}

function readLessonTexts(folder: string): LessonTexts {
  if (!isFolder(folder)) throw new InputError(`${folder}: This is not a lesson’s folder.`);
  const manifest = readManifest(folder);
  const names = listLessonFiles(folder).filter((name) => name !== MANIFEST_FILE);
  if (names.length === 0) throw new InputError(`${folder}: The folder holds no task.`);
  const inOrder = inLessonOrder(names.map(taskName), manifest);
  return { manifest, files: inOrder.map((name) => readTaskFile(join(folder, taskFileName(name)))) };
}

/** A translator's work is never written over, unless the lesson already has all of it. */
function takenPo(lesson: LessonTexts, language: string): OutputKind {
  return {
    name: 'a PO file whose translations the lesson already has',
    isOne(bytes) {
      const { count, problems } = takePo(lesson, bytes.toString(), language);
      return count + problems.length === 0;
    },
  };
}
