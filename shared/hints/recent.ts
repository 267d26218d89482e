import { LRUCache } from 'lru-cache';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';

/** What a remembered result costs besides its program's text, in letters. */
const OVERHEAD = 60;

/**
 * Makes functions of a program remember their latest results. All of them share one store, so memory stays
 * level however many tasks are open. It holds about `count` results for small programs, and fewer for large ones.
 */
export function sharedMemory<T extends object>(
  count: number,
): (find: (program: Program) => T) => (program: Program) => T {
  const results = new LRUCache<string, T>({
    maxSize: count * 2 * OVERHEAD,
    sizeCalculation: (_, key) => key.length + OVERHEAD,
  });
  let functions = 0;
  return (find) => {
    const prefix = `${functions++} `;
    return (program) => {
      const key = prefix + printProgram(program, true);
      let result = results.get(key);
      if (!result) results.set(key, (result = find(program)));
      return result;
    };
  };
}
