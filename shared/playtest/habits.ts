import type { Concept } from '../language/concepts';

/**
 * How the class behaves: shares of learners, or chances at each opportunity. They are the same for every
 * task. docs/research/simulated-learners.md says what they were tuned on.
 */
export const HABITS = {
  /** Of the features beyond the first few, the share that a learner can notice. */
  notices: 0.8,
  /** Was shown a part of this very task. */
  wasShown: 0.21,
  /** Starts from what the author taught, if anything. */
  followsAuthor: 0.1,

  /** Holds no misconception, and was shown the whole task. */
  isCareful: 0.35,

  runsStartAtOnce: 0.04,
  /** Runs a program that it is given to correct, to see what it does. */
  runsFaultyStart: 0.4,
  /** Corrects the starting program rather than clear it away. */
  keepsStart: 0.97,
  /** While correcting a program: sees its first fault, before and after having been shown the whole task. */
  spotsFault: 0.35,
  spotsFaultOnceShown: 0.7,
  spotsNextFault: 0.6,
  /** Throws away a long or a given program after a failed run. */
  stopsCorrecting: 0.04,
  beginsByHand: 0.06,
  /** While writing by hand, breaks off at a corner, or between two moves. */
  breaksOffAtCorner: 0.18,
  breaksOffElsewhere: 0.1,
  runsByHandPart: 0.31,
  followsWrongCorridor: 0.04,
  /** With no rule for the next block, is shown it rather than guess. */
  getsHelp: 0.6,
  guessesItIsDone: 0.49,
  putsOneBlockInABranch: 0.8,
  /** For each block past the ideal number and one more, allows itself another. */
  overspends: 0.17,
  /** Goes on from where a run stopped short. */
  carriesOn: 0.24,
  takesSecondThought: 0.05,
  /** Having been shown the whole task, recalls the step where its rules say otherwise. */
  recallsStep: 0.85,
  /** For each block: runs the program unfinished, to see how far it gets. */
  stopsEarly: 0.09,
  /** Having stopped one block early, stops earlier still. */
  stopsEarlierStill: 0.4,
  /** For each block. */
  slips: 0.04,

  /** After a failed run: one misconception goes, and the rules improve. */
  hasInsight: 0.3,
  /** With an insight, grasps a concept that it lacked. */
  graspsConcept: 0.7,
  /** Lacking a concept, does not think of the small change that would solve the task. */
  missesLuckyChange: 0.8,
  /** After a failed run: changes one thing rather than think again. */
  tinkers: 0.41,
  tinkersWithCulprit: 0.16,
  /** Goes back to the program before, when a change has not helped. */
  undoes: 0.71,
  startsOver: 0.62,
  givesUp: 0.08,
  /** Leaves it at a program that wins with too many blocks. */
  settles: 0.4,

  asksForHint: 0.6,
  /** Asks, having followed a hint before. */
  keepsAsking: 0.85,
  ignoresHint: 0.2,
  asksAgainBeforeRunning: 0.4,
} as const;

/** The share of learners who come to a task without having grasped each concept that it needs. */
export const LACKS_CONCEPT: Readonly<Record<Concept, number>> = {
  loop: 0.15,
  'nested loop': 0.4,
  condition: 0.55,
  'nested condition': 0.5,
  function: 0.35,
};

export const MOST_TRIES = 20;
