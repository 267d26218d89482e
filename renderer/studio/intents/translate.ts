import { InputError } from '../../../shared/errors';
import { lessonLanguage, withWords, type TakenTranslation } from '../../../shared/lesson/translation';
import { call } from '../connection';
import { textOf } from '../files';
import { saveOrThrow } from '../state/autosave';
import { editManifest, useLesson } from '../state/lesson';
import { tellDelivery } from './tell-delivery';

export async function sendToTranslator(language: string): Promise<void> {
  await saveOrThrow();
  tellDelivery(await call('saveTranslation', { language }));
}

/** One step that can be undone. `usual` is for a file that does not name its language. */
export async function takeTranslation(file: File, usual?: string): Promise<TakenTranslation> {
  await saveOrThrow();
  const language = usual ?? lessonLanguage(useLesson.getState().manifest);
  const taken = await textOf(file)
    .then((text) => call('readTranslation', { text, language }))
    .catch(({ message }: Error) => Promise.reject(new InputError(`${file.name}: ${message}`)));
  const translations = withWords(useLesson.getState().manifest, taken.language, taken.change);
  if (taken.count > 0) editManifest('translation', { translations });
  return taken;
}
