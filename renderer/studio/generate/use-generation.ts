import { useEffect, useRef, useState } from 'react';
import type { GenerationProgress, GenerationRequest } from './generation';

export interface Generation extends GenerationProgress {
  readonly isBusy: boolean;
  /** Ends the search, and keeps what it has found. */
  stop(): void;
}

/** Long enough that typing a solution does not start a search at every key. */
const PAUSE_MS = 250;

/** Carries out the request in a worker. Another request, or leaving the screen, ends it. */
export function useGeneration(request: GenerationRequest | undefined): Generation {
  const key = request && JSON.stringify(request);
  const [known, setKnown] = useState<GenerationProgress & { key?: string }>({});
  const stop = useRef(() => {});
  useEffect(() => {
    if (!key) return;
    let worker: Worker | undefined;
    let sum: GenerationProgress = {};
    const hear = (progress: GenerationProgress): void => {
      sum = { ...sum, ...progress };
      setKnown({ ...sum, key });
      if (progress.isDone) end();
    };
    const timer = setTimeout(() => {
      worker = new Worker(new URL('./generation.worker.ts', import.meta.url), { type: 'module' });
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
  const progress = key && known.key === key ? known : {};
  return { ...progress, isBusy: key !== undefined && !progress.isDone, stop: () => stop.current() };
}
