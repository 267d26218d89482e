import { makeExercise } from '../../../shared/generate/exercises/make-exercise';
import { asWritingTask } from '../../../shared/generate/exercises/writing-task';
import { generateTasks, type GenerateOptions } from '../../../shared/generate/generate';
import { hardenTask, type Hardened } from '../../../shared/generate/harden';
import { makeUnit, type Unit, type UnitOptions } from '../../../shared/generate/unit/make-unit';
import { EXERCISE_KINDS, type ExerciseKind } from '../../../shared/task/exercise';
import type { TaskFile } from '../../../shared/task/task-file';
import { attempt } from '../state/parsed';

/** A new task, for the author to keep or leave. */
export interface Offer {
  readonly file: TaskFile;
  readonly note?: string;
}

export type Order =
  | { readonly make: 'more'; readonly file: TaskFile; readonly options: GenerateOptions }
  | { readonly make: 'unit'; readonly file: TaskFile; readonly options: UnitOptions }
  | { readonly make: 'exercises' | 'harden'; readonly file: TaskFile; readonly seed: number };

/** What has changed since the last news. */
export interface News {
  /** From 0 to 1. */
  readonly share?: number;
  readonly offers?: readonly Offer[];
  /** What could not be made. */
  readonly notes?: readonly string[];
  readonly hardened?: Hardened;
  readonly error?: string;
  readonly isDone?: boolean;
}

export function carryOut(order: Order): Generator<News> {
  switch (order.make) {
    case 'more':
      return more(order.file, order.options);
    case 'unit':
      return unit(order.file, order.options);
    case 'exercises':
      return exercises(order.file, order.seed);
    case 'harden':
      return harden(order.file, order.seed);
  }
}

function* more(file: TaskFile, options: GenerateOptions): Generator<News> {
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
  const { value, error } = attempt(() => makeExercise(file, kind, seed));
  return value ? { ...value, file: { ...value.file, title: file.title } } : { file, note: error };
}

function* unit(file: TaskFile, options: UnitOptions): Generator<News> {
  const making = makeUnit(file, options);
  let last: Unit | undefined;
  for (let isDone = false; !isDone;) {
    const { value, done = false } = making.next();
    if (value !== last)
      yield { offers: value.tasks, notes: value.notes, share: value.tasks.length / options.count };
    [last, isDone] = [value, done];
  }
}

function* exercises(file: TaskFile, seed: number): Generator<News> {
  const offers: Offer[] = [];
  const notes = new Set<string>();
  for (const [index, kind] of EXERCISE_KINDS.entries()) {
    const made = attempt(() => makeExercise(file, kind, seed));
    if (made.value) offers.push(made.value);
    else notes.add(made.error);
    yield { offers, notes: [...notes], share: (index + 1) / EXERCISE_KINDS.length };
  }
}

function* harden(file: TaskFile, seed: number): Generator<News> {
  const hardening = hardenTask(file, { seed });
  let step = hardening.next();
  for (; !step.done; step = hardening.next()) yield { share: step.value.share };
  yield { hardened: step.value };
}
