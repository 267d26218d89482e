import { JOBS } from './jobs';
import type { JobKind } from './protocol';
import type { JobOptions, RunJob } from './run-job';

type Job = (input: unknown, onProgress: (progress: unknown) => void) => Promise<unknown>;

function run(
  kind: JobKind,
  input: unknown,
  { onProgress = () => {} }: JobOptions<unknown> = {},
): Promise<unknown> {
  return (JOBS[kind] as Job)(input, onProgress);
}

/** Runs a job in this process, with no way to cancel it. A command that has one job to do is spared starting a worker. */
export const runHere = run as RunJob;
