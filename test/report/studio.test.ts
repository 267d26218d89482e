import { sitDown } from '../support/author';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { call } from '../../renderer/studio/connection';
import { dropFiles } from '../../renderer/studio/intents/drop-files';
import { saveOrThrow } from '../../renderer/studio/state/autosave';
import { editTask, undo, useLesson } from '../../renderer/studio/state/lesson';
import { goTo, useView } from '../../renderer/studio/state/view';
import { listedPaths } from '../../shared/lesson/data-entries';
import { scratchFolder } from '../support/cli';
import { jsonLines } from '../support/files';
import { lessonWith } from '../support/studio';
import { CORNER, HALL, MIRRORED, logOf, run } from './lesson';

vi.mock('../../renderer/studio/ui/Dialog', () => ({ isDialogOpen: () => false }));

const drop = (texts: Record<string, string>) =>
  dropFiles(Object.entries(texts).map(([name, text]) => new File([text], name)));
const textOf = (label: string) => JSON.stringify(logOf(label, [run(MIRRORED)]));

async function counted() {
  await saveOrThrow();
  const { pupils, leftOut } = await call('classReport', {});
  return [pupils.map(({ name }) => name), leftOut.map(({ kind }) => kind)];
}

it('keeps a class through a second drop, an edit, an undo and a restart', async () => {
  const [folder, stateFolder] = [lessonWith({ a: CORNER, b: HALL }), scratchFolder()];
  const { leave } = await sitDown(folder, { stateFolder });
  goTo({ taskName: 'a' });
  await drop({ 'Ben.json': textOf('Ben').slice(0, 120) });
  expect([await counted(), existsSync(join(folder, 'learner-data'))]).toEqual([[[], ['damaged']], false]);
  await drop({ 'Ana.json': textOf('Ana') });
  await drop({ 'Ana.json': textOf('Ana'), 'Ben.json': textOf('Ben') });
  expect([await counted(), useView.getState().screen]).toEqual([[['Ana', 'Ben'], []], 'report']);

  editTask('turn', { facing: 'north', solutions: [`turn right; ${CORNER.solutions![0]}`] });
  expect(await counted()).toEqual([[], ['other-version', 'other-version']]);
  undo();
  await leave();
  await sitDown(folder, { stateFolder });
  expect(await counted()).toEqual([['Ana', 'Ben'], []]);
});

it.each([
  [
    'a file’s name',
    { 'Zebedee.attempts.json': JSON.stringify({ ...logOf('', [run(MIRRORED)]), label: undefined }) },
  ],
  [
    'a label in a large file',
    { 'all.jsonl': `${textOf('Zebedee')}\n${`${' '.repeat(2 ** 20)}\n`.repeat(6)}` },
  ],
  ['a label beside a damaged line', { 'all.jsonl': `${textOf('Zebedee')}\n${textOf('Ben').slice(0, 120)}` }],
])('gives the lesson a pupil’s work, but not %s', async (_, files) => {
  const folder = lessonWith({ a: CORNER });
  await sitDown(folder);
  await drop(files);
  expect((await counted())[0]).toEqual(['Zebedee']);
  const held = readdirSync(folder, { recursive: true, withFileTypes: true })
    .map(
      (entry) =>
        entry.name + (entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), 'utf8') : ''),
    )
    .join();
  expect(held).toContain(MIRRORED);
  expect(held).not.toContain('Zebedee');
});

it('leaves learner data of other kinds to the hints, whatever it is called', async () => {
  await sitDown(lessonWith({ a: CORNER }));
  await drop({ 'attempts.jsonl': jsonLines({ program: 'move' }) });
  expect(listedPaths(useLesson.getState().manifest)).toHaveLength(1);
  expect([await counted(), useView.getState().screen]).toEqual([[[], []], 'lesson']);
});
