import { makeExercise } from '../../../shared/generate/exercises/make-exercise';
import { asWritingTask } from '../../../shared/generate/exercises/writing-task';
import { generateTasks, type GenerateOptions } from '../../../shared/generate/generate';
import { hardenTask, type Hardened } from '../../../shared/generate/harden';
import { makeUnit, type Unit, type UnitOptions } from '../../../shared/generate/unit/make-unit';
import { EXERCISE_KINDS, type ExerciseKind } from '../../../shared/task/exercise';
import type { TaskFile } from '../../../shared/task/task-file';
import { toResult } from '../state/parsed';

/** A new task, for the author to keep or leave. */
export interface Offer {
  readonly file: TaskFile;
  readonly note?: string;
}

export type GenerationRequest =
  | { readonly make: 'more'; readonly file: TaskFile; readonly options: GenerateOptions }
  | { readonly make: 'unit'; readonly file: TaskFile; readonly options: UnitOptions }
  | { readonly make: 'exercises' | 'harden'; readonly file: TaskFile; readonly seed: number };

/** What has changed since the last report. */
export interface GenerationProgress {
  /** From 0 to 1. */
  readonly share?: number;
  readonly offers?: readonly Offer[];
  /** What could not be made. */
  readonly notes?: readonly string[];
  readonly hardened?: Hardened;
  readonly error?: string;
  readonly isDone?: boolean;
}

export function generate(request: GenerationRequest): Generator<GenerationProgress> {
  switch (request.make) {
    case 'more':
      return more(request.file, request.options);
    case 'unit':
      return unit(request.file, request.options);
    case 'exercises':
      return exercises(request.file, request.seed);
    case 'harden':
      return harden(request.file, request.seed);
  }
}

function* more(file: TaskFile, options: GenerateOptions): Generator<GenerationProgress> {
  const offers: Offer[] = [];
  for (const event of generateTasks(asWritingTask(file), options)) {
    if (event.kind === 'progress') yield { share: event.share };
    else if (event.kind === 'shortfall') yield { notes: [event.message] };
    else {
      offers.push(file.exercise ? setAs(file.exercise, event.file, options.seed) : { file: event.file });
      yield { offers };
    }
  }
}

/** More like an exercise are exercises of its kind, where one can be set. */
function setAs(kind: ExerciseKind, file: TaskFile, seed: number): Offer {
  const { value, error } = toResult(() => makeExercise(file, kind, seed));
  return value ? { ...value, file: { ...value.file, title: file.title } } : { file, note: error };
}

function* unit(file: TaskFile, options: UnitOptions): Generator<GenerationProgress> {
  const generation = makeUnit(file, options);
  let last: Unit | undefined;
  for (let isDone = false; !isDone;) {
    const { value, done = false } = generation.next();
    if (value !== last)
      yield { offers: value.tasks, notes: value.notes, share: value.tasks.length / options.count };
    [last, isDone] = [value, done];
  }
}

function* exercises(file: TaskFile, seed: number): Generator<GenerationProgress> {
  const offers: Offer[] = [];
  const notes = new Set<string>();
  for (const [index, kind] of EXERCISE_KINDS.entries()) {
    const made = toResult(() => makeExercise(file, kind, seed));
    if (made.value) offers.push(made.value);
    else notes.add(made.error);
    yield { offers, notes: [...notes], share: (index + 1) / EXERCISE_KINDS.length };
  }
}

function* harden(file: TaskFile, seed: number): Generator<GenerationProgress> {
  const hardening = hardenTask(file, { seed });
  let step = hardening.next();
  for (; !step.done; step = hardening.next()) yield { share: step.value.share };
  yield { hardened: step.value };
}
