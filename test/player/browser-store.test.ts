import { describe, expect, it, vi } from 'vitest';
import { browserStore } from '../../renderer/player/progress/browser-store';
import { attemptLogSchema } from '../../shared/interop/attempt-log-schema';
import {
  MIRRORED_CORNER,
  build,
  getHelp,
  newWindow,
  released,
  releasedLesson,
  results,
  solve,
  storedTasks,
  ticks,
} from '../support/progress';

const CORNER = 'move; move; turn left; move';

function browserWith(entries: Record<string, string> = {}) {
  const disk = { isFull: false };
  const localStorage = {
    getItem: (name) => entries[name] ?? null,
    setItem(name, value) {
      if (disk.isFull) throw new Error('QuotaExceededError');
      entries[name] = value;
    },
    removeItem: (name) => delete entries[name],
  };
  function open(lesson = releasedLesson()) {
    const fire = newWindow();
    vi.stubGlobal('localStorage', localStorage);
    return { ...browserStore(storedTasks(lesson)), fire };
  }
  return { entries, disk, open };
}

describe('progress that the last release saved in a browser', () => {
  const open = (lesson?) => browserWith(released('local-storage.json')).open(lesson);

  it('opens whole', () => {
    const { current, tasks } = open().state.getState();
    expect(current).toBe(3);
    expect(tasks.map(({ solved, stacks }) => [solved, ...stacks])).toEqual([
      [true, `locked ${CORNER}`],
      [true, 'locked repeat 4 { move }'],
      [true, ''],
      [false, 'move', 'turn right'],
    ]);
    const log = attemptLogSchema.parse(released('Released.attempts.json'));
    expect(tasks.map(({ attempts }) => attempts)).toEqual(log.tasks.map(({ attempts }) => attempts));
  });

  it.each([{ id: 'given-by-the-studio' }, { title: 'Renamed', preferLastLine: true }])(
    'is found for a task that had no id and now has %o',
    (change) => expect(ticks(open(releasedLesson({ 'no-id': change })))[1]).toBe(true),
  );

  it('keeps the blocks but not the result of a task that was mirrored', () => {
    const store = open(releasedLesson({ corner: MIRRORED_CORNER }));
    expect(store.state.getState().tasks[0]).toMatchObject({
      solved: false,
      stacks: [`locked ${CORNER}`],
      attempts: [],
    });
  });

  it('is all erased', () => {
    const browser = browserWith(released('local-storage.json'));
    const store = browser.open();
    build(store, 0, 'move');
    store.open(1);
    store.setLabel('Ada');
    store.markLog();
    store.erase!();
    expect(browser.entries).toEqual({});
  });
});

describe('help in a browser', () => {
  it('is unknown for the last release’s work, even where it is finished now', () => {
    const store = browserWith(released('local-storage.json')).open();
    solve(store, 0, CORNER);
    solve(store, 3, 'move; move; move');
    expect(results(store)).toEqual(Array(4).fill('unknown'));
  });

  it.each([
    [0, 'unaided'],
    [1, 'hinted'],
    [3, 'hinted'],
    [4, 'done-for'],
  ])(
    'after %i presses is %s, through Start over, a reload, another tab and later help',
    (presses, result) => {
      const { open } = browserWith();
      const [first, deaf] = [open(), open()];
      getHelp(first, 0, presses);
      build(first, 0, '');
      solve(deaf, 0, CORNER);
      getHelp(open(), 0, 4, 'move');
      solve(open(), 0, CORNER);
      expect(results(open())[0]).toBe(result);
    },
  );

  it('still counts when a changed task is solved again', () => {
    const { open } = browserWith();
    getHelp(open(), 0, 4);
    solve(open(), 0, CORNER);
    const changed = open(releasedLesson({ corner: MIRRORED_CORNER }));
    expect(results(changed)[0]).toBeUndefined();
    solve(changed, 0, MIRRORED_CORNER.solutions![0]);
    expect(results(changed)[0]).toBe('done-for');
  });

  it('is counted once for each program, and logged at its furthest stage', () => {
    const { open } = browserWith();
    getHelp(open(), 0, 3);
    getHelp(open(), 0, 1);
    getHelp(open(), 0, 2, 'move');
    const { used, attempts } = open().state.getState().tasks[0];
    expect(used).toEqual({ hints: 2, aids: ['exact edit'] });
    expect(attempts).toMatchObject([
      { stage: 3, reason: 'count', to: 'move; move' },
      { stage: 1 },
      { stage: 2 },
    ]);
  });
});

describe('a shared browser', () => {
  it('lets one pupil start afresh and erase, and the other come back to all that they had', () => {
    const { open } = browserWith(released('local-storage.json'));
    const [store, otherTab] = [open(), open()];
    store.setLabel('Ada');
    const [before, mark] = [store.state.getState(), store.markLog()];
    store.sharing!.switchTo();
    otherTab.fire('storage', { key: 'clew-pupils/1' });
    for (const tab of [store, otherTab, open()]) expect(ticks(tab)).toEqual([false, false, false, false]);
    solve(otherTab, 0, CORNER);
    expect(results(open())[0]).toBe('unaided');
    expect(store.markLog().id).not.toBe(mark.id);
    store.erase!();
    store.sharing!.switchTo(0);
    const { tasks, current } = before;
    expect(open().state.getState()).toMatchObject({ tasks, current, roster: { labels: ['Ada', ''] } });
    expect(open().markLog()).toEqual({ id: mark.id, saves: 2 });
  });

  it('keeps pupils apart while storage is full', () => {
    const { open, disk } = browserWith();
    const store = open();
    disk.isFull = true;
    solve(store, 0, CORNER);
    const { id } = store.markLog();
    store.sharing!.switchTo();
    expect(ticks(store)[0]).toBe(false);
    store.sharing!.switchTo(0);
    expect([ticks(store)[0], store.markLog()]).toEqual([true, { id, saves: 2 }]);
  });

  it('gives a log the same id in a changed lesson, and another in another lesson or after an erasure', () => {
    const { open } = browserWith();
    const [corner, ...others] = releasedLesson();
    const { id } = open().markLog();
    expect(open(others.toReversed()).markLog()).toEqual({ id, saves: 2 });
    expect(open([{ ...corner, ...MIRRORED_CORNER, id: 'elsewhere' }]).markLog().id).not.toBe(id);
    open().erase!();
    expect(open().markLog().id).not.toBe(id);
  });
});

describe('progress in a browser', () => {
  it('counts a result just while its program solves the task', () => {
    const { open } = browserWith();
    solve(open(), 0, CORNER);
    for (const corner of [MIRRORED_CORNER, { toolbox: ['move', 'compass'] }, { blockLimit: 3 }]) {
      const store = open(releasedLesson({ corner }));
      expect(ticks(store)[0]).toBe(false);
      build(store, 0, 'move');
    }
    expect(ticks(open(releasedLesson({ corner: { toolbox: ['move', 'turn', 'repeat'] } })))[0]).toBe(true);
  });

  it('loses nothing to a tab that has not heard of a result, and brings nothing back after an erasure', () => {
    const { open } = browserWith();
    const [first, second] = [open(), open()];
    solve(first, 0, CORNER);
    build(second, 0, 'move');
    expect(open().state.getState().tasks[0]).toMatchObject({ solved: true, stacks: ['move'] });
    solve(first, 2, 'move; move');
    second.erase!();
    build(first, 0, 'turn left');
    expect(ticks(open())).toEqual([false, false, false, false]);
  });

  it('catches up when Back revives the page', () => {
    const { open } = browserWith();
    const left = open();
    solve(open(), 0, CORNER);
    left.fire('pageshow', { persisted: true });
    expect(left.state.getState()).toMatchObject({ replacements: 1, tasks: { 0: { solved: true } } });
  });

  it('says when storage is full, and saves what it held back once there is room', () => {
    const { open, disk } = browserWith();
    const store = open();
    disk.isFull = true;
    solve(store, 0, CORNER);
    expect([store.state.getState().notice, ticks(store)[0]]).toEqual(['player.notSaved', true]);
    disk.isFull = false;
    build(store, 1, 'move');
    expect([store.state.getState().notice, ticks(open())[0]]).toEqual([undefined, true]);
  });

  it.each(['{', '7', '{"solved":true,"stacks":["jump"],"attempts":[null]}'])(
    'claims nothing from %s',
    (text) => expect(ticks(browserWith({ 'clew-player/1 corner': text }).open())[0]).toBe(false),
  );
});
