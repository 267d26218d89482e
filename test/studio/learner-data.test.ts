import { sitDown } from '../support/author';
import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ReactElement } from 'react';
import { describe, expect, it, vi } from 'vitest';
import { call } from '../../renderer/studio/connection';
import { mirror } from '../support/transforms';
import { confirmGrid, stopUsing } from '../../renderer/studio/intents/change-learner-data';
import { dropFiles } from '../../renderer/studio/intents/drop-files';
import { saveOrThrow } from '../../renderer/studio/state/autosave';
import {
  currentTask,
  editTask,
  redo,
  undo,
  useLesson,
  type OpenTask,
} from '../../renderer/studio/state/lesson';
import { useMessages } from '../../renderer/studio/state/messages';
import { closeDialog, goTo, useView } from '../../renderer/studio/state/view';
import { ATTEMPT_LOG_FORMAT } from '../../shared/interop/attempt-log';
import { exportLevel } from '../../shared/interop/level/export';
import { dataEntriesOf, listedPaths } from '../../shared/lesson/data-entries';
import { scratchFolder } from '../support/cli';
import { jsonLines } from '../support/files';
import { eventually, lessonWith, savedTask } from '../support/studio';
import { exampleFile } from '../support/tasks';

vi.mock('../../renderer/studio/ui/Dialog', () => ({ isDialogOpen: () => false }));

const task = (id: string) => exampleFile('hour-of-code/04', { id, title: `Task ${id}` });
const drop = (texts: Record<string, string>) =>
  dropFiles(Object.entries(texts).map(([name, text]) => new File([text], name)));
const dialog = () => (useView.getState().dialog as ReactElement | undefined)?.props;
const lastToast = () => useMessages.getState().toasts.at(-1)?.text;
const paths = () => listedPaths(useLesson.getState().manifest);
const LINES = jsonLines({ program: 'move', count: 5, task: 'Task a' });
const LESSON_LOG = JSON.stringify({
  format: ATTEMPT_LOG_FORMAT,
  tasks: ['a', 'b'].map((id) => ({
    id,
    taskHash: id,
    title: '',
    attempts: [{ kind: 'hint', program: 'move', stage: 1 }],
  })),
});

async function begin(folder = lessonWith({ a: task('a'), b: task('b') }), taskName = 'a') {
  const author = await sitDown(folder);
  closeDialog();
  goTo({ taskName });
  const copies = async () => {
    await saveOrThrow();
    const data = join(folder, 'learner-data');
    return existsSync(data) ? readdirSync(data) : [];
  };
  return { ...author, folder, copies };
}

async function summary() {
  await saveOrThrow();
  const { file } = currentTask() as OpenTask;
  return call('readLearnerData', { file, entries: dataEntriesOf(useLesson.getState().manifest, file) });
}

describe('loading learner data', () => {
  it('keeps one copy, however often it is loaded, through a rename and a restart', async () => {
    const { folder, copies, leave } = await begin();
    await drop({ 'class.jsonl': LINES });
    await drop({ 'again.jsonl': LINES });
    expect(lastToast()).toBe('The lesson already has these logs, as “class.jsonl”.');
    expect(await copies()).toEqual(['class']);
    editTask('rename', { title: 'Task b' });
    await leave();
    await begin(folder);
    expect(await summary()).toMatchObject({ attempts: 5, problems: [] });
  });

  it('gives a whole lesson’s log to each of its tasks, and keeps it while any uses it', async () => {
    const { copies } = await begin();
    await drop({ 'ann.attempts.json': LESSON_LOG });
    expect(lastToast()).toBe('Loaded logs for 2 tasks.');
    stopUsing(paths()[0], ['a']);
    goTo({ taskName: 'b' });
    expect((await summary()).wrongPrograms).toEqual([{ program: 'move', count: 1 }]);
    stopUsing(paths()[0], ['b']);
    expect(await copies()).toEqual([]);
  });

  it('asks which task an unknown name means, and keeps nothing if the author cancels', async () => {
    const { copies } = await begin();
    for (const isCancelled of [true, false]) {
      const loading = drop({
        'MainTable.csv': 'EventType,SubjectID,ProblemID,CodeStateID\nSubmit,x,maze3,1',
        'CodeStates.csv': 'CodeStateID,Code\n1,move',
      });
      await eventually(() => dialog()?.proposed).toEqual([{ name: 'maze3', title: 'maze3', taskId: 'a' }]);
      dialog()!.onDone(isCancelled ? [] : dialog()!.proposed);
      await loading;
      expect(await copies()).toHaveLength(isCancelled ? 0 : 1);
    }
    expect((await summary()).attempts).toBe(1);
  });

  it('refuses what is of no use, by the file’s own name, and keeps no copy', async () => {
    const { copies } = await begin();
    await expect(drop({ 'notes.txt': 'Well done' })).rejects.toThrow(
      /^notes.txt: It holds no learner data[^/]*$/,
    );
    await expect(drop({ 'a.jsonl': '{"program": "jump"}' })).rejects.toThrow(/a.jsonl, line 1: “jump”/);
    expect(await copies()).toEqual([]);
  });
});

describe('a log that is no longer used', () => {
  it('leaves the lesson and the tasks that learnt from it, and comes back on undo', async () => {
    const { folder, copies } = await begin();
    await drop({ 'class.jsonl': LINES });
    const [path] = paths();
    const relatedTasks = [{ task: 'a.clew.json', data: path }];
    goTo({ taskName: 'b' });
    editTask('related tasks', { relatedTasks });
    await saveOrThrow();
    stopUsing(path);
    expect([await copies(), savedTask(folder, 'b').relatedTasks]).toEqual([[], undefined]);
    undo();
    await saveOrThrow();
    expect([readFileSync(join(folder, path), 'utf8'), savedTask(folder, 'b').relatedTasks]).toEqual([
      LINES,
      relatedTasks,
    ]);
    redo();
    expect(await copies()).toEqual([]);
  });

  it('is not mixed up with a later file of its name', async () => {
    const { copies } = await begin();
    await drop({ 'class.jsonl': LINES });
    stopUsing(paths()[0]);
    await drop({ 'class.jsonl': jsonLines({ program: 'move' }) });
    undo();
    undo();
    expect([(await summary()).attempts, await copies()]).toEqual([5, ['class']]);
  });

  it('leaves when its loading is undone', async () => {
    const { copies } = await begin();
    await drop({ 'class.jsonl': LINES });
    undo();
    expect(await copies()).toEqual([]);
    redo();
    expect((await summary()).attempts).toBe(5);
  });
});

describe('a released lesson’s logs', () => {
  it('are set aside by a mirror, and come back on undo or at the author’s word', async () => {
    const folder = scratchFolder();
    cpSync('test/fixtures/released/lesson', folder, { recursive: true });
    await begin(folder);
    const owner = useLesson.getState().tasks.find(({ file }) => file?.id?.startsWith('2a9e'))!;
    goTo({ taskName: owner.name });
    const flip = () => editTask('mirror', (file) => mirror(file, 'left to right'));
    expect((await summary()).attempts).toBe(19);
    flip();
    expect(await summary()).toMatchObject({
      attempts: 0,
      wrongPrograms: [],
      entries: [{ isSetAside: true }],
    });
    undo();
    expect((await summary()).attempts).toBe(19);
    flip();
    confirmGrid(currentTask() as OpenTask, 'learner-data/class/class.jsonl');
    expect((await summary()).attempts).toBe(19);
  });
});

describe('a drop', () => {
  it('imports a level named .xml, and reports every other file', async () => {
    await begin();
    await drop({ 'level.xml': exportLevel(task('c')), 'class.jsonl': LINES, 'work.xml': '<xml/>' });
    expect(useLesson.getState().tasks.map(({ name }) => name)).toEqual(['a', 'b', 'level']);
    expect(
      dialog()!
        .outcomes.filter(({ error }) => error)
        .map(({ fileName }) => fileName),
    ).toEqual(['class.jsonl', 'work.xml']);
  });

  it('starts no lesson when all of it is refused', async () => {
    const { folder } = await begin();
    useView.setState({ screen: 'home' });
    await drop({ 'bad.level': 'nonsense' });
    expect(dialog()!.outcomes).toEqual([{ fileName: 'bad.level', error: expect.any(String) }]);
    expect([useLesson.getState().folder, useView.getState().screen]).toEqual([folder, 'home']);
  });
});
