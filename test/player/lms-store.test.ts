import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { lmsStore } from '../../renderer/player/progress/lms-store';
import {
  MIRRORED_CORNER,
  build,
  getHelp,
  lmsSession,
  newWindow,
  released,
  releasedLesson,
  results,
  solve,
  storedTasks,
  ticks,
} from '../support/progress';

const CORNER = 'move; move; turn left; move';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] }));
afterEach(() => void vi.useRealTimers());

function launch(record, { lesson = releasedLesson(), mode = 'normal', fails = [] as string[] } = {}) {
  const fire = newWindow();
  const session = lmsSession(record, mode);
  for (const name of fails) session.failing.add(name);
  const store = lmsStore(session.api, storedTasks(lesson));
  const leave = () => fire('pagehide', { persisted: false });
  return { ...store, ...session, fire, leave, notice: () => store.state.getState().notice };
}

function releasedRecord() {
  const { suspend_data, core } = released('scorm-record.json');
  return {
    suspend_data,
    'core.lesson_status': core.lesson_status,
    'core.lesson_location': core.lesson_location,
    'core.score.raw': core.score.raw,
  };
}
const grade = (record) => `${record['core.lesson_status']} ${record['core.score.raw']}`;

describe('a SCORM record of the last release', () => {
  it('opens whole, and again once it is rewritten', () => {
    const record = releasedRecord();
    for (let visit = 0; visit < 2; visit++) {
      const lesson = launch(record);
      const { current, tasks } = lesson.state.getState();
      expect([current, ...tasks.map(({ solved, stacks }) => [solved, ...stacks])]).toEqual([
        3,
        [true, `locked ${CORNER}`],
        [true, 'locked repeat 4 { move }'],
        [true, ''],
        [false, 'move', 'turn right'],
      ]);
      lesson.leave();
      expect(grade(record)).toBe('incomplete 75');
    }
  });

  it('loses the result of a mirrored task only', () => {
    const lesson = releasedLesson({ corner: MIRRORED_CORNER, 'no-id': { id: 'new' } });
    expect(ticks(launch(releasedRecord(), { lesson }))).toEqual([false, true, true, false]);
  });
});

describe('help in a SCORM record', () => {
  const listed = (record, element, name) =>
    Object.keys(record)
      .filter((key) => key.startsWith(`${element}.`) && key.endsWith(`.${name}`))
      .map((key) => record[key]);
  const scored = releasedLesson().map((task) => ({ ...task, scoring: { hinted: 60, doneFor: 20 } }));

  it('is reported for each task once, and scores as the author chose', () => {
    const record = {};
    for (const [index, presses] of [0, 2, 4].entries()) {
      const asking = launch(record, { lesson: scored });
      getHelp(asking, index, presses);
      asking.leave();
      const solving = launch(record, { lesson: scored });
      expect(solving.state.getState().tasks[index].used.hints).toBe(Math.sign(presses));
      solve(solving, index, scored[index].solutions![0]);
      getHelp(solving, index, 4, 'turn left');
      solving.leave();
    }
    launch(record, { lesson: scored.map((task) => ({ ...task, title: 'Renamed' })).toReversed() }).leave();
    expect(grade(record)).toBe('incomplete 45');
    expect(listed(record, 'objectives', 'id')[0]).toMatch(/^1-The-corner_\w{6}$/);
    expect(listed(record, 'objectives', 'status')).toEqual([
      'passed',
      'completed',
      'completed',
      'not attempted',
    ]);
    expect(listed(record, 'objectives', 'raw')).toEqual(['100', '60', '20', '0']);
    expect(listed(record, 'interactions', 'student_response')).toEqual(['unaided', 'hinted', 'done-for']);

    solve(launch(record, { lesson: scored }), 3, 'move; move; move');
    expect(grade(record)).toBe('completed 70');
  });

  it('is unknown in the last release’s record, whose score stands', () => {
    const record = releasedRecord();
    launch(record, { lesson: scored }).leave();
    const lesson = launch(record, { lesson: scored });
    solve(lesson, 3, 'move; move; move');
    expect(listed(record, 'interactions', 'student_response')).toEqual(Array(4).fill('unknown'));
    expect(grade(record)).toBe('completed 100');
  });

  it('counts against a task that was solved while the record could not be read', () => {
    const record = {};
    getHelp(launch(record), 0, 4);
    const lesson = launch(record, { fails: ['get'] });
    solve(lesson, 0, CORNER);
    lesson.failing.clear();
    vi.runOnlyPendingTimers();
    expect(results(lesson)[0]).toBe('done-for');
  });

  it('reaches another tab, and outlasts a task’s absence from the package', async () => {
    const record = { 'core.student_id': 'cy' };
    const tabs = [launch(record), launch(record)];
    getHelp(tabs[0], 0, 1);
    await new Promise((resolve) =>
      tabs[1].state.subscribe(({ tasks }) => tasks[0].used.hints && resolve(true)),
    );
    for (const tab of tabs) tab.leave();
    launch(record, { lesson: releasedLesson().slice(1) }).leave();
    const lesson = launch(record);
    solve(lesson, 0, CORNER);
    lesson.leave();
    expect(results(lesson)[0]).toBe('hinted');
  });

  it('gives the log one id over visits, and holds no label', () => {
    const record = {};
    const first = launch(record);
    first.setLabel('Ada');
    const { id } = first.markLog();
    first.leave();
    const second = launch(record);
    expect([second.markLog(), second.state.getState().roster.labels]).toEqual([{ id, saves: 2 }, ['']]);
  });
});

describe('a SCORM record', () => {
  it('follows the package as its tasks change, come and go', () => {
    const record = {};
    const [corner, ...others] = releasedLesson();
    const first = launch(record, { lesson: [corner] });
    solve(first, 0, CORNER);
    expect(grade(record)).toBe('completed 100');
    build(first, 0, 'move');
    first.leave();
    const gradeIn = (...lesson) => (launch(record, { lesson }).leave(), grade(record));
    expect(gradeIn({ ...corner, ...MIRRORED_CORNER })).toBe('incomplete 0');
    expect(gradeIn({ ...corner, toolbox: ['move', 'compass'] })).toBe('incomplete 0');
    expect(gradeIn(...others)).toBe('incomplete 0');
    expect(gradeIn({ ...corner, toolbox: ['move', 'turn', 'repeat'] })).toBe('completed 100');
    expect(gradeIn(others[0], corner, others[1])).toBe('incomplete 33');
  });

  it('is marked as browsed by a preview, and otherwise left alone by a preview or a review', () => {
    const visit = (record, mode) => {
      const lesson = launch(record, { mode });
      solve(lesson, 3, 'move; move; move');
      lesson.leave();
      return [lesson.notice(), record];
    };
    expect(visit({}, 'browse')).toEqual(['player.preview', { 'core.lesson_status': 'browsed' }]);
    expect(visit(releasedRecord(), 'browse')).toEqual(['player.preview', releasedRecord()]);
    expect(visit(releasedRecord(), 'review')).toEqual(['player.review', releasedRecord()]);
  });

  it.each(['initialize', 'get', 'set'])('is not touched, and the pupil is told, while “%s” fails', (call) => {
    for (const record of [releasedRecord(), { 'core.lesson_status': 'not attempted' }]) {
      const before = { ...record };
      const lesson = launch(record, { fails: [call] });
      expect(lesson.notice()).toBe(call === 'set' ? 'player.lmsUnsaved' : 'player.lmsUnread');
      solve(lesson, 3, 'move; move; move');
      lesson.leave();
      expect(record).toEqual(before);
    }
  });

  it('is not written when the LMS throws', () => {
    newWindow();
    const record = releasedRecord();
    const api = { ...lmsSession(record).api, LMSGetValue: () => JSON.parse('<html>') };
    expect(lmsStore(api, storedTasks(releasedLesson())).state.getState().notice).toBe('player.lmsUnread');
    expect(record).toEqual(releasedRecord());
  });

  it('gains the work done meanwhile when the LMS recovers', () => {
    const record = releasedRecord();
    const lesson = launch(record, { fails: ['get'] });
    solve(lesson, 3, 'move; move; move');
    lesson.failing.clear();
    vi.runOnlyPendingTimers();
    expect([lesson.notice(), grade(record)]).toEqual([undefined, 'completed 100']);
  });

  it('tells of a failed commit with no further action, and tries again', () => {
    const record = {};
    const lesson = launch(record);
    lesson.failing.add('commit');
    build(lesson, 0, 'turn left');
    vi.runOnlyPendingTimers();
    expect(lesson.notice()).toBe('player.lmsUnsaved');
    lesson.failing.clear();
    vi.runOnlyPendingTimers();
    expect(lesson.notice()).toBeUndefined();
    expect(launch(record).state.getState().tasks[0].stacks).toEqual(['turn left']);
  });

  it('goes on after Back', () => {
    const record = {};
    const lesson = launch(record);
    lesson.fire('pagehide', { persisted: true });
    lesson.fire('pageshow', { persisted: true });
    solve(lesson, 0, CORNER);
    expect([lesson.notice(), grade(record)]).toEqual([undefined, 'incomplete 25']);
    lesson.leave();
    expect(lesson.isFinished()).toBe(true);
  });

  it('keeps a result from another tab of the same pupil, and from no other pupil', async () => {
    const [record, neighbours] = [{ 'core.student_id': 'ada' }, { 'core.student_id': 'bo' }];
    const tabs = [launch(record), launch(neighbours), launch(record)];
    solve(tabs[0], 0, CORNER);
    await new Promise((resolve) => tabs[2].state.subscribe(({ tasks }) => tasks[0].solved && resolve(true)));
    build(tabs[2], 1, 'move');
    for (const tab of tabs) tab.leave();
    expect([grade(record), grade(neighbours)]).toEqual(['incomplete 25', 'incomplete 0']);
  });

  it('keeps its grade where the LMS has dropped the suspend data', () => {
    const record = { 'core.lesson_status': 'passed', 'core.score.raw': '100' };
    for (let visit = 0; visit < 2; visit++) launch(record).leave();
    expect(grade(record)).toBe('passed 100');
  });
});
