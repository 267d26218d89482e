import embedding from '../main/evaluation/embedding.weights.json';
import { zeroMatrix } from '../main/training/matrices';
import { NO_PRACTICE, type Experiment } from '../main/training/settings';
import { SHIPPED_STYLE } from '../shared/policy/style/shipped-style';

const { rows, columns } = SHIPPED_STYLE.weights;

/** Leaves the teaching style out: every edit is as likely as any other to be a teacher's. */
export const WITHOUT_STYLE: Experiment = { style: { ...SHIPPED_STYLE, weights: zeroMatrix(rows, columns) } };

/** REINFORCE starts from nothing on each task, and is given longer. The next two are to be compared with it. */
export const FROM_NOTHING: Experiment = {
  practice: null,
  settings: {
    learningRate: 0.02,
    episodesPerUpdate: 48,
    window: 192,
    fewestEpisodes: 1_152,
    mostEpisodes: 1_920,
    mostObserved: 8_000,
  },
};

/** The network also sees the LSTM embeddings of the program before and after each step. */
export const WITH_EMBEDDING: Experiment = { ...FROM_NOTHING, stepEmbedding: embedding };

/** Episodes start from random programs alone. */
export const WITHOUT_CLASS: Experiment = { ...FROM_NOTHING, randomStarts: true };

/** Only what REINFORCE learned on other tasks. */
export const WITHOUT_OWN_PRACTICE: Experiment = { settings: NO_PRACTICE };
