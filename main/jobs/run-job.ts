import { fork } from 'node:child_process';
import { join } from 'node:path';
import { InputError } from '../../shared/errors';
import { APP_ROOT } from '../files/app-root';
import type {
  JobInput,
  JobKind,
  JobOutput,
  JobProgress,
  JobRequest,
  StartWorker,
  Worker,
  WorkerMessage,
} from './protocol';

const WORKER_PATH = join(APP_ROOT, 'out/main/worker.js');
const KEEP_WARM_MS = 10 * 60_000;
/** A cancelled job that ends this soon keeps its worker. Typing cancels a check at every key. */
const GRACE_MS = 300;
const CRASHED =
  'The worker process stopped unexpectedly, perhaps because memory ran out. Nothing was lost. Try again.';

export interface JobOptions<Progress> {
  readonly onProgress?: (progress: Progress) => void;
  readonly signal?: AbortSignal;
}

export type RunJob = <Kind extends JobKind>(
  kind: Kind,
  input: JobInput<Kind>,
  options?: JobOptions<JobProgress<Kind>>,
) => Promise<JobOutput<Kind>>;

/** Runs jobs one after another in one worker, which is kept between them and replaced when it dies. */
class Lane {
  private worker?: Worker;
  private listener?: (message: WorkerMessage) => void;
  private lastJob: Promise<unknown> = Promise.resolve();
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly startWorker: StartWorker) {}

  run(request: JobRequest, options: JobOptions<unknown>): Promise<unknown> {
    const job = this.lastJob.then(() => this.runNow(request, options));
    this.lastJob = job.catch(() => {});
    return job;
  }

  private async runNow(request: JobRequest, { signal, onProgress }: JobOptions<unknown>): Promise<unknown> {
    signal?.throwIfAborted();
    clearTimeout(this.idleTimer);
    const worker = (this.worker ??= this.start());
    let cancel = (): void => {};
    let graceTimer: NodeJS.Timeout | undefined;
    try {
      const result = await new Promise((resolve, reject) => {
        const giveUp = (reason: unknown): void => {
          this.stop();
          reject(reason);
        };
        cancel = () => void (graceTimer = setTimeout(giveUp, GRACE_MS, signal?.reason));
        signal?.addEventListener('abort', cancel);
        this.listener = (message) => {
          if ('value' in message) (message.type === 'done' ? resolve : onProgress)?.(message.value);
          else if (message.type === 'refusal') reject(new InputError(message.message));
          else giveUp(new Error(message.message));
        };
        worker.setBusy(true);
        worker.send(request);
      });
      signal?.throwIfAborted();
      return result;
    } finally {
      clearTimeout(graceTimer);
      signal?.removeEventListener('abort', cancel);
      this.listener = undefined;
      this.worker?.setBusy(false);
      this.idleTimer = setTimeout(() => this.stop(), KEEP_WARM_MS).unref();
    }
  }

  private start(): Worker {
    const worker: Worker = this.startWorker(WORKER_PATH, {
      onMessage: (message) => {
        if (this.worker === worker) this.listener?.(message);
      },
      onExit: () => {
        if (this.worker !== worker) return;
        this.worker = undefined;
        this.listener?.({ type: 'refusal', message: CRASHED });
      },
    });
    return worker;
  }

  private stop(): void {
    this.worker?.kill();
    this.worker = undefined;
  }
}

/** Each kind of job has its own worker, so that a check never waits for training. */
export function createJobRunner(startWorker: StartWorker): RunJob {
  const lanes: Partial<Record<JobKind, Lane>> = {};
  const run = (kind: JobKind, input: unknown, options: JobOptions<unknown> = {}): Promise<unknown> =>
    (lanes[kind] ??= new Lane(startWorker)).run({ kind, input }, options);
  return run as RunJob;
}

/** A process, not a thread: a crash in TensorFlow's native code would take a thread's owner with it. */
export const forkWorker: StartWorker = (path, { onMessage, onExit }) => {
  // Standard output is for results, so whatever a library prints goes to standard error.
  const child = fork(path, { serialization: 'advanced', execArgv: [], stdio: ['ignore', 2, 2, 'ipc'] });
  child.on('message', onMessage).on('exit', onExit).on('error', onExit);
  return {
    send: (request) => child.send(request),
    setBusy(busy) {
      for (const handle of [child, child.channel]) handle?.[busy ? 'ref' : 'unref']();
    },
    kill: () => child.kill('SIGKILL'),
  };
};

export const runJob = createJobRunner(forkWorker);
