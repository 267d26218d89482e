import { InputError } from '../../../shared/errors';
import { carryOut, type News, type Order } from './orders';

const tell = (news: News): void => postMessage(news);

addEventListener('message', ({ data: order }: MessageEvent<Order>) => {
  try {
    for (const news of carryOut(order)) tell(news);
    tell({ isDone: true });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    tell({ error: error.message, isDone: true });
  }
});
