import { distinctHeads } from '../../shared/edits/legal';
import { tokensFor } from '../../shared/policy/tokens';
import { createChecker } from '../../shared/grammar/checker';
import { learnProgramGrammar, type ProgramGrammar } from '../../shared/grammar/program-grammar';
import type { TrainingRequest } from '../../shared/bundle/training-types';
import { placeableHeads, type Task } from '../../shared/task/task';
import type { StoredEmbedding, StoredLayer } from '../../shared/policy/weights';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { sizeOf, type Program } from '../../shared/language/program';
import type { Random } from '../../shared/random';
import { measureSample, trainEmbedding } from './embedding';
import { otherSolutionsOf } from './other-solutions';
import { PRETRAINED } from './pretrained';
import { clewSettings, PAPER, PAPER_EMBEDDING, PAPER_WITH_DATA, type Settings } from './settings';
import { classStarts, randomStarts, randomWalks, type Starts } from './starts';
import type { FittedStyle } from './style/fit';

/** For cross-validation and ablations. */
export interface Experiment {
  /** Stands in for the shipped teaching style. */
  readonly style?: FittedStyle;
  /** Spares the paper's method from learning its embedding again, or gives Clew's one. */
  readonly embedding?: StoredEmbedding;
  readonly settings?: Partial<Settings>;
  /** Stands in for the network that REINFORCE starts from. With null it starts from nothing. */
  readonly practice?: readonly StoredLayer[] | null;
  /** Leaves the simulated class out. */
  readonly randomStarts?: boolean;
}

/** All in which the two methods differ. */
export interface Recipe {
  /** The part of the policy that REINFORCE leaves alone. */
  readonly fixed: { readonly embedding: StoredEmbedding | null; readonly style: FittedStyle | null };
  /** Where REINFORCE starts, if not from nothing. */
  readonly practice?: readonly StoredLayer[];
  /** Also asked of related tasks. */
  study(task: Task): { grammar: ProgramGrammar | null; otherSolutions: Program[] };
  settings(isPreTrained: boolean): Settings;
  starts(settings: Settings): Starts;
}

type RecipeMaker = (task: Task, request: TrainingRequest, experiment: Experiment, random: Random) => Recipe;

export const paperRecipe: RecipeMaker = (task, _request, experiment, random) => ({
  fixed: { embedding: experiment.embedding ?? paperEmbedding(task, random), style: null },
  study: () => ({ grammar: null, otherSolutions: [] }),
  settings: (isPreTrained) => (isPreTrained ? PAPER_WITH_DATA : PAPER),
  starts: () => ({
    draw: randomWalks(task, random, PAPER_EMBEDDING.largest),
    heldOut: Array.from({ length: 40 }, randomStarts(task, random)),
  }),
});

export const clewRecipe: RecipeMaker = (task, request, experiment, random) => {
  const fixed = { embedding: experiment.embedding ?? null, style: experiment.style ?? PRETRAINED.style };
  const { practice = experiment.embedding ? null : PRETRAINED.practice } = experiment;
  const likely = (): Program[] => typicalWrongPrograms(task).map(({ program }) => program);
  return {
    fixed,
    practice: request.reinforce === false || practice === null ? undefined : practice,
    study(studied) {
      const grammar =
        request.reflection === false ? null : learnProgramGrammar(studied.world, studied.solutions);
      return {
        grammar,
        otherSolutions: otherSolutionsOf(studied, grammar ? createChecker(grammar, 0) : undefined),
      };
    },
    settings: () => clewSettings(Math.max(...task.solutions.map(sizeOf))),
    starts: ({ additions }) =>
      classStarts(task, experiment.randomStarts ? undefined : likely(), additions?.starts ?? 1, random),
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
