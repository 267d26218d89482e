import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { OpenLesson } from '../../main/lessons/open-lesson';
import { addNewTask, addTasks, duplicateTask } from '../../renderer/studio/intents/add-task';
import { deleteTask, emptyTrash, restoreTask } from '../../renderer/studio/intents/delete-task';
import { moveTask } from '../../renderer/studio/intents/move-task';
import {
  followDisk,
  saveNow,
  saveOrThrow,
  startSaving,
  useSaving,
} from '../../renderer/studio/state/autosave';
import {
  currentTask,
  editManifest,
  editTask,
  endGesture,
  redo,
  undo,
  useLesson,
} from '../../renderer/studio/state/lesson';
import { useMessages } from '../../renderer/studio/state/messages';
import { goTo, useView } from '../../renderer/studio/state/view';
import { scratchFolder } from '../support/cli';
import { lessonWith, savedTask, taskPath, putTask } from '../support/studio';
import { exampleFile } from '../support/tasks';

let disk: OpenLesson;

// The window's wire is replaced. The lesson and its files are real.
vi.mock('../../renderer/studio/connection', () => ({
  call: (method: string, { name, file, manifest, ...replacing }) =>
    ({
      saveTask: () => disk.saveTask(name, file, replacing),
      deleteTask: () => disk.deleteTask(name),
      emptyTrash: () => disk.emptyTrash(),
      restoreFile: () => disk.restoreFile(name, replacing.version),
      saveManifest: () => disk.saveManifest(manifest, replacing),
    })[method](),
}));

const task = (title: string, more = {}) => exampleFile('hour-of-code/01', { id: undefined, title, ...more });
const titles = () => useLesson.getState().tasks.map(({ file }) => file?.title);

async function open(tasks = { a: task('A'), b: task('B') }) {
  const folder = lessonWith(tasks);
  disk = await OpenLesson.open(folder, { stateFolder: scratchFolder(), reach: (path) => path });
  onTestFinished(() => disk.close());
  const training = { policies: {}, waiting: [], finished: 0 };
  startSaving({ ...disk.manifestEntry, folder, tasks: disk.tasks, training, notices: [] });
  goTo({ taskName: 'a', tab: 'Design' });
  return folder;
}

async function changeOutside(change: () => void) {
  const told = new Promise((resolve) =>
    disk.once('changedOnDisk', (changes) => resolve(followDisk(changes))),
  );
  change();
  await disk.refresh();
  await told;
}

describe('saving', () => {
  it('writes nothing for a lesson that is only looked at', async () => {
    const folder = await open();
    await saveNow();
    expect(readdirSync(folder)).toEqual(['a.clew.json', 'b.clew.json']);
    expect(savedTask(folder, 'a').id).toBeUndefined();
  });

  it('keeps unknown fields, and one id through undo', async () => {
    const folder = await open({ a: task('A', { notes: { by: 'another tool' } }), b: task('B') });
    editTask('rename', { title: 'First' });
    await saveNow();
    const { id } = savedTask(folder, 'a');
    undo();
    editTask('rename', { title: 'Second' });
    await saveNow();
    expect(id).toBeTypeOf('string');
    expect(savedTask(folder, 'a')).toMatchObject({ id, title: 'Second', notes: { by: 'another tool' } });
  });

  it('writes the id of a task once learner data refers to it', async () => {
    const folder = await open();
    editManifest('logs', { learnerData: { [currentTask().file.id]: ['class.jsonl'] } });
    await saveNow();
    expect(Object.keys(disk.manifest.learnerData)).toEqual([savedTask(folder, 'a').id]);
  });

  it('gives new tasks files and ids of their own', async () => {
    const folder = await open();
    duplicateTask();
    addNewTask();
    addTasks(
      'import',
      ['A', '../a', 'CON'].map((name) => ({ name, file: useLesson.getState().tasks[0].file })),
    );
    await saveOrThrow();
    expect(disk.manifest.order).toEqual(['a', 'A copy', 'b', 'Task 4', 'A 2', 'a 3', 'CON_']);
    expect(new Set(useLesson.getState().tasks.map(({ file }) => file.id)).size).toBe(7);
    expect(savedTask(folder, 'a').title).toBe('A');
  });

  it('says why a save is refused, and goes on once it can', async () => {
    await open();
    editTask('instructions', { instructions: 'x'.repeat(6e6) });
    await expect(saveOrThrow()).rejects.toThrow(/not saved.*5 MB/);
    undo();
    await saveOrThrow();
    expect(useSaving.getState().refusal).toBeUndefined();
  });
});

describe('undo', () => {
  it('takes back a gesture at once, and goes to where it was made', async () => {
    await open();
    for (const title of ['A1', 'A12']) editTask('rename', { title }, 'title');
    endGesture();
    editTask('rename', { title: 'A123' }, 'title');
    goTo({ taskName: 'b', tab: 'Code' });
    undo();
    expect(titles()).toEqual(['A12', 'B']);
    expect(useView.getState()).toMatchObject({ taskName: 'a', tab: 'Design' });
    undo();
    expect(titles()).toEqual(['A', 'B']);
    redo();
    expect(titles()).toEqual(['A12', 'B']);
  });

  it('makes no step of an edit that changes nothing', async () => {
    await open();
    editTask('rename', { title: 'A', blockLimit: undefined });
    moveTask('a', 0);
    expect(useLesson.getState().past).toEqual([]);
  });

  it('brings back a deleted task’s file, and the order', async () => {
    const folder = await open();
    moveTask('a', 1);
    editTask('rename', { title: 'Last words' });
    await deleteTask();
    await saveNow();
    expect(existsSync(taskPath(folder, 'a'))).toBe(false);
    expect(disk.listTrash().map(({ file }) => file.title)).toEqual(['Last words']);
    undo();
    await saveNow();
    expect(disk.tasks.map(({ file }) => file.title)).toEqual(['B', 'Last words']);
  });
});

describe('changes by another program', () => {
  it('are taken in, and no undo takes them back', async () => {
    const folder = await open();
    editTask('rename', { title: 'Mine' });
    await saveNow();
    await changeOutside(() => {
      putTask(folder, 'b', task('Theirs'));
      putTask(folder, 'c', task('New'));
    });
    undo();
    await saveNow();
    expect(disk.tasks.map(({ file }) => file.title)).toEqual(['A', 'Theirs', 'New']);
  });

  it('leave a file that has become unreadable as it is', async () => {
    const folder = await open();
    await changeOutside(() => writeFileSync(taskPath(folder, 'a'), '{'));
    await saveNow();
    expect(currentTask()).toMatchObject({ error: expect.stringContaining('JSON') });
    expect(() => savedTask(folder, 'a')).toThrow(SyntaxError);
  });

  it('do not remove a task that has unsaved edits', async () => {
    const folder = await open();
    editTask('rename', { title: 'Mine' });
    await changeOutside(() => rmSync(taskPath(folder, 'a')));
    await saveOrThrow();
    expect(savedTask(folder, 'a').title).toBe('Mine');
  });

  it.each([
    ['mine', 'Mine', 'Theirs'],
    ['theirs', 'Theirs', 'Mine'],
  ] as const)('ask when both changed a task, and keeping %s loses nothing', async (keep, kept, other) => {
    const folder = await open();
    editTask('rename', { title: 'Mine' });
    putTask(folder, 'a', task('Theirs'));
    await expect(saveOrThrow()).rejects.toThrow('not saved');
    expect(savedTask(folder, 'a').title).toBe('Theirs');
    useSaving.getState().conflicts[0].resolve(keep);
    await saveOrThrow();
    expect([savedTask(folder, 'a').title, titles()[0]]).toEqual([kept, kept]);
    expect(disk.listTrash().map(({ file }) => file.title)).toContain(other);
  });
});

describe('the trash', () => {
  it.each([
    ['is not JSON', Buffer.from('{"format": ')],
    ['is too large', Buffer.alloc(6_000_000, 'x')],
  ])('takes a file that %s, and gives back every byte', async (_, bytes) => {
    const folder = await open();
    const holds = (name: string) => readFileSync(taskPath(folder, name)).equals(bytes);
    await changeOutside(() => writeFileSync(taskPath(folder, 'a'), bytes));
    expect(currentTask().error).toMatch(/^a\.clew\.json: /);
    await deleteTask();
    addTasks('import', [{ name: 'a', file: task('Namesake') }]);
    await saveNow();
    undo();
    undo();
    await saveOrThrow();
    expect(holds('a')).toBe(true);

    redo();
    await saveNow();
    redo();
    await saveOrThrow();
    await restoreTask(disk.listTrash()[0]);
    await saveOrThrow();
    expect([savedTask(folder, 'a').title, holds('a 2')]).toEqual(['Namesake', true]);
    expect(disk.listTrash().filter(({ error }) => error)).toEqual([]);
  });

  it('can be emptied, and undo still works', async () => {
    const folder = await open();
    await changeOutside(() => writeFileSync(taskPath(folder, 'b'), '{'));
    await deleteTask();
    await deleteTask();
    await saveNow();
    await emptyTrash();
    expect(readdirSync(folder, { recursive: true }).filter((path) => path.includes('.clew.json'))).toEqual(
      [],
    );
    undo();
    await saveOrThrow();
    expect(disk.tasks.map(({ file }) => file.title)).toEqual(['A']);
  });

  it('restores a replaced version once', async () => {
    const folder = await open();
    await changeOutside(() => putTask(folder, 'a', task('Theirs')));
    await restoreTask(disk.listTrash()[0]);
    await saveNow();
    expect([titles(), disk.listTrash()]).toEqual([['Theirs', 'B', 'A'], []]);
  });

  it('restores a deleted task once, by the list and then by the message', async () => {
    await open({ a: task('A', { id: 'first' }), b: task('B') });
    await deleteTask();
    await saveNow();
    await restoreTask(disk.listTrash()[0]);
    editTask('rename', { title: 'Back' });
    useMessages.getState().toasts.at(-1).action.run();
    await saveNow();
    expect([titles(), disk.listTrash()]).toEqual([['B', 'Back'], []]);
  });

  it('does not hide a task because a later one has its name', async () => {
    await open();
    await deleteTask();
    await saveNow();
    addTasks('import', [{ name: 'a', file: task('Namesake') }]);
    await saveNow();
    expect(disk.listTrash().map(({ file }) => file.title)).toEqual(['A']);
  });

  it('keeps a deleted task whose name is taken again before the next save', async () => {
    const folder = await open();
    await deleteTask();
    addTasks('import', [{ name: 'a', file: task('Namesake') }]);
    await saveNow();
    expect(savedTask(folder, 'a').title).toBe('Namesake');
    expect(disk.listTrash().map(({ file }) => file.title)).toEqual(['A']);
  });
});
