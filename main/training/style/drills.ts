import { distinctHeads } from '../../../shared/edits/legal';
import { placeableHeads, isSolved, type Task } from '../../../shared/maze/task';
import { taskKindOf } from '../../../shared/policy/circumstances';
import { placeAt, type Scene } from '../../../shared/policy/scene';
import { sharedPrefix } from '../../../shared/policy/shape';
import type { Candidate } from '../../../shared/policy/shortlist';
import { withoutLocks } from '../../../shared/program/locks';
import { blockAt, makeBlock, type Program } from '../../../shared/program/program';
import { traceProgram } from '../../../shared/program/run';
import type { Random } from '../../../shared/random';
import { randomStarts, withSlips } from '../starts';

/**
 * Real teachers' hints cover two puzzles, and almost no unfinished or working programs. Drills fill that
 * gap: generated programs, labelled by the rules below. Where teachers might differ, several edits are right.
 */
export function sensibleEdits(scene: Scene): boolean[] {
  const { program, goal, candidates, walk } = scene;
  const followsRun = taskKindOf(scene) === 'looping route';
  const isNearer = ({ distance }: Candidate): boolean => distance < scene.distance;
  const extendsPrefix = ({ next }: Candidate): boolean => sharedPrefix(next, goal.program) > scene.prefix;
  const addsOutOfPlace = ({ edit }: Candidate): boolean =>
    edit.kind === 'add' && goal.tally.headIn(placeAt(program, edit.at), edit.head) === 0;
  const removesStrayAction = ({ edit, distance }: Candidate): boolean =>
    edit.kind === 'remove' && distance <= scene.distance && blockAt(program, edit.at)?.bodies.length === 0;
  const firstDifference = scene.blocks[scene.prefix]?.path.join();

  const preferences: ((candidate: Candidate) => boolean)[] = [
    (candidate) => candidate.isSolved,
    // A program that works gets its loop first, and then loses the blocks that the loop made needless.
    (candidate) =>
      followsRun &&
      walk.outcome === 'won' &&
      isNearer(candidate) &&
      candidate.edit.kind === 'wrap' &&
      extendsPrefix(candidate),
    (candidate) =>
      (followsRun || scene.prefix === scene.size) && isNearer(candidate) && extendsPrefix(candidate),
    (candidate) =>
      followsRun &&
      isNearer(candidate) &&
      (candidate.edit.at.join() === firstDifference || candidate.edit.kind === 'wrap'),
    (candidate) =>
      (isNearer(candidate) && !addsOutOfPlace(candidate)) || (!followsRun && removesStrayAction(candidate)),
    isNearer,
  ];
  const preference = preferences.find((prefers) => candidates.some(prefers)) ?? isNearer;
  return candidates.map(preference);
}

/** Draws unsolved programs to drill on: random ones, near misses, and the solution with its loops written out. */
export function drillPrograms(task: Task, random: Random): () => Program {
  const anyProgram = randomStarts(task, random);
  const heads = [...placeableHeads(task), ...distinctHeads(task.solutions)];
  const solution = withoutLocks(task.solutions[0]);
  const writtenOut = traceProgram(task, solution).trace.flatMap(({ action, path }) => {
    const block = blockAt(solution, path);
    return block && action !== 'test' ? [makeBlock(block.type, block.field)] : [];
  });
  const draws = [
    anyProgram,
    () => withSlips(task, solution, heads, random),
    () => withSlips(task, solution, heads, random),
    () => (random.next() < 0.5 ? writtenOut : writtenOut.slice(0, random.below(writtenOut.length))),
  ];
  return () => {
    const program = random.pick(draws)();
    return isSolved(task, program) ? [] : program;
  };
}
