import { distinctHeads } from '../../../shared/edits/legal';
import type { CurvePoint } from '../../../shared/bundle/training-types';
import { createPolicyContext } from '../../../shared/policy/context';
import { createPolicy } from '../../../shared/policy/policy';
import { tokensFor } from '../../../shared/policy/network/tokens';
import type { StoredEmbedding } from '../../../shared/policy/network/weights';
import type { Random } from '../../../shared/random';
import type { Task } from '../../../shared/task/task';
import { placeableHeads } from '../../../shared/task/toolbox';
import { Environment } from '../environment';
import { tryOut } from '../measure';
import type { Learned, Training } from '../method';
import { fitLayers, randomLayers } from '../perceptron';
import { reinforce } from '../reinforce';
import { randomStarts } from '../starts';
import { measureSample, trainEmbedding } from './embedding';
import { imitate, toExamples } from './imitate';
import { paperMdp, randomWalks } from './mdp';
import { DROPOUT, EMBEDDING, HIDDEN_LAYERS, WITH_DATA, ZERO_SHOT } from './settings';

const PROGRAMS_TO_TRY = 40;

/** The REINFORCE-HP of Efremov, Ghosh and Singla (2020), with nothing added. */
export function learnByPaper(training: Training): Learned {
  const { task, demonstrations, related, experiment, random, onProgress } = training;
  const fixed = { embedding: experiment.embedding ?? learnEmbedding(task, random), style: null };
  const environmentOf = (owner: Task): Environment =>
    new Environment(createPolicyContext(owner, [], null, fixed));
  const environment = environmentOf(task);

  const examples = [
    ...toExamples(environment, demonstrations),
    ...related.flatMap((other) => toExamples(environmentOf(other.task), other.demonstrations)),
  ];
  if (examples.length > 0) onProgress({ stage: 'learning from examples', fraction: 0.1 });
  let layers = imitate(randomLayers([environment.width, ...HIDDEN_LAYERS, 1], random), examples, random);

  const settings = { ...(examples.length > 0 ? WITH_DATA : ZERO_SHOT), ...experiment.settings };
  const mdp = paperMdp(environment, settings, random);
  const heldOut = Array.from({ length: PROGRAMS_TO_TRY }, randomStarts(task, random));
  let curve: CurvePoint[] = [];
  if (training.reinforce) {
    layers = fitLayers(layers, { ...settings, dropout: { rate: DROPOUT, random } }, (network) => {
      curve = reinforce({ environment, mdp, network, settings, random }, onProgress);
    });
  }

  onProgress({ stage: 'checking', fraction: 0.95 });
  const { solveRate } = tryOut(createPolicy(environment, layers), heldOut, settings.horizon);
  return {
    otherSolutions: [],
    grammar: null,
    policy: { ...fixed, layers },
    report: {
      rejectedShare: 0,
      solveRate,
      curve,
      demonstrations: examples.length,
      examplesUsed: examples.length,
    },
  };
}

export function learnEmbedding(task: Task, random: Random): StoredEmbedding {
  const programs = Array.from({ length: EMBEDDING.programs }, randomWalks(task, random));
  const sample = measureSample(programs, { blockByBlock: true });
  const tokens = tokensFor([...placeableHeads(task), ...distinctHeads([task.start, ...task.solutions])]);
  return trainEmbedding(tokens, () => sample, EMBEDDING.steps, random);
}
