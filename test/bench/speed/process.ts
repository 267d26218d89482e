import { execFile } from 'node:child_process';
import { readFileSync, readdirSync } from 'node:fs';
import { promisify } from 'node:util';

const SAMPLE_MS = 20;

/** Notes the peak memory, in megabytes, of a process and of those that it started. Only Linux tells this. */
function notePeaks(pid: string, peaks: Map<string, number>): void {
  try {
    const peak = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'));
    if (peak) peaks.set(pid, Number(peak[1]) / 1024);
    for (const thread of readdirSync(`/proc/${pid}/task`)) {
      const children = readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [];
      for (const child of children) notePeaks(child, peaks);
    }
  } catch (error) {
    const hasEnded = error.code === 'ENOENT' || error.code === 'ESRCH';
    if (!hasEnded) throw error;
  }
}

export const runNode = (...args: string[]) =>
  promisify(execFile)(process.execPath, args, { maxBuffer: 2 ** 28 });

/** The time from a command's start to its end, and the sum of its processes' peaks of memory. */
export async function timeNode(...args: string[]): Promise<{ seconds: number; megabytes: number }> {
  const peaks = new Map<string, number>();
  const started = performance.now();
  const running = runNode(...args);
  const sampler = setInterval(notePeaks, SAMPLE_MS, String(running.child.pid), peaks);
  await running.finally(() => clearInterval(sampler));
  const seconds = (performance.now() - started) / 1000;
  return { seconds, megabytes: [...peaks.values()].reduce((sum, peak) => sum + peak, 0) };
}
