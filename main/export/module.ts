import { join } from 'node:path';
import { InputError } from '../../shared/errors';
import type { TaskFile } from '../../shared/task/task-file';
import type { Bundle } from '../../shared/bundle/bundle';
import { makeTestVectors } from '../../shared/platform/vectors';
import { wordsToCarry } from '../../shared/wording/carry';
import { APP_ROOT } from '../files/app-root';
import { readText } from '../files/read';
import { packForLearners } from './for-learners';

const NAME_IN_FOLDER = 'clew-hints.mjs';

/** The module, its declarations and its test vectors, by path. A `path` that is not a .js or .mjs file is a folder. */
export function renderModule(bundles: readonly Bundle[], path: string): Map<string, string> {
  refuseSharedIds(bundles.map(({ task }) => task));
  const packed = bundles.map(packForLearners);
  const modulePath = /\.m?js$/i.test(path) ? path : join(path, NAME_IN_FOLDER);
  const beside = (ending: string): string => modulePath.replace(/\.(m?)js$/i, ending);
  const built = (name: string): string => readText(join(APP_ROOT, 'out/platform', name));
  // With no “<” in the data, the module is also safe to paste into a page's script element.
  const asData = (value: unknown): string =>
    `JSON.parse(${JSON.stringify(JSON.stringify(value)).replaceAll('<', '\\u003c')})`;
  const words = wordsToCarry(
    packed.map(({ task }) => task),
    false,
  );
  const source = [
    '// Next-step hints, exported by Clew (Apache-2.0). The licences of the code that it includes are at the end.',
    built('runtime.js').trim(),
    `clewRuntime.takeWords(${asData(words)});`,
    `export const { hint, tasks } = clewRuntime.createModule(${asData(packed)});`,
    `/*!\n${built('runtime.licenses.txt').replaceAll('*/', '* /')}*/\n`,
  ];
  const declarations = [
    built('runtime.d.ts'),
    "export declare const hint: HintModule['hint'];",
    "export declare const tasks: HintModule['tasks'];\n",
  ];
  const vectors = makeTestVectors(packed).map((vector) => JSON.stringify(vector));
  return new Map([
    [modulePath, source.join('\n')],
    [beside('.d.$1ts'), declarations.join('\n')],
    [beside('.vectors.json'), `[\n${vectors.join(',\n')}\n]\n`],
  ]);
}

function refuseSharedIds(tasks: readonly TaskFile[]): void {
  const nameOf = (at: number): string => `task ${at + 1}${tasks[at].title ? ` (“${tasks[at].title}”)` : ''}`;
  for (const [index, { id }] of tasks.entries()) {
    const first = tasks.findIndex((other) => other.id === id);
    if (id !== undefined && first < index)
      throw new InputError(
        `A module cannot tell ${nameOf(index)} from ${nameOf(first)}: they have the same id.`,
      );
  }
}
