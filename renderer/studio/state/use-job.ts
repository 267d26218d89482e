import { LRUCache } from 'lru-cache';
import { useEffect, useEffectEvent, useState } from 'react';

export interface Job<T> {
  readonly value?: T;
  readonly error?: string;
  /** While it is pending, `value` is the one for the previous key. */
  readonly isPending: boolean;
}

const results = new LRUCache<string, { value: unknown }>({ max: 60 });

const underWay = new Map<string, { result: Promise<unknown>; stop: AbortController; users: number }>();

/** Views that want the same job share one run, which stops when the last of them leaves. */
function share<T>(key: string, work: (signal: AbortSignal) => Promise<T>, leaving: AbortSignal): Promise<T> {
  const stop = new AbortController();
  const job = underWay.get(key) ?? { result: work(stop.signal), stop, users: 0 };
  underWay.set(key, job);
  job.users++;
  leaving.addEventListener('abort', () => {
    job.users--;
    if (job.users > 0) return;
    underWay.delete(key);
    job.stop.abort();
  });
  return job.result as Promise<T>;
}

/** Runs `work` once `key` has been steady for `delay` ms, and stops it if the key changes. No key, no work. */
export function useJob<T>(
  key: string | undefined,
  work: (signal: AbortSignal) => Promise<T>,
  delay = 0,
): Job<T> {
  const [last, setLast] = useState<{ key: string; value?: T; error?: string }>();
  const start = useEffectEvent(work);
  useEffect(() => {
    if (key === undefined) return;
    const known = results.get(key);
    if (known) return setLast({ key, value: known.value as T });
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      try {
        const value = await share(key, start, stop.signal);
        results.set(key, { value });
        if (!stop.signal.aborted) setLast({ key, value });
      } catch (error) {
        if (!stop.signal.aborted) setLast({ key, error: (error as Error).message });
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [key, delay]);

  if (key === undefined) return { isPending: false };
  const known = results.get(key);
  if (known) return { value: known.value as T, isPending: false };
  return last?.key === key ? { ...last, isPending: false } : { value: last?.value, isPending: true };
}
