import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { trainPolicy } from '../../main/training/train';
import { importLevel } from '../../shared/interop/level/import';
import { createHinter } from '../../shared/hints/hinter';
import { isSolved } from '../../shared/task/task';
import { parseProgram } from '../../shared/language/parse';

/** Imports and trains every real level, and follows its hints from the start code. Each chain goes to standard error. */
export default async function () {
  const work = 'Real levels whose hints lead from the start code to solved';
  if (!process.env.CLEW_REFERENCE)
    return [{ work, measured: 'skipped: CLEW_REFERENCE is not set', bar: 'all' }];
  const folder = join(process.env.CLEW_REFERENCE, 'levels/maze');
  const names = readdirSync(folder);
  let solved = 0;
  for (const name of names) {
    try {
      const { file } = importLevel(readFileSync(join(folder, name), 'utf8'), name);
      const hinter = createHinter(await trainPolicy({ task: file, seed: 1 }));
      const programs = [file.start ?? '', ...hinter.chain(hinter.task.start).map(({ step }) => step.to)];
      if (isSolved(hinter.task, parseProgram(programs[programs.length - 1]))) solved++;
      console.error([name, ...programs].join('\n  '));
    } catch (error) {
      console.error(`${name}: ${(error as Error).message}`);
    }
  }
  return [{ work, measured: `${solved} of ${names.length}`, bar: 'all' }];
}
