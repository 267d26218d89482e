import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../errors';
import type { Bundle } from './bundle';
import { fingerprintOf } from '../task/fingerprint';
import { printProgram } from '../language/print';
import { withListedFields } from '../task/listed-fields';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';

export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}

/** Pins and approvals act when a hint is asked for, so training never sees them. */
export function withoutCorrections(file: TaskFile): TaskFile {
  return { ...file, pinnedHints: undefined, approvedHints: undefined };
}

/** Covers what in the file affects the policy. Wording, corrections, spelling and the toolbox's order do not. */
export function taskHash(file: TaskFile): string {
  try {
    return hashOf(meaningOf(withoutCorrections(file)));
  } catch (error) {
    // A task that is being edited may not make sense yet. No bundle has the hash that it gets.
    if (error instanceof InputError) return hashOf(file);
    throw error;
  }
}

function meaningOf(file: TaskFile): unknown[] {
  const task = toTask(file);
  return [
    fingerprintOf(task),
    task.milestones.map((milestone) => printProgram(milestone)),
    task.preferredEdits.toSorted(),
    task.preferLastLine,
    task.reflectionThreshold,
  ];
}

/** Both sides are hashed now, so the answer does not depend on which version of Clew made the bundle. */
export function isStale(bundle: Pick<Bundle, 'task'>, file: TaskFile): boolean {
  return taskHash(bundle.task) !== taskHash(file);
}

/** The bundle with the task's present wording and corrections. A stale one keeps the task that it was trained on. */
export function withWording(bundle: Bundle, file: TaskFile): Bundle {
  return isStale(bundle, file) ? bundle : { ...bundle, task: withListedFields(file) };
}
