import { toPlayableTask } from '../../shared/checks/playable';
import { withListedFields } from '../../shared/task/listed-fields';
import { taskHash, withoutCorrections } from '../../shared/bundle/task-hash';
import type { TaskFile } from '../../shared/task/task-file';
import { BUNDLE_FORMAT, type Bundle } from '../../shared/bundle/bundle';
import { ENGINE } from '../../shared/bundle/engine';
import type { TrainingInputs, TrainingProgress, TrainingRequest } from '../../shared/bundle/training-types';
import { printProgram } from '../../shared/language/print';
import { seededRandom } from '../../shared/random';
import { startBackend } from './backend';
import { learnByClew } from './clew/learn';
import { learnByPaper } from './paper/learn';
import type { Experiment } from './settings';

const LEARN = { clew: learnByClew, paper: learnByPaper };

const NOT_LEARNED_FROM = [
  'id',
  'title',
  'instructions',
  'tips',
  'language',
  'messages',
  'misconceptions',
  'lessonMisconceptions',
  'relatedTasks',
];

/** Learns a policy, and bundles it with all that it was learned from. */
export async function trainPolicy(
  request: TrainingRequest,
  onProgress: (progress: TrainingProgress) => void = () => {},
  experiment: Experiment = {},
): Promise<Bundle> {
  onProgress({ stage: 'preparing', fraction: 0 });
  const file = withoutCorrections(request.task);
  const task = toPlayableTask(file);
  const inputs = inputsOf(request);
  const { method = 'clew', seed } = request;
  const related = inputs.related.map((other) => ({ ...other, task: toPlayableTask(other.task) }));
  const backend = await startBackend();
  const learned = LEARN[method]({
    ...inputs,
    task,
    related,
    experiment,
    random: seededRandom(seed),
    onProgress,
  });
  const episodes = learned.report.curve.at(-1)?.episodes ?? 0;
  return {
    format: BUNDLE_FORMAT,
    engine: ENGINE,
    task: withListedFields(request.task),
    taskHash: taskHash(file),
    solutions: task.solutions.map((solution) => printProgram(solution)),
    ...learned,
    report: { ...learned.report, method, seed, backend, episodes, inputs },
  };
}

function inputsOf(request: TrainingRequest): TrainingInputs {
  const { reflection = true, reinforce = true, demonstrations = [], related = [] } = request;
  return {
    reflection,
    reinforce,
    demonstrations,
    related: related.map((other) => ({
      task: puzzleOf(other.task),
      demonstrations: other.demonstrations,
    })),
  };
}

/** A related task's wording changes nothing, so it must not change the bundle either. */
function puzzleOf(file: TaskFile): TaskFile {
  const fields = Object.entries(withListedFields(withoutCorrections(file)));
  return Object.fromEntries(fields.filter(([name]) => !NOT_LEARNED_FROM.includes(name))) as TaskFile;
}
