import { randomLayers } from '../../main/training/perceptron';
import { createHinter } from '../../shared/hints/hinter';
import { STEP_TRAIT_COUNT } from '../../shared/policy/steps/step-traits';
import { seededRandom, type Random } from '../../shared/random';
import type { TaskFile } from '../../shared/task/task-file';

/** Hints with no training, by the teaching style and a network whose output is `noise` strong. */
export function noisyHinter(task: TaskFile, random: Random, noise = 100) {
  const layers = randomLayers([STEP_TRAIT_COUNT, 8, 1], random, noise);
  const policy = { embedding: null, style: 'shipped' as const, layers };
  return createHinter({ task, solutions: task.solutions!, otherSolutions: [], grammar: null, policy });
}

export const styleHinter = (task: TaskFile) => noisyHinter(task, seededRandom(1), 0);
