import type { JOBS } from './jobs';

type Jobs = typeof JOBS;
export type JobKind = keyof Jobs;
export type JobInput<Kind extends JobKind> = Parameters<Jobs[Kind]>[0];
export type JobOutput<Kind extends JobKind> = Awaited<ReturnType<Jobs[Kind]>>;
type ProgressOf<Listener> = Listener extends (progress: infer Progress) => void ? Progress : never;
export type JobProgress<Kind extends JobKind> = ProgressOf<Parameters<Jobs[Kind]>[1]>;

export interface JobRequest {
  readonly kind: JobKind;
  readonly input: unknown;
}

export type WorkerMessage =
  | { readonly type: 'progress' | 'done'; readonly value: unknown }
  /** A refusal is an InputError. A fault is a bug, after which the worker is not trusted. */
  | { readonly type: 'refusal' | 'fault'; readonly message: string };

/** A process that runs worker.ts. */
export interface Worker {
  send(request: JobRequest): void;
  /** Whether it keeps this process alive. */
  setBusy(busy: boolean): void;
  kill(): void;
}

export type StartWorker = (
  path: string,
  listeners: { onMessage(message: WorkerMessage): void; onExit(): void },
) => Worker;
