import type { CurvePoint } from '../../../shared/bundle/training-types';
import { createChecker } from '../../../shared/grammar/checker';
import { learnProgramGrammar } from '../../../shared/grammar/program-grammar';
import { printProgram } from '../../../shared/language/print';
import { createPolicyContext, type PolicyContext } from '../../../shared/policy/context';
import { createPolicy } from '../../../shared/policy/policy';
import { SHIPPED_STYLE } from '../../../shared/policy/style/shipped-style';
import type { StoredLayer, StoredPolicy } from '../../../shared/policy/network/weights';
import type { Program } from '../../../shared/language/program';
import type { Task } from '../../../shared/task/task';
import { Environment } from '../environment';
import { rejectedShare, tryOut } from '../measure';
import type { Learned, Training } from '../method';
import { fitLayers, randomLayers } from '../perceptron';
import { reinforce } from '../reinforce';
import { randomStarts } from '../starts';
import { learnerMdp } from './mdp';
import { otherSolutionsOf } from './other-solutions';
import shippedNetwork from './practice.weights.json';
import { HIDDEN_LAYERS, settingsFor } from './settings';
import { classStarts, drawStarts } from './starts';
import { useData } from './use-data';

const PROGRAMS_FOR_THE_CHECKER = 12;

/** The teaching style is the prior, data may correct it, and REINFORCE learns what steps cost a learner. */
export function learnByClew(training: Training): Learned {
  const { task, demonstrations, related, reflection, experiment, random, onProgress } = training;
  const fixed = {
    embedding: experiment.stepEmbedding ?? null,
    style: experiment.style ?? ('shipped' as const),
  };
  const { grammar, otherSolutions, context } = prepare(task, reflection, fixed);
  const environment = new Environment(context);

  // The network never sees the data, so data that is of no use changes nothing at all.
  if (demonstrations.length + related.length > 0)
    onProgress({ stage: 'learning from examples', fraction: 0.1 });
  const data = useData(
    experiment.style ?? SHIPPED_STYLE,
    { context, demonstrations },
    related.map((other) => ({ ...other, context: prepare(other.task, reflection, fixed).context })),
  );

  const settings = { ...settingsFor(task), ...experiment.settings };
  const draw = (experiment.randomStarts ? randomStarts : classStarts)(task, random);
  const { practised, heldOut } = drawStarts(environment, draw, settings, random);
  const untrained = randomLayers([environment.width, ...HIDDEN_LAYERS, 1], random, 0);
  let layers = untrained;
  let curve: CurvePoint[] = [];
  if (training.reinforce) {
    const { practice = shippedNetwork } = experiment;
    const mdp = learnerMdp(task, practised, random);
    layers = fitLayers(practice ?? untrained, settings, (network) => {
      curve = reinforce({ environment, mdp, network, settings, random }, onProgress);
    });
  }

  onProgress({ stage: 'checking', fraction: 0.95 });
  const policy = { ...fixed, ...data.changes, layers };
  const final =
    data.used > 0 ? new Environment(createPolicyContext(task, otherSolutions, grammar, policy)) : environment;
  const tryLayers = (tried: readonly StoredLayer[]): ReturnType<typeof tryOut> =>
    tryOut(createPolicy(final, tried), heldOut, settings.horizon);
  const after = tryLayers(layers);
  const sample = Array.from({ length: PROGRAMS_FOR_THE_CHECKER }, randomStarts(task, random));
  return {
    otherSolutions: otherSolutions.map((solution) => printProgram(solution)),
    grammar,
    policy,
    report: {
      rejectedShare: rejectedShare(context, sample),
      solveRate: after.solveRate,
      gain: { before: tryLayers(untrained).cost, after: after.cost },
      curve,
      demonstrations: data.weighed,
      examplesUsed: data.used,
    },
  };
}

function prepare(
  task: Task,
  reflection: boolean,
  fixed: Omit<StoredPolicy, 'layers'>,
): { grammar: Learned['grammar']; otherSolutions: Program[]; context: PolicyContext } {
  const grammar = reflection ? learnProgramGrammar(task.world, task.solutions) : null;
  const otherSolutions = otherSolutionsOf(task, grammar ? createChecker(grammar, 0) : undefined);
  return { grammar, otherSolutions, context: createPolicyContext(task, otherSolutions, grammar, fixed) };
}
