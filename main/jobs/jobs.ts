import { checkTask } from '../../shared/checks/check-task';
import { toPlayableTask } from '../../shared/checks/playable';
import type { InputOf, OutputOf } from '../../shared/contract';
import { importLevel } from '../../shared/formats/level/import';
import { toTask } from '../../shared/formats/task';
import type { TaskFile } from '../../shared/formats/task-file';
import type { TrainingProgress, TrainingRequest } from '../../shared/hints/training-types';
import { commonWrongPrograms, countAttempts } from '../../shared/learner-data/data';
import { simulateClass } from '../../shared/learner/class/simulate';
import type { LearnerDataSummary } from '../../shared/lesson/lesson';
import { printProgram } from '../../shared/program/print';
import { solveTask } from '../../shared/solver/solve';
import { readLearnerData } from '../data/learner-data';
import type { ExportRequest } from './render-export';
import type { TrainingSources } from './train-task';

type OnTraining = (progress: TrainingProgress) => void;

function solve({ file, milliseconds }: InputOf<'solve'>): OutputOf<'solve'> {
  const { solutions, provedShortest, obstacle } = solveTask(toTask(file), { milliseconds });
  return {
    solutions: solutions.map((solution) => printProgram(solution)),
    provedShortest,
    obstacle: obstacle?.message,
  };
}

async function summariseData({
  file,
  paths,
  related,
}: InputOf<'readLearnerData'>): Promise<LearnerDataSummary> {
  const data = await readLearnerData(paths, file, { related });
  const wrongPrograms = commonWrongPrograms(toPlayableTask(file), data);
  return { attempts: countAttempts(data), wrongPrograms, problems: data.problems };
}

/**
 * What a worker can do. A job takes plain data and a listener for its progress, and gives plain data.
 * The large libraries are loaded only by the jobs that use them.
 */
export const JOBS = {
  train: async (request: TrainingRequest, onProgress: OnTraining) =>
    (await import('../training/train')).trainPolicy(request, onProgress),
  trainTask: async (sources: TrainingSources, onProgress: OnTraining) =>
    (await import('./train-task')).trainTask(sources, onProgress),
  solve,
  check: (file: TaskFile) => checkTask(file),
  simulate: simulateClass,
  summariseData,
  importLevel: ({ text, fileName }: InputOf<'importLevel'>) => importLevel(text, fileName),
  export: async (request: ExportRequest) => (await import('./render-export')).renderExport(request),
};
