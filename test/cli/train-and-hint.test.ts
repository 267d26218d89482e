import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readBundle } from '../../main/files/bundle';
import { CLI, clew, scratchFolder } from '../support/cli';
import { fileWith, folderWith, jsonLines } from '../support/files';
import { exampleFile, examplePath } from '../support/tasks';

const TASK = examplePath('hour-of-code/04');
const SOLUTION = 'move; turn left; move; turn right; move';
const taskText = (changes: object) => JSON.stringify({ ...exampleFile('hour-of-code/04'), ...changes });
const folder = mkdtempSync(join(tmpdir(), 'clew-'));
const bundle = join(folder, 'four.clewbundle');
let result: Record<string, unknown>;

beforeAll(() => void (result = JSON.parse(clew('train', TASK, '-o', bundle, '--json').stdout)));
afterAll(() => rmSync(folder, { recursive: true }));

describe('clew train', () => {
  it('reports what it did', () => {
    expect(result).toMatchObject({
      seconds: expect.any(Number),
      episodes: readBundle(bundle).report.episodes,
      backend: expect.stringMatching(/wasm|tfjs-node/),
    });
    expect(result.rejectedShare).toBeGreaterThan(0);
  });

  it.for(['wasm', 'tfjs-node'])('gives the same bundle twice on %s', (backend, { skip }) => {
    const [first, second] = ['a', 'b'].map((name) => {
      const output = join(scratchFolder(), name);
      const env = { ...process.env, CLEW_BACKEND: backend };
      const { stdout, stderr } = spawnSync(process.execPath, [CLI, 'train', TASK, '-o', output, '--json'], {
        env,
        encoding: 'utf8',
      });
      skip(
        stderr.includes('does not load') && !process.env.CLEW_REQUIRE_NATIVE,
        'tfjs-node is not installed',
      );
      expect(stderr).toBe('');
      expect(JSON.parse(stdout)).toMatchObject({ backend });
      expect(JSON.parse(stdout).solveRate).toBeGreaterThanOrEqual(0.95);
      return readFileSync(output);
    });
    expect(first.equals(second)).toBe(true);
  });

  it.each([
    ['{"format": "clew-task/1",\n"maze" []}', /not valid JSON: .*"maze" \[\]/],
    ['{"format": "clew-task/1",\n}', /not valid JSON at line 2/],
    [taskText({ facing: 'up' }), /“facing”.*“up”/],
    [taskText({ format: 'clew-task/3' }), /newer version/],
    [taskText({ maze: ['S.G', '..'] }), /maze: Row 2 has 2 cells/],
    [taskText({ maze: ['S#G'] }), /goal.*row 1, column 3/],
    [taskText({ maze: [`S${'.'.repeat(49)}G`] }), /limit is 50 × 50/],
    [taskText({ solutions: [SOLUTION, 'move; move'] }), /olution 2/],
    [taskText({ title: 'x'.repeat(5 * 2 ** 20) }), /limit of 5 MB/],
  ])('refuses a bad task, naming the file and %$', (text, message) => {
    const output = join(scratchFolder(), 'out');
    const { status, stderr } = clew('train', fileWith('bad.clew.json', text), '-o', output);
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(/^\S*bad\.clew\.json: [^\n]*\n$/);
    expect([status, existsSync(output)]).toEqual([1, false]);
  });

  it('never writes over the task', () => {
    const path = fileWith('task.json', taskText({}));
    expect(clew('train', path, '-o', path).status).toBe(1);
    expect(readFileSync(path, 'utf8')).toBe(taskText({}));
  });

  it('leaves the earlier bundle whole when it is killed', async () => {
    const output = fileWith('earlier', readFileSync(bundle));
    const teach = fileWith(
      'teach.jsonl',
      `oops\n${jsonLines({ program: 'move', next: ['move; turn left'] })}`,
    );
    const child = spawn(process.execPath, [CLI, 'train', TASK, '-o', output, '--teach', teach]);
    // The report of the bad line comes just before training starts.
    expect(String(await once(child.stderr, 'data'))).toContain('line 1');
    child.kill('SIGKILL');
    await once(child, 'exit');
    expect(readFileSync(output).equals(readFileSync(bundle))).toBe(true);
  });

  it('refuses another task’s data unless it is given as related', () => {
    const data = fileWith(
      'data.jsonl',
      jsonLines({ trajectory: ['repeat until goal { }', 'repeat until goal { move }'] }),
    );
    const output = join(scratchFolder(), 'out');
    expect(clew('train', TASK, '-o', output, '--data', data)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/related/),
    });
    const related = clew(
      'train',
      TASK,
      '-o',
      output,
      '--json',
      '--related',
      examplePath('hour-of-code/10'),
      data,
    );
    expect(JSON.parse(related.stdout).demonstrations).toBe(1);
  });

  it('trains a folder, goes past a bad task, and then retrains only what changed', () => {
    const lesson = folderWith({
      'a.clew.json': taskText({}),
      'b.clew.json': taskText({}),
      'c.clew.json': '{',
    });
    const output = scratchFolder();
    const upToDate = () =>
      JSON.parse(clew('train', lesson, '-o', output, '--json').stdout).tasks.map((task) => task.upToDate);
    expect(upToDate()).toEqual([false, false, undefined]);
    writeFileSync(join(lesson, 'a.clew.json'), taskText({ title: 'Reworded' }));
    writeFileSync(join(lesson, 'b.clew.json'), taskText({ idealBlocks: 6 }));
    expect(upToDate()).toEqual([true, false, undefined]);
    expect(readdirSync(output).filter((name) => !name.startsWith('.'))).toEqual([
      'a.clewbundle',
      'b.clewbundle',
    ]);
    expect(readBundle(join(output, 'a.clewbundle')).task.title).toBe('Reworded');
  });
});

describe('clew hint', () => {
  it('answers a file of text or of Blockly XML', () => {
    for (const program of ['\ufeffMOVE\r\n', '<xml><block type="maze_moveForward"/></xml>']) {
      const answer = JSON.parse(clew('hint', bundle, fileWith('program', program), '--json').stdout);
      expect(answer).toMatchObject({
        status: 'hint',
        next: 'move; turn left',
        message: 'Add “turn left” after “move forward”.',
      });
    }
  });

  it('answers every line of a batch in order, bad ones too', () => {
    const lines = `${jsonLines({ program: SOLUTION }, { program: 'jump' }, { text: '' })}\nnonsense\r\n\r\n{"program": ""}`;
    const { status, stdout } = clew('hint', bundle, '--batch', fileWith('batch', lines));
    const answers = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect([status, ...answers.map((answer) => answer.status)]).toEqual([
      0,
      'solved',
      'error',
      'error',
      'error',
      'hint',
    ]);
  });

  it('exits with 1 for bad input and 2 for a wrong call', () => {
    const program = fileWith('program', 'jump');
    expect(clew('hint', bundle, program)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/Line 1: “jump”/),
    });
    expect(clew('hint', TASK, program)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/not a Clew bundle/),
    });
    expect(
      [clew('hint', bundle), clew('train', TASK), clew('train', TASK, '-o', 'x', '--seed', 'x')].map(
        ({ status }) => status,
      ),
    ).toEqual([2, 2, 2]);
  });
});

describe('clew evaluate', () => {
  it('scores the bundle beside the baselines, with head and tail where there are counts', () => {
    const hints = jsonLines(
      { program: 'move', next: ['move; turn left'], count: 9 },
      { program: 'move; turn left', next: [''], count: 1 },
    );
    const { programs, firstChoice, methods } = JSON.parse(
      clew('evaluate', bundle, fileWith('hints', hints), '--json').stdout,
    );
    expect([programs, firstChoice, methods[0].head.firstChoice, methods[0].tail.firstChoice]).toEqual([
      2, 0.5, 1, 0,
    ]);
    expect(methods.map(({ name }) => name).slice(2)).toEqual([
      'RANDOM-HP',
      'FREQNEXT-HP',
      'REGRESSION-HP',
      'Shortest edit distance',
      'Poisson path',
    ]);
  });
});
