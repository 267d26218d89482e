import { useEffect, useRef, useState } from 'react';
import { workerRunner } from '../web-worker';
import type { GenerationProgress, GenerationRequest } from './generation';

export interface Generation extends GenerationProgress {
  readonly isBusy: boolean;
  /** Ends the search, and keeps what it has found. */
  stop(): void;
}

/** Long enough that typing a solution does not start a search at every key. */
const PAUSE_MS = 250;

const runInWorker = workerRunner<GenerationRequest, GenerationProgress>(
  () => new Worker(new URL('./generation.worker.ts', import.meta.url), { type: 'module' }),
);

/** Generates in a worker. Another request, or leaving the screen, ends it. */
export function useGeneration(request: GenerationRequest | undefined): Generation {
  const key = request && JSON.stringify(request);
  const [known, setKnown] = useState<GenerationProgress & { key?: string }>({});
  const stop = useRef(() => {});
  useEffect(() => {
    if (!key) return;
    const controller = new AbortController();
    const { signal } = controller;
    const add = (progress: GenerationProgress): void =>
      setKnown((earlier) => ({ ...earlier, ...progress, key }));
    const timer = setTimeout(() => {
      runInWorker(JSON.parse(key), signal, add).catch(({ message }: Error) => {
        if (!signal.aborted) add({ error: message, isDone: true });
      });
    }, PAUSE_MS);
    const end = (): void => {
      clearTimeout(timer);
      controller.abort();
    };
    stop.current = () => {
      end();
      add({ isDone: true });
    };
    return () => {
      end();
      setKnown({});
    };
  }, [key]);
  const progress = key && known.key === key ? known : {};
  return { ...progress, isBusy: key !== undefined && !progress.isDone, stop: () => stop.current() };
}
