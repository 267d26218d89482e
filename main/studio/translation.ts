import { strToU8 } from 'fflate';
import type { Delivery } from '../../shared/contract';
import { toFileName } from '../../shared/file-name';
import type { TakenTranslation } from '../../shared/lesson/translation';
import type { OpenLesson } from '../lessons/open-lesson';
import { inLessonOrder } from '../lessons/read-lesson';
import type { LessonTexts } from '../translation/po';
import type { Host } from './host';

function textsOf(lesson: OpenLesson): LessonTexts {
  const { manifest, tasks } = lesson;
  const names = inLessonOrder(
    tasks.map(({ name }) => name),
    manifest,
  );
  return { manifest, files: names.flatMap((name) => lesson.find(name) ?? []) };
}

export async function saveTranslation(lesson: OpenLesson, language: string, host: Host): Promise<Delivery> {
  const { printPo } = await import('../translation/po');
  const data = strToU8(printPo(textsOf(lesson), language));
  const name = toFileName(`${lesson.manifest.title} ${language}`);
  return host.deliver({ name, extension: '.po', kind: 'Texts to translate', data });
}

export async function readTranslation(
  lesson: OpenLesson,
  text: string,
  language: string,
): Promise<TakenTranslation> {
  const { takePo } = await import('../translation/po');
  return takePo(textsOf(lesson), text, language);
}
