import type { Program } from '../language/program';
import type { Task } from '../task/task';
import { canBuild, isWrong, listRewrites, mergeAlike, type Mistake } from './rewrite';
import { MISCONCEPTIONS } from './table';

const USUAL_COUNT = 150;
const MOST_SOLUTIONS = 3;
/** Only the likeliest mistakes have a second one made on top of them. */
const MOST_COMPOUNDED = 12;
/** A solution so long that it allows this many single mistakes needs no double ones. */
const PLENTY = 2 * USUAL_COUNT;
/** Mistakes go together: a learner who makes one is more likely than others to make another. */
const TOGETHER = 1.5;

/** What every misconception makes of a program, likeliest first, without asking whether each is wrong. */
export function listMistakes(task: Task, program: Program): Mistake[] {
  return mergeAlike(MISCONCEPTIONS.flatMap((misconception) => listRewrites(task, program, misconception)));
}

/**
 * The programs that one or two misconceptions make of the task's solutions, and that are not solved. The
 * likeliest come first, and the weights add up to 1. It simulates no learner, so it is quick and needs no seed.
 */
export function typicalWrongPrograms(task: Task, most = USUAL_COUNT): Mistake[] {
  const single = mergeAlike(
    task.solutions.slice(0, MOST_SOLUTIONS).flatMap((right) => listMistakes(task, right)),
  );
  const double = (single.length < PLENTY ? single : [])
    .filter(({ program }) => canBuild(task, program))
    .slice(0, MOST_COMPOUNDED)
    .flatMap((first) =>
      listMistakes(task, first.program).map(({ program, weight }) => ({
        ...first,
        program,
        weight: first.weight * weight * TOGETHER,
      })),
    );
  const wrong: Mistake[] = [];
  for (const mistake of mergeAlike([...single, ...double])) {
    if (wrong.length === most) break;
    if (isWrong(task, mistake.program)) wrong.push(mistake);
  }
  const total = wrong.reduce((sum, { weight }) => sum + weight, 0);
  return wrong.map((mistake) => ({ ...mistake, weight: mistake.weight / total }));
}
