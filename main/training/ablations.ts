import { zeroMatrix } from './matrices';
import { PRETRAINED } from './pretrained';
import type { Experiment } from './recipes';
import { NO_PRACTICE } from './settings';

const { style } = PRETRAINED;

/** Leaves the teaching style out: every edit is as likely as any other to be a teacher's. */
export const WITHOUT_STYLE: Experiment = {
  style: { ...style, weights: zeroMatrix(style.weights.rows, style.weights.columns) },
};

/** REINFORCE starts from nothing on each task, and is given longer. The next two are to be compared with it. */
export const FROM_NOTHING: Experiment = {
  practice: null,
  settings: { learningRate: 0.02, fewestEpisodes: 1_152, mostEpisodes: 1_920, mostObserved: 8_000 },
};

/** The network also sees the LSTM embeddings of the program before and after each step. */
export const WITH_EMBEDDING: Experiment = { ...FROM_NOTHING, embedding: PRETRAINED.embedding };

/** Episodes start from random programs alone. */
export const WITHOUT_CLASS: Experiment = { ...FROM_NOTHING, randomStarts: true };

/** Only what REINFORCE learned on other tasks. */
export const WITHOUT_OWN_PRACTICE: Experiment = { settings: NO_PRACTICE };
