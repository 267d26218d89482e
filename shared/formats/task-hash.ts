import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { InputError } from '../errors';
import type { Bundle } from '../hints/bundle';
import { idealSize, limitOf } from '../maze/task';
import { BLOCK_TYPES } from '../program/blocks';
import { printProgram } from '../program/print';
import { toTask } from './task';
import type { TaskFile } from './task-file';

export function hashOf(value: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));
}

/** Covers what affects the policy. Wording, spelling and the order of the toolbox leave it as it is. */
export function taskHash(file: TaskFile): string {
  try {
    return hashOf(meaningOf(file));
  } catch (error) {
    // A task that is being edited may not make sense yet. No bundle has the hash that it gets.
    if (error instanceof InputError) return hashOf(file);
    throw error;
  }
}

function meaningOf(file: TaskFile): unknown[] {
  const task = toTask(file);
  return [
    task.rules,
    task.maze.rows,
    task.maze.start.heading,
    BLOCK_TYPES.flatMap((type) => (limitOf(task, type) > 0 ? [[type, limitOf(task, type)]] : [])),
    task.solutions.map((solution) => printProgram(solution)),
    printProgram(task.start, true),
    task.blockLimit,
    idealSize(task),
    task.milestones.map((milestone) => printProgram(milestone)),
    task.preferredEdits.toSorted(),
    task.preferLastLine,
    task.pins.map(({ program, next }) => [printProgram(program), printProgram(next)]),
    task.reflectionThreshold,
    (file.relatedTasks ?? []).map(({ task: path, data }) => [path, data]),
  ];
}

export function isStale(bundle: Pick<Bundle, 'taskHash'>, file: TaskFile): boolean {
  return bundle.taskHash !== taskHash(file);
}

/** The bundle with the task's present wording. A stale bundle keeps the task that it was trained on. */
export function withWording(bundle: Bundle, file: TaskFile): Bundle {
  return isStale(bundle, file) ? bundle : { ...bundle, task: file };
}
