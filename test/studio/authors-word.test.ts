import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { sitDown } from '../support/author';
import { trainPolicy } from '../../main/training/train';
import { call } from '../../renderer/studio/connection';
import { mirror, rotate } from '../support/transforms';
import { approveHints, dropApprovals } from '../../renderer/studio/intents/approve-hint';
import { pinHint } from '../../renderer/studio/intents/pin-hint';
import {
  keyOf,
  playtestLesson,
  playtestTask,
  resultOf,
  usePlaytests,
} from '../../renderer/studio/playtest/playtests';
import { confirm, drop, listRechecks, stillGiven } from '../../renderer/studio/review/rechecks';
import { withHints, withCorrections } from '../../renderer/studio/review/hinted-mistakes';
import { currentTask, editTask, undo, useLesson } from '../../renderer/studio/state/lesson';
import { goTo } from '../../renderer/studio/state/view';
import { keepMisconception } from '../../renderer/studio/teach/keep-misconception';
import { toTask } from '../../shared/task/read-task';
import { lapsedApprovals } from '../../shared/task/approvals';
import { createHinter } from '../../shared/hints/hinter';
import { Draft } from '../../shared/simstudent/programs/draft';
import { record, resume } from '../../shared/simstudent/programs/record';
import { replay } from '../../shared/simstudent/programs/replay';
import { listRules } from '../../shared/simstudent/programs/words';
import { NOTHING_TAUGHT } from '../../shared/simstudent/taught';
import { withReleasedApprovals } from '../../shared/lesson/released-approvals';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { scratchFolder } from '../support/cli';
import { eventually, lessonWith } from '../support/studio';

const CORNER = {
  format: 'clew-task/1',
  id: 'corner',
  title: 'Corner',
  maze: ['####', '##G#', '#S.#', '####'],
  facing: 'east',
  toolbox: ['move', 'turn'],
  solutions: ['move; turn left; move'],
};
const WIDER_TOOLBOX = { toolbox: ['move', 'turn', 'repeat'] };
/** Sound, but not what Clew would say. */
const ODD = { program: 'turn right; turn right', next: 'turn right; turn right; move' };

let bundle;
beforeAll(async () => {
  bundle = await trainPolicy({ task: CORNER, seed: 1 });
});

const file = () => currentTask().file;
const hinter = () => createHinter({ ...bundle, task: file() });
const hintFor = (program: string) => hinter().hint(parseProgram(program));
const pin = (program: string, next: string, message?: string) =>
  pinHint({ program: parseProgram(program), next: parseProgram(next), message });
const mirrorTask = () => editTask('mirror', (task) => mirror(task, 'left to right'));
const begin = (tasks = { corner: CORNER }) => sitDown(lessonWith(tasks));

describe('an approval', () => {
  const FIX = { program: 'move; turn right; move', next: 'move; turn left; move' };

  it('holds against the policy, and gives way to a pin', async () => {
    await begin();
    expect(hintFor(ODD.program).next).not.toBe(ODD.next);
    approveHints([ODD]);
    editTask('rename', { title: 'Renamed', instructions: 'Go.' });
    expect(hintFor(ODD.program).next).toBe(ODD.next);
    pin(ODD.program, 'turn right');
    expect(hintFor(ODD.program).next).toBe('turn right');
    expect([file().approvedHints, listRechecks(file(), hinter())]).toEqual([[], []]);
  });

  it('is listed once the task changes, trained or not, until it is confirmed or dropped', async () => {
    await begin();
    approveHints([ODD, FIX]);
    editTask('toolbox', WIDER_TOOLBOX);
    expect(hintFor(ODD.program).next).not.toBe(ODD.next);
    const rechecks = listRechecks(file());
    expect(rechecks).toMatchObject([{ entry: ODD }, { entry: FIX }]);
    expect(stillGiven(rechecks, hinter())).toEqual([rechecks[1]]);
    expect(confirm(rechecks[0], hinter())).toBeUndefined();
    drop(rechecks[1]);
    expect(listRechecks(file(), hinter())).toEqual([]);
    expect(file().approvedHints).toMatchObject([ODD]);
    expect(hintFor(ODD.program).next).toBe(ODD.next);
  });

  it('is not confirmed if hints would go round', async () => {
    await begin();
    approveHints([{ program: 'move', next: '' }]);
    editTask('toolbox', WIDER_TOOLBOX);
    pin('', 'move');
    const { loop } = confirm(listRechecks(file())[0], hinter());
    expect(loop.map((program) => printProgram(program))).toEqual(['move', '', 'move']);
    expect(lapsedApprovals(file())).toHaveLength(1);
  });

  it('turns with the maze, as pins and misconceptions do', async () => {
    await begin();
    approveHints([FIX]);
    pin('turn left', 'move; turn left');
    keepMisconception({ name: 'Sides', message: 'Which side?', programs: [FIX.program] }, {});
    mirrorTask();
    editTask('rotate', rotate);
    expect(listRechecks(file())).toEqual([]);
    expect(file()).toMatchObject({
      approvedHints: [{ program: FIX.next, next: FIX.program }],
      pinnedHints: [{ program: 'turn right', next: 'move; turn right' }],
      misconceptions: [{ programs: [FIX.next] }],
    });
  });

  it('never holds mirrored on the maze that it was given for', async () => {
    await begin();
    approveHints([FIX]);
    const { maze, facing, solutions } = mirror(CORNER, 'left to right');
    editTask('redraw', { maze, facing, solutions });
    mirrorTask();
    expect([file().approvedHints, listRechecks(file())]).toMatchObject([[FIX], []]);
    editTask('toolbox', WIDER_TOOLBOX);
    mirrorTask();
    editTask('redraw', CORNER);
    expect(toTask(file()).approvals).toEqual([]);
  });

  it('has a card even where no simulated learner wrote its program', async () => {
    await begin();
    const cards = withHints(hinter(), [{ program: 'move', count: 3 }]);
    approveHints([ODD]);
    expect(withCorrections(hinter(), cards, [{ program: ODD.program, count: 0 }])).toMatchObject([
      cards[0],
      { program: ODD.program, answer: { next: ODD.next } },
    ]);
  });
});

describe('a pin that the task has changed under', () => {
  it('is listed, with the reason if it can no longer hold', async () => {
    await begin();
    pin('', 'move', 'Set off.');
    pin('move', 'move; turn left');
    editTask('toolbox', { toolbox: ['move', 'compass'], solutions: ['move; move north'] });
    const [possible, impossible] = listRechecks(file());
    expect(possible).toMatchObject({ kind: 'pin', index: 0, refusal: undefined });
    expect(impossible.refusal.text).toContain('toolbox');
    undo();
    editTask('toolbox', WIDER_TOOLBOX);
    confirm(listRechecks(file())[0], hinter());
    expect(listRechecks(file(), hinter())).toMatchObject([{ index: 1 }]);
    expect(hintFor('').message).toBe('Set off.');
  });

  it('is listed if its words name a side that mirroring has changed', async () => {
    await begin();
    pin('move', 'move; turn left', 'Now turn left.');
    editTask('rotate', rotate);
    expect(listRechecks(file())).toEqual([]);
    mirrorTask();
    expect(listRechecks(file())).toMatchObject([{ entry: { next: 'move; turn right' } }]);
  });

  it('is listed if it cannot be read', () => {
    const rechecks = listRechecks({ ...CORNER, pinnedHints: [{ program: 'jump', next: 'move' }] });
    expect(rechecks).toMatchObject([{ refusal: { text: expect.stringContaining('jump') } }]);
  });
});

describe('a released lesson', () => {
  const RELEASED = join(import.meta.dirname, '../fixtures/released/lesson');
  const stored = (name: string) => JSON.parse(readFileSync(join(RELEASED, name), 'utf8'));
  const manifest = stored('clew-lesson.json');
  function copy() {
    const folder = scratchFolder();
    cpSync(RELEASED, folder, { recursive: true });
    return folder;
  }

  it('opens whole, and gives every pinned and approved hint', async () => {
    const { studio } = await sitDown(copy());
    const { tasks, manifest: opened } = useLesson.getState();
    expect(tasks).toMatchObject(manifest.order.map((name) => ({ name, file: stored(`${name}.clew.json`) })));
    expect(opened).toMatchObject({ title: 'Corners', taught: { moments: manifest.taught.moments } });
    expect(opened.taught.confirmed).toEqual(['move(=) when straight-on', 'turn(turn-side) when else']);
    expect(listRules(replay(opened.taught).student).map(({ id }) => id)).toEqual(
      expect.arrayContaining(opened.taught.confirmed),
    );
    const logs = tasks
      .slice(0, 2)
      .map(({ file }) => call('readLearnerData', { file, entries: opened.learnerData[file.id] }));
    expect(await Promise.all(logs)).toMatchObject([{ attempts: 3 }, { attempts: 19 }]);

    // Stored bundles are brought up to date unasked.
    await eventually(() =>
      Object.values(studio.session.queue.status.policies).map(({ state }) => state),
    ).toEqual(['trained', 'trained', 'trained']);
    for (const { name, file } of tasks) {
      const trained = createHinter(await call('loadBundle', { name }));
      const approved = Object.entries(manifest.approved[file.id]).map(([program, next]) => ({
        program,
        next,
      }));
      for (const { program, ...said } of [...approved, ...(file.pinnedHints ?? [])]) {
        expect(trained.hint(parseProgram(program))).toMatchObject({ ...said, source: 'pin' });
      }
      expect(listRechecks(file, trained)).toEqual([]);
    }
  });

  it('does not bring back an approval that was dropped', async () => {
    const folder = copy();
    const { leave } = await sitDown(folder);
    goTo({ taskName: 'corridor' });
    dropApprovals(['repeat 2 { move }']);
    await leave();
    await sitDown(folder);
    expect(useLesson.getState().tasks.map(({ file }) => file.approvedHints.length)).toEqual([2, 2, 0]);
  });

  it('keeps for confirming an approval from before its maze was mirrored, or one that cannot be read', () => {
    const bend = mirror(stored('bend.clew.json'), 'left to right');
    const approved = { [bend.id]: { 'move; move': 'move; move; turn right', jump: 'move', '': 'move' } };
    const migrated = withReleasedApprovals(bend, { ...manifest, approved });
    expect(lapsedApprovals(migrated).map(({ program }) => program)).toEqual(['move; move', 'jump']);
    expect(toTask(migrated).approvals).toHaveLength(1);
  });
});

describe('teaching', () => {
  const task = toTask(CORNER);
  const taught = record(NOTHING_TAUGHT, CORNER, Draft.begin(task), [
    { kind: 'demonstration', step: { action: 'move', input: '' } },
  ]);

  it('keeps the learner’s draft through a rename, and begins again when asked', () => {
    expect(printProgram(resume(taught, { ...CORNER, title: 'Renamed' }, task).program)).toBe('move');
    expect(resume(taught, CORNER, task, taught.moments).program).toEqual([]);
  });

  it('takes back a kept misconception and its answer in one undo', async () => {
    await begin();
    const state = () => [file().misconceptions, useLesson.getState().manifest.taught];
    const kept = { name: 'Walks on', message: 'Look.', programs: ['move; move'] };
    keepMisconception(kept, { taught });
    expect(state()).toEqual([[kept], taught]);
    undo();
    expect(state()).toEqual([undefined, undefined]);
  });
});

describe('a play-test', () => {
  it('is shown only on the puzzle that it was run on', async () => {
    await begin();
    usePlaytests.setState({ settings: { seed: 1, reflection: true, learners: 20 } });
    const shown = () => resultOf(currentTask(), usePlaytests.getState());
    await playtestTask(currentTask());
    mirrorTask();
    expect(shown()).toBeUndefined();
    undo();
    expect(shown().report.runEnds).not.toEqual([]);
  });

  it('compares tasks on classes of one size', async () => {
    await begin({ a: CORNER, b: { ...CORNER, id: 'b' } });
    usePlaytests.setState({ settings: { seed: 1, reflection: true } });
    const { tasks } = useLesson.getState();
    await playtestTask(tasks[0]);
    await playtestLesson(tasks);
    const sizes = (results) => tasks.map((task) => results[keyOf(task)].report.withoutHints.learners);
    expect(sizes(usePlaytests.getState().compared)).toEqual([400, 400]);
    expect(sizes(usePlaytests.getState().results)).toEqual([2500, 400]);
  });
});
