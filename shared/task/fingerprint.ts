import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { BLOCK_TYPES } from '../language/blocks';
import { printProgram } from '../language/print';
import { limitOf, type Task } from './task';

/** Identifies the puzzle that a learner is set: what can be built, and what counts as solved. */
export function fingerprintOf(task: Task): string {
  const puzzle = [
    task.rules,
    task.maze.rows,
    task.maze.start.heading,
    BLOCK_TYPES.filter((type) => limitOf(task, type) > 0)
      .sort()
      .map((type) => [type, limitOf(task, type)]),
    task.counts,
    printProgram(task.start, true),
    task.solutions.map((solution) => printProgram(solution)),
    task.blockLimit,
    task.idealBlocks,
  ];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(puzzle)))).slice(0, 16);
}
