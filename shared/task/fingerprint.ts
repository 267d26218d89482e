import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { printProgram } from '../language/print';
import type { Grid, Item } from '../world/grid';
import type { Task } from './task';

/** Identifies the puzzle that a learner is set: what can be built, and what counts as solved. */
export function fingerprintOf(task: Task): string {
  const puzzle = [
    task.rules,
    task.world.name,
    Object.fromEntries(Object.entries(task.grids[0].goals).sort()),
    describeDrawings(task.grids),
    [...task.toolbox].sort(),
    Object.entries(task.limits).sort(),
    [...task.requires].sort(),
    task.requiredBlocks,
    task.counts,
    printProgram(task.start, true),
    task.solutions.map((solution) => printProgram(solution)),
    task.blockLimit,
    task.idealBlocks,
    ...(task.exercise === 'predict' ? [task.exercise] : []),
  ];
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(puzzle)))).slice(0, 16);
}

/** A drawing may stand for thousands of grids, which share their items. */
function describeDrawings(grids: readonly Grid[]): unknown[] {
  const drawings: { readonly first: Grid; readonly items: Set<Item> }[] = [];
  for (const grid of grids) {
    drawings[grid.drawing] ??= { first: grid, items: new Set() };
    for (const item of grid.items) drawings[grid.drawing].items.add(item);
  }
  return drawings.map(({ first: { rows, start, after }, items }) => [
    [rows, start.heading, after?.pose, after?.amounts.join()],
    [...items].map(({ square, kind, amount, isHidden }) => `${square} ${kind} ${amount} ${isHidden}`).sort(),
  ]);
}
