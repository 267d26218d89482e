import { useEffect, useRef, useState } from 'react';
import type { News, Order } from './orders';

export interface Making extends News {
  readonly isBusy: boolean;
  /** Ends the search, and keeps what it has found. */
  stop(): void;
}

/** Long enough that typing a solution does not start a search at every key. */
const PAUSE_MS = 250;

/** Carries out the order in a worker. Another order, or leaving the screen, ends it. */
export function useMaking(order: Order | undefined): Making {
  const key = order && JSON.stringify(order);
  const [known, setKnown] = useState<News & { key?: string }>({});
  const stop = useRef(() => {});
  useEffect(() => {
    if (!key) return;
    let worker: Worker | undefined;
    let sum: News = {};
    const hear = (news: News): void => {
      sum = { ...sum, ...news };
      setKnown({ ...sum, key });
      if (news.isDone) end();
    };
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./making.worker.ts', import.meta.url), { type: 'module' });
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = ({ message }) => hear({ error: message, isDone: true });
      worker.postMessage(JSON.parse(key));
    }, PAUSE_MS);
    const end = (): void => {
      clearTimeout(timer);
      worker?.terminate();
    };
    stop.current = () => hear({ isDone: true });
    return () => {
      end();
      setKnown({});
    };
  }, [key]);
  const news = key && known.key === key ? known : {};
  return { ...news, isBusy: key !== undefined && !news.isDone, stop: () => stop.current() };
}
