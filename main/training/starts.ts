import { listEdits } from '../../shared/edits/enumerate';
import { distinctHeads, legalEditorFor } from '../../shared/edits/legal';
import { randomProgram } from '../../shared/edits/random-program';
import { lockSkeleton, withoutLocks } from '../../shared/language/locks';
import { sizeOf, type Program } from '../../shared/language/program';
import type { Random } from '../../shared/random';
import { isSolved, type Task } from '../../shared/task/task';
import { placeableHeads } from '../../shared/task/toolbox';

const LARGEST_RANDOM_START = 8;
const SLIP_KINDS = ['remove', 'remove', 'change', 'change', 'add', 'add', 'unwrap'] as const;
const MOST_SLIPS = 4;

/** Draws unsolved random programs that keep the locked blocks. */
export function randomStarts(task: Task, random: Random, largest = LARGEST_RANDOM_START): () => Program {
  const heads = placeableHeads(task);
  const skeleton = withoutLocks(lockSkeleton(task.start));
  const spare = Math.max(2, largest - sizeOf(skeleton));
  return unsolved(task, () =>
    randomProgram(heads, sizeOf(skeleton) + random.below(spare + 1), random, skeleton),
  );
}

/** Makes a few careless edits. */
export function slipsIn(task: Task, random: Random): (program: Program) => Program {
  const heads = [...placeableHeads(task), ...distinctHeads(task.solutions)];
  return (from) => {
    let program = from;
    for (let slips = 1 + random.below(MOST_SLIPS); slips > 0; slips--) {
      const edits = listEdits(program, random.pick(SLIP_KINDS), [random.pick(heads)]);
      if (edits.length > 0) program = legalEditorFor(task, program)(random.pick(edits)) ?? program;
    }
    return program;
  };
}

/** The empty program never wins, so it stands in for a solved one. */
export function unsolved(task: Task, draw: () => Program): () => Program {
  return () => {
    const program = draw();
    return isSolved(task, program) ? [] : program;
  };
}
