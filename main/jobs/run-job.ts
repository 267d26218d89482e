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
/** These run the policy's code, and so share workers in which it is already compiled. */
const POLICY_JOBS: readonly JobKind[] = [
  'warmUp',
  'train',
  'trainTask',
  'twins',
  'simulate',
  'predictLesson',
  'export',
];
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

/** Training waits for the warm-up, since it would have to do the same work again in a new worker. */
const queueOf = (kind: JobKind): JobKind => (kind === 'warmUp' ? 'trainTask' : kind);

/** Runs jobs one after another in one worker, which is kept between them and replaced when it dies. */
class Lane {
  /** That of the jobs that are running or waiting, if there are any. */
  queue?: JobKind;
  private worker?: Worker;
  private listener?: (message: WorkerMessage) => void;
  private lastJob: Promise<unknown> = Promise.resolve();
  private idleTimer?: NodeJS.Timeout;

  constructor(private readonly startWorker: StartWorker) {}

  get isWarm(): boolean {
    return this.worker !== undefined;
  }

  run(request: JobRequest, options: JobOptions<unknown>): Promise<unknown> {
    this.queue = queueOf(request.kind);
    const job = this.lastJob
      .then(() => this.runNow(request, options))
      .finally(() => {
        if (this.lastJob === ended) this.queue = undefined;
      });
    const ended = job.catch(() => {});
    this.lastJob = ended;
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
        cancel = () => {
          graceTimer = setTimeout(giveUp, GRACE_MS, signal?.reason);
        };
        signal?.addEventListener('abort', cancel);
        this.listener = (message) => {
          if (message.type === 'progress') onProgress?.(message.value);
          if (message.type === 'done') resolve(message.value);
          if (message.type === 'refusal') reject(new InputError(message.message));
          if (message.type === 'fault') giveUp(new Error(message.message));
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

/** Jobs of one kind wait for each other, and for nothing else. A worker is started only when none is free. */
export function createJobRunner(startWorker: StartWorker): RunJob {
  const pools: Record<'policy' | 'other', Lane[]> = { policy: [], other: [] };
  const laneFor = (kind: JobKind): Lane => {
    const lanes = pools[POLICY_JOBS.includes(kind) ? 'policy' : 'other'];
    const free = lanes.filter((lane) => lane.queue === undefined);
    const lane =
      lanes.find((busy) => busy.queue === queueOf(kind)) ??
      free.find(({ isWarm }) => isWarm) ??
      free.at(0) ??
      new Lane(startWorker);
    if (!lanes.includes(lane)) lanes.push(lane);
    return lane;
  };
  const run = (kind: JobKind, input: unknown, options: JobOptions<unknown> = {}): Promise<unknown> =>
    laneFor(kind).run({ kind, input }, options);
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
      for (const handle of [child, child.channel]) {
        if (busy) handle?.ref();
        else handle?.unref();
      }
    },
    kill: () => child.kill('SIGKILL'),
  };
};

export const runJob = createJobRunner(forkWorker);
