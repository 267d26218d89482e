import { InputError } from '../../../shared/errors';
import { generate, type GenerationProgress, type GenerationRequest } from './generation';

const tell = (progress: GenerationProgress): void => postMessage(progress);

addEventListener('message', ({ data: request }: MessageEvent<GenerationRequest>) => {
  try {
    for (const progress of generate(request)) tell(progress);
    tell({ isDone: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell({ error: error.message, isDone: true });
  }
});
