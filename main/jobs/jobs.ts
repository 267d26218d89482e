import type { InputOf, OutputOf } from '../../shared/contract';
import type { TaskFile } from '../../shared/task/task-file';

/** A worker loads only the code of the jobs that it is given. */
function lazy<Input, Listener, Output>(
  load: () => Promise<(input: Input, onProgress: Listener) => Output | Promise<Output>>,
): (input: Input, onProgress: Listener) => Promise<Output> {
  return async (input, onProgress) => (await load())(input, onProgress);
}

async function importLevel({ text, fileName }: InputOf<'importLevel'>): Promise<OutputOf<'importLevel'>> {
  return (await import('../../shared/interop/level/import')).importLevel(text, fileName);
}

/** What a worker can do. A job takes plain data and a listener for its progress, and gives plain data. */
export const JOBS = {
  warmUp: lazy(async () => (await import('./warm-up')).warmUp),
  train: lazy(async () => (await import('../training/train')).trainPolicy),
  trainTask: lazy(async () => (await import('./train-task')).trainTask),
  solve: lazy(async () => (await import('./solve')).solve),
  check: async (file: TaskFile) => (await import('../../shared/checks/check-task')).checkTask(file),
  simulate: lazy(async () => (await import('../../shared/playtest/simulate')).simulateClass),
  summariseData: lazy(async () => (await import('../data/summaries')).summariseData),
  surveyData: lazy(async () => (await import('../data/summaries')).surveyData),
  addToClass: lazy(async () => (await import('../report/class-store')).addToClass),
  reportClass: lazy(async () => (await import('../report/jobs')).reportClass),
  predictLesson: lazy(async () => (await import('../../shared/report/predict')).predictLesson),
  renderReport: lazy(async () => (await import('../report/jobs')).renderReport),
  renderSheet: lazy(async () => (await import('../report/pages')).renderSheet),
  importLevel,
  twins: lazy(async () => (await import('../export/twins')).addTwins),
  export: lazy(async () => (await import('./render-export')).renderExport),
};
