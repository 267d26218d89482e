import { zeroMatrix } from './matrices';
import { PRETRAINED } from './pretrained';
import type { Experiment } from './recipes';
import { CLEW, type Settings } from './settings';

/** Leaves REINFORCE out. */
export const NO_PRACTICE: Partial<Settings> = { fewestEpisodes: 0, mostEpisodes: 0 };

const { style } = PRETRAINED;

/** Leaves the teaching style out, and gives REINFORCE the time to learn from nothing. */
export const WITHOUT_STYLE: Experiment = {
  style: { ...style, weights: zeroMatrix(style.weights.rows, style.weights.columns) },
  settings: {
    learningRate: 4 * CLEW.learningRate,
    fewestEpisodes: CLEW.mostEpisodes,
    mostSteps: Infinity,
    additions: CLEW.additions && { ...CLEW.additions, styleReward: 0, discount: 0.7 },
  },
};
