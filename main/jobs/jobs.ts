import { checkTask } from '../../shared/checks/check-task';
import type { InputOf, OutputOf } from '../../shared/contract';
import { importLevel } from '../../shared/interop/level/import';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import type { TrainingProgress, TrainingRequest } from '../../shared/bundle/training-types';
import { simulateClass } from '../../shared/playtest/simulate';
import { printProgram } from '../../shared/language/print';
import { predictLesson } from '../../shared/report/predict';
import { solveTask } from '../../shared/solver/solve';
import { summariseData, surveyData } from '../data/summaries';
import { addToClass } from '../report/class-store';
import { renderReport, reportClass } from '../report/jobs';
import { renderSheet } from '../report/pages';
import type { TwinsRequest } from '../export/twins';
import type { ExportRequest } from './render-export';
import type { TrainingOrder } from './train-task';

type OnTraining = (progress: TrainingProgress) => void;

function solve({ file, milliseconds }: InputOf<'solve'>): OutputOf<'solve'> {
  const { solutions, provedShortest, obstacle } = solveTask(toTask(file), { milliseconds });
  return {
    solutions: solutions.map((solution) => printProgram(solution)),
    provedShortest,
    obstacle: obstacle?.message,
  };
}

/**
 * What a worker can do. A job takes plain data and a listener for its progress, and gives plain data.
 * The large libraries are loaded only by the jobs that use them.
 */
export const JOBS = {
  train: async (request: TrainingRequest, onProgress: OnTraining) =>
    (await import('../training/train')).trainPolicy(request, onProgress),
  trainTask: async (order: TrainingOrder, onProgress: OnTraining) =>
    (await import('./train-task')).trainTask(order, onProgress),
  solve,
  check: (file: TaskFile) => checkTask(file),
  simulate: simulateClass,
  summariseData,
  surveyData,
  addToClass,
  reportClass,
  predictLesson,
  renderReport,
  renderSheet,
  importLevel: ({ text, fileName }: InputOf<'importLevel'>) => importLevel(text, fileName),
  twins: async (request: TwinsRequest, onProgress: (fraction: number) => void) =>
    (await import('../export/twins')).addTwins(request, onProgress),
  export: async (request: ExportRequest) => (await import('./render-export')).renderExport(request),
};
