import { Worker } from 'node:worker_threads';
import { InputError } from '../../shared/errors';
import type { JobInput, JobKind, JobRequest, WorkerMessage } from './protocol';
import { runHere } from './run-here';

/** Set in one of Electron's utility processes. Under Node, this is a forked child. */
const { parentPort } = process as Partial<typeof process>;

/** A job never yields, so it takes a thread of its own to see that the owner was killed. */
const WATCHDOG = `setInterval(() => process.ppid === ${process.ppid} || process.kill(process.pid, 'SIGKILL'), 200)`;

function send(message: WorkerMessage): void {
  if (parentPort) parentPort.postMessage(message);
  else process.send?.(message, () => {});
}

async function run({ kind, input }: JobRequest): Promise<void> {
  try {
    const value = await runHere(kind, input as JobInput<JobKind>, {
      onProgress: (value) => send({ type: 'progress', value }),
    });
    send({ type: 'done', value });
  } catch (error) {
    if (error instanceof InputError) send({ type: 'refusal', message: error.message });
    else send({ type: 'fault', message: (error as Error).stack ?? String(error) });
  }
}

new Worker(WATCHDOG, { eval: true }).unref();
if (parentPort) parentPort.on('message', ({ data }) => run(data));
else process.on('message', run).on('disconnect', () => process.exit());
