import QuickLRU from 'quick-lru';
import { getOrCreate } from '../collections';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';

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
