import { randomLayers } from '../../main/training/perceptron';
import { PRETRAINED } from '../../main/training/pretrained';
import type { TaskFile } from '../../shared/task/task-file';
import { createHinter } from '../../shared/hints/hinter';
import { seededRandom, type Random } from '../../shared/random';

export { follow } from './bundles';

/** Hints with no training, by the teaching style and a network whose output is `noise` strong. */
export function noisyHinter(task: TaskFile, random: Random, noise = 100) {
  const layers = randomLayers([80 + PRETRAINED.style.traits.length, 8, 1], random, noise);
  return createHinter({
    task,
    solutions: task.solutions!,
    otherSolutions: [],
    grammar: null,
    policy: { ...PRETRAINED, layers },
  });
}

export const styleHinter = (task: TaskFile) => noisyHinter(task, seededRandom(1), 0);
