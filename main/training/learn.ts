import { toPlayableTask } from '../../shared/checks/playable';
import type { Bundle } from '../../shared/bundle/bundle';
import type {
  ChainCost,
  CurvePoint,
  TrainingProgress,
  TrainingReport,
  TrainingRequest,
} from '../../shared/bundle/training-types';
import type { Task } from '../../shared/task/task';
import { createPolicyContext } from '../../shared/policy/context';
import { printProgram } from '../../shared/language/print';
import { seededRandom } from '../../shared/random';
import { startBackend } from './backend';
import { Environment } from './environment';
import { imitate, toExamples } from './imitate';
import { rejectedShare, tryOut, type Trial } from './measure';
import { Perceptron, randomLayers, using } from './perceptron';
import { clewRecipe, paperRecipe, type Experiment, type Recipe } from './recipes';
import { reinforce } from './reinforce';
import { NO_PRACTICE, type Settings } from './settings';
import { randomStarts, slipsIn } from './starts';
import { useData } from './use-data';

const RECIPES = { clew: clewRecipe, paper: paperRecipe };
const PROGRAMS_TO_MEASURE = 20;

/** The parts of a bundle that training makes. */
export interface Learned extends Pick<Bundle, 'otherSolutions' | 'grammar' | 'policy'> {
  readonly report: Omit<TrainingReport, 'inputs' | 'sourcesHash'>;
}

/** `task` is the request's task, made playable. Its pins play no part. */
export async function learnPolicy(
  task: Task,
  request: TrainingRequest,
  onProgress: (progress: TrainingProgress) => void,
  experiment: Experiment,
): Promise<Learned> {
  const { method = 'clew', seed } = request;
  const random = seededRandom(seed);
  const backend = await startBackend();
  const recipe = RECIPES[method](task, request, experiment, random);
  const { grammar, otherSolutions, environment } = prepare(task, recipe);

  const own = { environment, demonstrations: request.demonstrations ?? [] };
  const related = (request.related ?? []).map(({ task: file, demonstrations }) => ({
    environment: prepare(toPlayableTask(file), recipe).environment,
    demonstrations,
  }));
  const sources = [own, ...related];
  if (sources.some(({ demonstrations }) => demonstrations.length > 0))
    onProgress({ stage: 'learning from examples', fraction: 0.1 });

  // With a style, the network never sees the data: data that is of no use then changes nothing at all.
  const { embedding, style } = recipe.fixed;
  const use = style && useData(style, own, related);
  const examples = use
    ? []
    : sources.flatMap((source) => toExamples(source.environment, source.demonstrations));
  const settings = {
    ...recipe.settings(examples.length > 0),
    ...experiment.settings,
    ...(request.reinforce === false && NO_PRACTICE),
  };
  const dropout = settings.dropout > 0 ? { rate: settings.dropout, random } : undefined;
  const sizes = [environment.context.observer.width, ...settings.hiddenLayers, 1];
  let layers = recipe.practice ?? randomLayers(sizes, random, settings.lastLayerScale);

  if (examples.length > 0) {
    layers = using(new Perceptron(layers, settings.imitationRate, dropout), (network) => {
      imitate(network, examples, random);
      return network.store();
    });
  }

  const starts = recipe.starts(settings);
  const practice = {
    environment,
    settings,
    random,
    drawStart: starts.draw,
    slip: slipsIn(task, random),
  };
  return using(new Perceptron(layers, settings.learningRate, dropout), (network): Learned => {
    const curve = reinforce({ ...practice, network }, (point) => onProgress(progressAt(point, settings)));
    onProgress({ stage: 'checking', fraction: 0.95 });
    const fresh = Array.from({ length: PROGRAMS_TO_MEASURE }, randomStarts(task, random));
    const fixed = {
      embedding,
      style: use?.style ?? null,
      ...(use?.followed.length && { followed: use.followed }),
      ...(use?.isTaught && { isTaught: true }),
    };
    const final = use?.used
      ? new Environment(createPolicyContext(task, otherSolutions, grammar, fixed))
      : environment;
    const before = tryOut(final, undefined, starts.heldOut, settings.horizon);
    const after = tryOut(final, network, starts.heldOut, settings.horizon);
    const costOf = ({ steps, thrownAway }: Trial): ChainCost => ({ steps, thrownAway });
    return {
      otherSolutions: otherSolutions.map((solution) => printProgram(solution)),
      grammar,
      policy: { ...fixed, layers: network.store() },
      report: {
        method,
        seed,
        backend,
        episodes: curve.at(-1)?.episodes ?? 0,
        rejectedShare: rejectedShare(environment.context, fresh),
        solveRate: after.solveRate,
        ...(style && { gain: { before: costOf(before), after: costOf(after) } }),
        curve,
        demonstrations: use?.weighed ?? examples.length,
        examplesUsed: use?.used ?? examples.length,
      },
    };
  });
}

function prepare(task: Task, recipe: Recipe): ReturnType<Recipe['study']> & { environment: Environment } {
  const { grammar, otherSolutions } = recipe.study(task);
  const environment = new Environment(createPolicyContext(task, otherSolutions, grammar, recipe.fixed));
  return { grammar, otherSolutions, environment };
}

/** Training ends when the reward saturates, so there is always taken to be at least one window to go. */
function progressAt(point: CurvePoint, { fewestEpisodes, window }: Settings): TrainingProgress {
  const share = point.episodes / Math.max(fewestEpisodes, point.episodes + window);
  return { stage: 'practising', fraction: 0.15 + 0.8 * share, point };
}
