import QuickLRU from 'quick-lru';
import { getOrCreate } from '../collections';
import { applyEdits, type Step } from '../edits/step';
import { applyEdit } from '../language/edit';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import type { Decision } from './guard';

/** Results for a program with a longer text are large and seldom asked for twice, so only a few are kept. */
const LONGEST_SMALL = 600;

type OfProgram<T> = (program: Program) => T;

/**
 * Makes functions of a program remember their latest `count` results, or up to twice as many. They all share
 * one store, so memory stays level however many tasks are open.
 */
export function sharedMemory<T>(count: number): (find: OfProgram<T>) => OfProgram<T> {
  const small = new QuickLRU<string, T>({ maxSize: count });
  const large = new QuickLRU<string, T>({ maxSize: 4 });
  let functions = 0;
  return (find) => {
    const prefix = `${functions++} `;
    return (program) => {
      const key = prefix + printProgram(program, true);
      return getOrCreate(key.length > LONGEST_SMALL ? large : small, key, () => find(program));
    };
  };
}

/** A decision without its programs, which are most of its size and are quickly made again. */
type Kept = Omit<Decision, 'next' | 'step'> & Omit<Step, 'to'>;

const rememberKept = sharedMemory<Kept>(4_000);

/** Most of a class writes the same few programs. */
export function rememberDecisions(decide: OfProgram<Decision>): OfProgram<Decision> {
  const recall = rememberKept((program) => {
    const { edit, step, source, reason, message } = decide(program);
    const { kind, edits, openings, lifted, repeats } = step;
    return { edit, source, reason, message, kind, edits, openings, lifted, repeats };
  });
  return (program) => {
    const { edit, source, reason, message, kind, edits, openings, lifted, repeats } = recall(program);
    const step = { kind, edits, to: applyEdits(program, edits), openings, lifted, repeats };
    return { edit, next: applyEdit(program, edit), step, source, reason, message };
  };
}
