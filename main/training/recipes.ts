import { distinctHeads } from '../../shared/edits/legal';
import { tokensFor } from '../../shared/policy/tokens';
import { createChecker } from '../../shared/grammar/checker';
import { learnProgramGrammar, type ProgramGrammar } from '../../shared/grammar/program-grammar';
import type { TrainingRequest } from '../../shared/bundle/training-types';
import { idealSize, placeableHeads, type Task } from '../../shared/task/task';
import type { StoredEmbedding } from '../../shared/policy/weights';
import { withoutLocks } from '../../shared/language/locks';
import { parseProgram } from '../../shared/language/parse';
import type { Program } from '../../shared/language/program';
import type { Random } from '../../shared/random';
import { measureSample, trainEmbedding } from './embedding';
import { otherSolutionsOf } from './other-solutions';
import { PRETRAINED } from './pretrained';
import { CLEW, PAPER, PAPER_EMBEDDING, PAPER_WITH_DATA, type Settings } from './settings';
import { learnerStarts, randomWalks } from './starts';
import type { FittedStyle } from './style/fit';

/** For cross-validation and ablations. */
export interface Experiment {
  /** Stands in for the shipped teaching style. */
  readonly style?: FittedStyle;
  /** Spares the paper's method from learning its embedding again. */
  readonly embedding?: StoredEmbedding;
  readonly settings?: Partial<Settings>;
}

/** All in which the two methods differ. */
export interface Recipe {
  /** The part of the policy that REINFORCE leaves alone. */
  readonly fixed: { readonly embedding: StoredEmbedding; readonly style: FittedStyle | null };
  /** Also asked of related tasks. */
  study(task: Task): { grammar: ProgramGrammar | null; otherSolutions: Program[] };
  settings(isPreTrained: boolean): Settings;
  starts(): () => Program;
}

type RecipeMaker = (task: Task, request: TrainingRequest, experiment: Experiment, random: Random) => Recipe;

export const paperRecipe: RecipeMaker = (task, _request, experiment, random) => ({
  fixed: { embedding: experiment.embedding ?? paperEmbedding(task, random), style: null },
  study: () => ({ grammar: null, otherSolutions: [] }),
  settings: (isPreTrained) => (isPreTrained ? PAPER_WITH_DATA : PAPER),
  starts: () => randomWalks(task, random, PAPER_EMBEDDING.largest),
});

export const clewRecipe: RecipeMaker = (task, request, experiment, random) => {
  const fixed = { ...PRETRAINED, style: experiment.style ?? PRETRAINED.style };
  const likely = (request.startingPrograms ?? []).map((text) => withoutLocks(parseProgram(text)));
  return {
    fixed,
    study(studied) {
      const grammar = learnProgramGrammar(studied.world, studied.solutions);
      const otherSolutions = otherSolutionsOf(studied, createChecker(grammar, 0));
      return { grammar: request.reflection === false ? null : grammar, otherSolutions };
    },
    settings() {
      const horizon = Math.max(CLEW.horizon, 2 * Math.min(idealSize(task), 100) + 10);
      return { ...CLEW, horizon };
    },
    starts: () => learnerStarts(task, likely, random),
  };
};

export function paperEmbedding(task: Task, random: Random): StoredEmbedding {
  const { programs, largest, steps } = PAPER_EMBEDDING;
  const drawn = Array.from({ length: programs }, randomWalks(task, random, largest));
  const sample = measureSample(drawn, { blockByBlock: true });
  return trainEmbedding(
    tokensFor([...placeableHeads(task), ...distinctHeads([task.start, ...task.solutions])]),
    () => sample,
    steps,
    random,
  );
}
