import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { exportBundles } from '../../main/export/bundles';
import { EXPORT_KINDS } from '../../main/export/kinds';
import { encodeBundle } from '../../main/files/bundle';
import { exportLevel } from '../../shared/interop/level/export';
import { parseTaskFile, printTaskFile } from '../../shared/task/task-file';
import type { Bundle } from '../../shared/bundle/bundle';
import { unpractised } from '../support/bundles';
import { clew, scratchFolder } from '../support/cli';
import { folderWith, jsonLines, zipOf } from '../support/files';
import { exampleFile, ROOT } from '../support/tasks';

const TASK = JSON.stringify({
  format: 'clew-task/1',
  title: 'Hall',
  maze: ['S..G'],
  facing: 'east',
  toolbox: ['move', 'turn', 'repeat'],
  notes: 'SECRET',
  misconceptions: [{ name: 'n', message: 'Mind the wall.', programs: ['turn left'], note: 'SECRET' }],
  pinnedHints: [{ program: 'turn left', next: '', note: 'SECRET' }],
  approvedHints: [{ program: '', next: 'move', puzzle: 'earlier', note: 'SECRET' }],
});
let bundle: Bundle;
beforeAll(async () => void (bundle = await unpractised(parseTaskFile(TASK))));

const contentsOf = (folder: string) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);

describe('an output', () => {
  const level = exportLevel(parseTaskFile(TASK));
  const othersLevel = level.replace('"skin"', '"teacher_markdown": "Mine",\n    "skin"');

  it.each([
    ['export b.clewbundle --as html -o a.clew.json', /not a page/],
    ['export b.clewbundle --as scorm -o course.zip', /not a SCORM package/],
    ['export b.clewbundle --as esm -o hints.js', /hints\.d\.ts: .*not part of a module/],
    ['export a.clew.json --as level -o imported.level', /not a level/],
    ['train a.clew.json -o d.jsonl', /not a bundle/],
    ['train a.clew.json --data d.jsonl -o d.jsonl --force', /inputs/],
    ['train a.json a.clew.json -o out.d', /a\.json and .*a\.clew\.json would both/],
  ])('destroys nothing in: clew %s', (line, message) => {
    const folder = folderWith({
      'a.clew.json': TASK,
      'a.json': TASK,
      'b.clewbundle': encodeBundle(bundle),
      'course.zip': zipOf({ 'imsmanifest.xml': '<manifest identifier="mine"/>' }),
      'd.jsonl': jsonLines({ program: 'move' }),
      'hints.d.ts': 'export const mine: number;',
      'imported.level': othersLevel,
    });
    const before = contentsOf(folder);
    const { status, stderr } = clew(
      ...line.split(' ').map((word) => (word.includes('.') ? join(folder, word) : word)),
    );
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(contentsOf(folder)).toEqual(before);
  });

  it.each(['html', 'scorm', 'esm'] as const)(
    'as %s replaces another file if forced, and then its own kind',
    async (as) => {
      const path = join(folderWith({ 'out.js': 'mine' }), 'out.js');
      await expect(exportBundles([bundle], as, path)).rejects.toThrow('--force');
      await exportBundles([bundle], as, path, { force: true });
      expect(await exportBundles([bundle], as, path)).toContain(path);
    },
  );

  it('as a level replaces the level that Clew wrote for any example', () => {
    const names = readdirSync(join(ROOT, 'examples'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.clew.json'))
      .map((name) => name.replace('.clew.json', ''))
      .filter((name) => !exampleFile(name).moreGrids && exampleFile(name).world !== 'karel');
    const isOwn = (name: string) => EXPORT_KINDS.level.isOne(Buffer.from(exportLevel(exampleFile(name))), '');
    expect(names.filter(isOwn)).toEqual(names);
  });
});

describe('an export', () => {
  it('holds listed fields only, and no training data', async () => {
    const noted = { ...parseTaskFile(TASK), relatedTasks: [{ task: 'SECRET', data: 'SECRET' }] };
    const inputs = { ...bundle.report.inputs, demonstrations: [{ program: 'SECRET', next: [] }] };
    const given = { ...bundle, task: noted, report: { ...bundle.report, inputs } };
    const written = async (as: 'html' | 'scorm' | 'esm') =>
      readFileSync((await exportBundles([given], as, join(scratchFolder(), 'out')))[0]);
    for (const text of [
      String(await written('html')),
      String(await written('esm')),
      strFromU8(unzipSync(await written('scorm'))['index.html']),
      String(gunzipSync(encodeBundle(bundle))),
    ]) {
      expect(['SECRET', 'Mind the wall.', 'earlier'].map((words) => text.includes(words))).toEqual([
        false,
        true,
        true,
      ]);
    }
  });

  it('is refused with a bad pin, and so is training', async () => {
    const task = { ...bundle.task, pinnedHints: [{ program: '', next: 'move; move; move' }] };
    const folder = folderWith({ 'a.clew.json': printTaskFile(task) });
    const output = join(folder, 'out');
    await expect(exportBundles([{ ...bundle, task }], 'html', output)).rejects.toThrow('Hall: Pinned hint 1');
    expect(clew('train', join(folder, 'a.clew.json'), '-o', output).stderr).toContain('Pinned hint 1');
    expect(existsSync(output)).toBe(false);
  });
});

describe('clew check', () => {
  it('takes a folder', () => {
    const folder = folderWith({ 'a.clew.json': TASK, 'more/b.clew.json': '{', '.clew/c.clew.json': '{' });
    const { tasks } = JSON.parse(clew('check', folder, '--json').stdout);
    expect(tasks.map(({ file }) => file)).toEqual([
      join(folder, 'a.clew.json'),
      join(folder, 'more/b.clew.json'),
    ]);
  });
});

describe('a worker', () => {
  it.each(['SIGTERM', 'SIGKILL'] as const)(
    'in the middle of a silent job ends when its owner gets %s',
    async (signal) => {
      const endless = { file: { ...bundle.task, ...HARD }, milliseconds: 3_600_000 };
      const owner = join(folderWith({ 'owner.cjs': OWNER }), 'owner.cjs');
      const child = fork(owner, [join(ROOT, 'out/main/worker.js'), JSON.stringify(endless)], {
        silent: true,
        execArgv: [],
      });
      onTestFinished(() => void child.kill('SIGKILL'));
      const [pid] = await once(child, 'message');
      let isOver = false;
      onTestFinished(() => void (isOver || process.kill(pid, 'SIGKILL')));
      child.kill(signal);
      // The worker shares its owner's output, which closes only when both have gone.
      await once(child.stdout!.resume(), 'close');
      isOver = true;
      expect(child.signalCode).toBe(signal);
    },
    60_000,
  );
});

/** A winding path, for which the search for a shorter program goes on and on. */
const HARD = {
  maze: [
    'S..#...#...#',
    '##.#.#.#.#..',
    '...#.#...##.',
    '.###..####..',
    '.#..#.#....#',
    '...#..#.####',
    '#.##.##....G',
    '#....#######',
  ],
  toolbox: ['move', 'turn', 'repeat'],
};

/** Answers once the worker has done a quick job, and has been sent the long one. */
const OWNER = `
  const [path, text] = process.argv.slice(2);
  const input = JSON.parse(text);
  const worker = require('node:child_process').fork(path, { serialization: 'advanced' });
  worker.send({ kind: 'solve', input: { ...input, milliseconds: 1 } });
  worker.once('message', () => worker.send({ kind: 'solve', input }, () => process.send(worker.pid)));
`;
