import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { renderModule } from '../../main/export/module';
import { encodeBundle } from '../../main/files/bundle';
import { trainPolicy } from '../../main/training/train';
import { toBlocklyJson } from '../../shared/interop/read-program';
import { printTaskFile } from '../../shared/task/task-file';
import { withWording } from '../../shared/bundle/task-hash';
import { createHinter } from '../../shared/hints/hinter';
import { placeableHeads } from '../../shared/task/toolbox';
import type { HintModule } from '../../shared/platform/api';
import { withIds } from '../../shared/platform/vectors';
import { printProgram } from '../../shared/language/print';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';
import { clew } from '../support/cli';
import { folderWith } from '../support/files';
import { blocksXml } from '../support/levels';
import { ROOT, exampleFile } from '../support/tasks';

const task = exampleFile('hour-of-code/18', {
  id: 'eighteen',
  title: '</script> \u2028 `${1}`',
  myNotes: 'private',
});
const bundle = await trainPolicy({ task, seed: 1 });
const [source] = renderModule([bundle], 'hints.js').values();

/** Runs the module with nothing but the language itself, and with `eval` and `Function` switched off. */
function load(text: string): HintModule {
  // A context looks up its globals slowly, so those of the inner loops are bound first.
  const globals =
    'const { Math, Map, Set, Array, Infinity, undefined, Float32Array, Int32Array } = globalThis;';
  const script = `"use strict";{${globals}${text.replace('export const { hint, tasks } =', 'globalThis.exported =')}};exported`;
  return runInNewContext(script, {}, { contextCodeGeneration: { strings: false, wasm: false } });
}

describe('the exported module', () => {
  const module = load(source);

  it('gives the studio’s answer on 400 random programs, in every form', () => {
    const hinter = createHinter(bundle);
    const random = seededRandom(1);
    for (let round = 0; round < 400; round++) {
      const program = withIds(randomProgram(placeableHeads(hinter.task), random.below(10), random));
      const input = random.pick([
        printProgram(program),
        toBlocklyJson(program),
        `<xml>${blocksXml(program)}</xml>`,
      ]);
      const answer = hinter.hint(program);
      expect(module.hint(input)).toMatchObject(
        answer.status === 'hint'
          ? {
              next: answer.next,
              message: answer.message,
              step: { to: answer.step.to, reason: answer.step.reason },
              stages: answer.stages.map(({ blocks, repeats, ...rest }) => ({
                ...rest,
                paths: blocks,
                ...(repeats && {
                  repeats: repeats.map((copy) => ({ paths: copy.blocks, cells: copy.cells })),
                }),
              })),
            }
          : answer,
      );
    }
  });

  it('is at most 90 KB gzipped without its tasks and the style’s weights', () => {
    const [withoutData] = renderModule([], 'hints.js').values();
    const style = readFileSync(join(ROOT, 'shared/policy/style/style.weights.json'));
    expect(gzipSync(withoutData).length - gzipSync(style).length).toBeLessThanOrEqual(90_000);
  });

  it('gives the same answer after a caller has emptied every list in the last one', () => {
    const empty = (value) => {
      if (typeof value === 'object') Object.values(value).forEach(empty);
      if (Array.isArray(value)) value.length = 0;
    };
    for (const program of ['', 'move; move; turn right', 'repeat until goal { turn left }']) {
      const answer = module.hint(program);
      const before = JSON.stringify(answer);
      empty(answer);
      expect(JSON.stringify(module.hint(program))).toBe(before);
    }
  });

  it('keeps the author’s text as text, and leaves out their own fields', () => {
    expect(module.tasks[0].title).toBe(task.title);
    expect(source).not.toMatch(/<\/script|myNotes/);
  });

  it('answers with an error, and throws nothing, for what is no program', () => {
    for (const input of ['jump', '<xml>', null, undefined, 7, [7]])
      expect(module.hint(input as string).status).toBe('error');
  });

  it('holds a lesson, whose tasks are chosen by id or index', () => {
    const other = withWording(bundle, { ...task, id: 'other', messages: { 'edit.add': 'Other words.' } });
    const lesson = load([...renderModule([bundle, other], 'hints.js').values()][0]);
    for (const choice of ['other', 1])
      expect(lesson.hint('', { task: choice })).toMatchObject({ message: 'Other words.' });
    for (const choice of ['missing', undefined])
      expect(lesson.hint('', { task: choice }).status).toBe('error');
    expect(() => renderModule([bundle, bundle], 'hints.js')).toThrow(/same id/);
  });

  it('gives the same answers for each task of a long lesson, and has a vector for each', () => {
    const lesson = Array.from({ length: 12 }, (_, index) => withWording(bundle, { ...task, id: `${index}` }));
    const [text, , vectors] = renderModule(lesson, 'hints.js').values();
    const { tasks } = load(text);
    for (const { hint } of [...tasks, tasks[0]]) expect(hint('move')).toEqual(module.hint('move'));
    expect(text.length - source.length).toBeLessThan(12 * 12_000);
    expect(new Set(JSON.parse(vectors).map((vector) => vector.task)).size).toBe(12);
  });

  it('gives no more help than the task allows', () => {
    const settings = ['none', 0, 2, 'no exact edit'] as const;
    const lesson = settings.map((hintsAllowed, index) =>
      withWording(bundle, { ...task, id: `${index}`, hintsAllowed }),
    );
    const { tasks } = load([...renderModule(lesson, 'hints.js').values()][0]);
    const [none, , two, inexact] = tasks;
    const usual = module.hint('move');
    const withheld = { status: 'withheld', message: 'Hints left: 0' };
    expect(tasks.map(({ hintsAllowed }) => hintsAllowed)).toEqual(['none', 'none', 2, 'no exact edit']);
    expect([none.hint('move'), none.hint(bundle.solutions[0])]).toEqual([withheld, { status: 'solved' }]);
    expect([1, 2].map((hintsUsed) => two.hint('move', { hintsUsed }))).toEqual([usual, withheld]);
    expect(inexact.hint('move')).toMatchObject({
      stages: usual.stages.slice(0, 2),
      message: usual.stages[1].text,
      step: { changes: [], edits: [] },
    });
  });
});

it('clew hint prints the step, and takes a history in a batch', () => {
  const program = 'repeat until goal { if path ahead { move } else { turn right } }';
  const { step } = load(source).hint(program);
  const lines = [
    { program },
    { program, history: [{ program, hint: step.to }] },
    { program, history: 'none' },
  ];
  const folder = folderWith({
    'a.clewbundle': encodeBundle(bundle),
    'program.txt': program,
    'batch.jsonl': lines.map((line) => JSON.stringify(line)).join('\n'),
  });
  const hint = (...args: string[]) => clew('hint', join(folder, 'a.clewbundle'), ...args).stdout.trim();
  expect(hint(join(folder, 'program.txt'))).toContain(`Whole step: ${step.to}`);
  const [usual, again, refused] = hint('--batch', join(folder, 'batch.jsonl'))
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(again.stages[0].text).not.toBe(usual.stages[0].text);
  expect(refused).toMatchObject({ status: 'error', message: expect.stringContaining('history') });
});

describe('clew export', () => {
  const setUp = (file = task) => {
    const folder = folderWith({ 'a.clewbundle': encodeBundle(bundle), 'a.clew.json': printTaskFile(file) });
    return {
      folder,
      run: (as: string, output: string) =>
        clew('export', join(folder, 'a.clewbundle'), '--as', as, '-o', join(folder, output)),
    };
  };

  it.each([
    ['lib/hints.js', 'lib/hints.js', 'hints.d.ts', 'hints.vectors.json'],
    ['lib', 'lib/clew-hints.mjs', 'clew-hints.d.mts', 'clew-hints.vectors.json'],
  ])(
    '-o %s gives a module that Node imports, and that passes its vectors',
    (output, name, declarations, vectors) => {
      const { folder, run } = setUp();
      const path = join(folder, name);
      expect(run('esm', output).stdout.trim().split('\n')).toEqual([
        path,
        join(dirname(path), declarations),
        join(dirname(path), vectors),
      ]);
      writeFileSync(
        join(folder, 'check.mjs'),
        `import { deepEqual } from 'node:assert/strict';
      import { readFileSync } from 'node:fs';
      import { hint } from './${name}';
      const vectors = JSON.parse(readFileSync('lib/${vectors}', 'utf8'));
      for (const { task, program, history, answer } of vectors) deepEqual(hint(program, { task, history }), answer);
      console.log([...new Set(vectors.map(({ answer }) => answer.status))].sort().join());`,
      );
      expect(spawnSync(process.execPath, ['check.mjs'], { cwd: folder, encoding: 'utf8' }).stdout).toBe(
        'error,hint,solved\n',
      );
    },
  );

  it('gives declarations that TypeScript holds a caller to', () => {
    const { folder, run } = setUp();
    run('esm', 'hints.mjs');
    writeFileSync(
      join(folder, 'use.mts'),
      `import { hint, type HintAnswer } from './hints.mjs';
      const answer: HintAnswer = hint('move');
      if (answer.status === 'hint') answer.edit.blockIds.join();
      // @ts-expect-error: only a hint has an edit.
      answer.edit;`,
    );
    const tsc = [
      join(ROOT, 'node_modules/typescript/bin/tsc'),
      '--noEmit',
      '--strict',
      '--module',
      'nodenext',
      '--lib',
      'es5',
      'use.mts',
    ];
    expect(spawnSync(process.execPath, tsc, { cwd: folder, encoding: 'utf8' })).toMatchObject({
      stdout: '',
      status: 0,
    });
  });

  it('takes new wording from the task beside the bundle', () => {
    const { folder, run } = setUp({ ...task, title: 'New title' });
    expect(run('html', 'page.html').status).toBe(0);
    expect(readFileSync(join(folder, 'page.html'), 'utf8')).toContain('<title>New title</title>');
  });

  it('refuses a stale policy, and writes nothing', () => {
    const { folder, run } = setUp({
      ...task,
      maze: task.maze.map((row) => row.replace(/G\.|\.G/, (pair) => pair[1] + pair[0])),
    });
    expect(run('scorm', 'lesson.zip')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Train it again'),
    });
    expect(existsSync(join(folder, 'lesson.zip'))).toBe(false);
  });

  it('takes an unknown form, or an output that is the input, for a wrong call', () => {
    const { run } = setUp();
    expect([run('pdf', 'a.pdf').status, run('html', 'a.clewbundle').status]).toEqual([2, 2]);
  });
});
