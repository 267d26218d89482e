import { isDeepStrictEqual } from 'node:util';
import { toPlayableTask } from '../../shared/checks/playable';
import { taskHash } from '../../shared/formats/task-hash';
import type { TaskFile } from '../../shared/formats/task-file';
import { createChecker } from '../../shared/grammar/checker';
import { learnProgramGrammar } from '../../shared/grammar/program-grammar';
import { BUNDLE_FORMAT, type Bundle } from '../../shared/hints/bundle';
import type { Demonstration, TrainingProgress, TrainingRequest } from '../../shared/hints/training-types';
import { idealSize, type Task } from '../../shared/maze/task';
import { Network } from '../../shared/policy/network';
import { createSetting } from '../../shared/policy/setting';
import type { View } from '../../shared/policy/view';
import type { StoredEmbedding, StoredLayer, StoredPolicy, StoredStyle } from '../../shared/policy/weights';
import { withoutLocks } from '../../shared/program/locks';
import { parseProgram } from '../../shared/program/parse';
import { printProgram } from '../../shared/program/print';
import type { Program } from '../../shared/program/program';
import { seededRandom, type Random } from '../../shared/random';
import { startBackend } from './backend';
import { measureSample, trainEmbedding } from './embedding';
import { Environment, policiesFrom } from './environment';
import { imitate, toExamples, type Example } from './imitate';
import { rejectedShare, solveRate } from './measure';
import { otherSolutionsOf } from './other-solutions';
import { Perceptron, randomLayers, using } from './perceptron';
import { refuseBadPins, refuseLoopingPins } from './pins';
import { PRETRAINED } from './pretrained';
import { reinforce } from './reinforce';
import { requestHash } from './request-hash';
import {
  CLEW,
  CLEW_WARM,
  IMITATION,
  PAPER,
  PAPER_EMBEDDING,
  PAPER_WITH_DATA,
  type Settings,
} from './settings';
import { learnerStarts, randomStarts, randomWalks } from './starts';

/** For cross-validation and ablations. */
export interface Experiment {
  /** Stands in for the shipped teaching style. */
  readonly style?: StoredStyle;
  /** Spares the paper's method from learning its embedding again. */
  readonly embedding?: StoredEmbedding;
  readonly settings?: Partial<Settings>;
}

type Eyes = Omit<StoredPolicy, 'layers'>;

const PROGRAMS_TO_MEASURE = 40;

/** Task → solutions → grammar → embedding → pre-training → REINFORCE → bundle. */
export async function trainPolicy(
  request: TrainingRequest,
  onProgress: (progress: TrainingProgress) => void = () => {},
  experiment: Experiment = {},
): Promise<Bundle> {
  const { method = 'clew', seed } = request;
  const isPaper = method === 'paper';
  const random = seededRandom(seed);
  onProgress({ stage: 'preparing', fraction: 0 });
  const task = toPlayableTask(request.task);
  refuseBadPins(task);
  const backend = await startBackend();

  const eyes = isPaper
    ? { embedding: experiment.embedding ?? paperEmbedding(task, random), style: null }
    : { ...PRETRAINED, style: experiment.style ?? PRETRAINED.style };
  const prepare = (
    playable: Task,
  ): Pick<Bundle, 'grammar'> & { others: Program[]; environment: Environment } => {
    const learned = isPaper ? null : learnProgramGrammar(playable.solutions);
    const others = learned ? otherSolutionsOf(playable, createChecker(learned, 0)) : [];
    const grammar = request.reflection === false ? null : learned;
    return { others, grammar, environment: new Environment(createSetting(playable, others, grammar, eyes)) };
  };
  const { others, grammar, environment } = prepare(task);
  const examplesOf = (file: TaskFile, shown: readonly Demonstration[]): Example[] =>
    toExamples(prepare(toPlayableTask(file)).environment, shown);
  const examples = [
    ...toExamples(environment, [...(request.demonstrations ?? []), ...(isPaper ? [] : pinnedEdits(task))]),
    ...(request.related ?? []).flatMap((related) => examplesOf(related.task, related.demonstrations)),
  ];

  const warmLayers =
    !isPaper && examples.length === 0 ? layersToGoOnFrom(request.warmStart, eyes) : undefined;
  const standard = isPaper ? (examples.length > 0 ? PAPER_WITH_DATA : PAPER) : warmLayers ? CLEW_WARM : CLEW;
  const horizon = isPaper
    ? standard.horizon
    : Math.max(standard.horizon, 2 * Math.min(idealSize(task), 100) + 10);
  const settings = { ...standard, horizon, ...experiment.settings };
  const dropout = settings.dropout > 0 ? { rate: settings.dropout, random } : undefined;
  let layers = randomLayers(
    [environment.setting.observer.width, ...settings.hiddenLayers, 1],
    random,
    isPaper ? 1 : 0,
  );

  if (examples.length > 0) {
    onProgress({ stage: 'learning from examples', fraction: 0.1 });
    layers = using(new Perceptron(layers, IMITATION.learningRate[method], dropout), (network) => {
      imitate(network, examples, random);
      return network.store();
    });
  }

  const preTrained = frozenPolicy(examples.length > 0 ? layers : undefined);
  const likely = (request.startingPrograms ?? []).map((text) => withoutLocks(parseProgram(text)));
  const drawStart = isPaper
    ? randomWalks(task, random, PAPER_EMBEDDING.largest)
    : learnerStarts(task, likely, random);
  const bundle = using(
    new Perceptron(warmLayers ?? layers, settings.learningRate, dropout),
    (network): Bundle => {
      const curve = reinforce({ environment, network, settings, random, drawStart, preTrained }, (point) => {
        const fraction =
          0.15 + (0.8 * point.episodes) / Math.max(settings.fewestEpisodes, point.episodes + settings.window);
        onProgress({ stage: 'practising', fraction, point });
      });
      onProgress({ stage: 'checking', fraction: 0.95 });
      const fresh = Array.from({ length: PROGRAMS_TO_MEASURE }, randomStarts(task, random));
      return {
        format: BUNDLE_FORMAT,
        task: request.task,
        taskHash: taskHash(request.task),
        solutions: task.solutions.map((solution) => printProgram(solution)),
        otherSolutions: others.map((solution) => printProgram(solution)),
        grammar,
        policy: { ...eyes, layers: network.store() },
        report: {
          method,
          seed,
          backend,
          episodes: curve.at(-1)?.episodes ?? 0,
          rejectedShare: rejectedShare(environment.setting, fresh),
          solveRate: solveRate(environment, network, fresh, horizon),
          curve,
          demonstrations: examples.length,
          requestHash: requestHash(request),
        },
      };
    },
  );
  refuseLoopingPins(bundle);
  return bundle;
}

export function paperEmbedding(task: Task, random: Random): StoredEmbedding {
  const { programs, largest, steps } = PAPER_EMBEDDING;
  const sample = measureSample(Array.from({ length: programs }, randomWalks(task, random, largest)), {
    blockByBlock: true,
  });
  return trainEmbedding(() => sample, steps, random);
}

function pinnedEdits(task: Task): Demonstration[] {
  return task.pins.map(({ program, next }) => ({
    program: printProgram(program),
    next: [printProgram(next)],
  }));
}

/** An earlier network is of use if it saw programs the same way, and holds nothing that has since been untaught. */
function layersToGoOnFrom(earlier: Bundle | undefined, eyes: Eyes): readonly StoredLayer[] | undefined {
  if (!earlier || earlier.report.demonstrations > 0) return undefined;
  const { layers, ...earlierEyes } = earlier.policy;
  return isDeepStrictEqual(earlierEyes, eyes) ? layers : undefined;
}

/** The policy as it stands before REINFORCE: the priors, and these layers if they have learned anything. */
function frozenPolicy(layers: readonly StoredLayer[] | undefined): (view: View) => Float32Array {
  const network = layers && new Network(layers);
  const policies = new WeakMap<View, Float32Array>();
  return (view) => {
    const policy =
      policies.get(view) ??
      policiesFrom([view], network?.score(view.inputs) ?? new Float32Array(view.priors.length))[0];
    policies.set(view, policy);
    return policy;
  };
}
