import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { readBundle, readSavedBundle } from '../../main/files/bundle';
import { readTaskFile } from '../../main/files/read';
import { NO_PRACTICE } from '../../main/training/settings';
import mazeEmbedding from '../../main/evaluation/embedding.weights.json';
import { trainPolicy } from '../../main/training/train';
import { checkTask } from '../../shared/checks/check-task';
import { printTaskFile } from '../../shared/task/task-file';
import { requestOf } from '../../shared/bundle/bundle';
import { createHinter } from '../../shared/hints/hinter';
import { parseProgram } from '../../shared/language/parse';
import { clew, scratchFolder } from '../support/cli';
import { fileWith, jsonLines } from '../support/files';
import { ROOT } from '../support/tasks';

const TASKS = join(ROOT, 'test/fixtures/released/tasks');
const released = (name: string) => join(ROOT, `test/fixtures/released/bundles/${name}.clewbundle`);

describe('what the last release wrote', () => {
  it.each(readdirSync(TASKS).filter((name) => name.endsWith('.clew.json')))('%s opens whole', (name) => {
    const file = readTaskFile(join(TASKS, name));
    expect(JSON.parse(printTaskFile(file))).toEqual(JSON.parse(readFileSync(join(TASKS, name), 'utf8')));
    expect(checkTask(file).filter(({ severity }) => severity === 'error')).toEqual([]);
  });

  it.each([
    ['plain', 'clew', false],
    ['least', 'clew', false],
    ['pinned', 'clew', false],
    ['with-data', 'clew', true],
    ['every-field', 'clew', true],
    ['paper', 'paper', false],
  ])('the bundle “%s” opens whole and gives hints', async (name, method, lacksData) => {
    const { task } = JSON.parse(gunzipSync(readFileSync(released(name))).toString());
    const saved = readSavedBundle(released(name));
    expect(saved).toEqual({ task, request: { task, seed: 1, method, reflection: true }, lacksData });

    const quickly = { settings: NO_PRACTICE, embedding: mazeEmbedding };
    const hinter = createHinter(await trainPolicy(requestOf(saved), undefined, quickly));
    expect(hinter.task.solutions.length).toBeGreaterThan(0);
    expect(hinter.hint(parseProgram(hinter.chain(hinter.task.start).at(-1)!.step.to)).status).toBe('solved');
    for (const { program, next } of task.pinnedHints ?? [])
      expect(hinter.hint(parseProgram(program))).toMatchObject({ next, source: 'pin' });
  });

  it('is trained again by each command, which says so and leaves the file alone', () => {
    const folder = scratchFolder();
    const [path, page] = [join(folder, 'old.clewbundle'), join(folder, 'page.html')];
    copyFileSync(released('pinned'), path);
    const hint = clew('hint', path, fileWith('program', 'move; move'));
    const evaluate = clew('evaluate', path, fileWith('hints', jsonLines({ program: 'move', next: [''] })));
    const exported = clew('export', path, '--as', 'html', '-o', page);
    for (const { status, stderr } of [hint, evaluate, exported]) {
      expect([status, stderr]).toEqual([0, expect.stringMatching(/^[^\n]*training it again[^\n]*\n$/)]);
    }
    expect(hint.stdout).toContain('Turn between the steps.');
    expect(readFileSync(page, 'utf8')).toContain('Turn between the steps.');
    expect(readFileSync(path)).toEqual(readFileSync(released('pinned')));
  });

  it('asks for its data again, and is brought up to date by clew train', () => {
    const path = fileWith('old.clewbundle', readFileSync(released('with-data')));
    expect(clew('hint', path, fileWith('program', 'move')).stderr).toContain('--data');
    expect(clew('train', path, '-o', path, '--data', join(TASKS, 'bend.jsonl'))).toMatchObject({
      status: 0,
      stderr: '',
    });
    expect(readBundle(path).report.inputs.demonstrations).not.toEqual([]);
  });
});
