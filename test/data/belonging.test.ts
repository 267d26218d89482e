import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { gatherData } from '../../main/data/gather';
import { readLearnerData, readSources } from '../../main/data/learner-data';
import { surveyData } from '../../main/data/summaries';
import { ATTEMPT_LOG_FORMAT } from '../../shared/interop/attempt-log';
import { parseTaskFile } from '../../shared/task/task-file';
import { countAttempts } from '../../shared/learner-data/data';
import { dataEntriesOf, gridOf, readingOf, withDataTied } from '../../shared/lesson/data-entries';
import { fileWith, folderWith, jsonLines, zipOf } from '../support/files';

const CASES = 'test/fixtures/learner-data/data-misread';
const HALL = { ...parseTaskFile(readFileSync(join(CASES, 't.clew.json'), 'utf8')), id: 'hall' };
const LONGER = { ...HALL, maze: ['########', '#S....G#', '########'], solutions: ['repeat 5 { move }'] };
const LINES = jsonLines({ program: 'move', count: 5, task: 'Long hall' });

const run = (program: string, solved = false) => ({ kind: 'run', program, solved });
const log = (...tasks: object[]) =>
  JSON.stringify({
    format: ATTEMPT_LOG_FORMAT,
    tasks: tasks.map((task) => ({ id: 'hall', taskHash: 'first', title: 'Long hall', ...task })),
  });

describe('a lesson’s learner data', () => {
  it('counts a pupil’s attempts once, though their later log is loaded apart from the earlier', async () => {
    const saved = (saves: number, ...programs: string[]) =>
      JSON.stringify({
        ...JSON.parse(log({ attempts: programs.map((text) => run(text)) })),
        id: 'pupil',
        saves,
      });
    const folder = folderWith({ 'a.json': saved(1, 'move'), 'b.json': saved(2, 'move', 'move; move') });
    for (const names of [
      ['a.json', 'b.json'],
      ['b.json', 'a.json'],
    ]) {
      const { counts } = await gatherData(HALL, {
        loaded: names.map((name) => ({ path: join(folder, name) })),
      });
      expect(Object.fromEntries(counts)).toEqual({ move: 1, 'move; move': 1 });
    }
  });

  it('never stops training, and its notes show no folders', async () => {
    const folder = folderWith({
      'a.json': log({ attempts: [run('turn left'), run('move')] }),
      'b.jsonl': jsonLines({ program: 'turn left' }),
      'c.zip': 'cut off',
      'd.jsonl': jsonLines({ program: 'move', task: 'one' }, { program: 'move', task: 'two' }),
    });
    const loaded = ['a.json', 'b.jsonl', 'c.zip', 'd.jsonl', 'gone'].map((name) => ({
      path: join(folder, name),
    }));
    const { counts, problems } = await gatherData({ ...HALL, toolbox: ['move', 'repeat'] }, { loaded });
    expect(counts).toEqual(new Map([['move', 1]]));
    expect(problems).toEqual(
      [
        /^a.json, attempt 1: .*“turn”/,
        /^b.jsonl, line 1/,
        /^c.zip: /,
        /^d.jsonl: .*“one”, “two”/,
        /^gone: There is no such/,
      ].map((each) => expect.stringMatching(each)),
    );
  });

  it('stays with a task that is renamed, even to the name of another in the data', async () => {
    const path = fileWith('a.jsonl', LINES + jsonLines({ program: 'turn left', task: 'Other' }));
    const renamed = { ...HALL, title: 'Other' };
    const listing = { learnerData: { hall: [path] } };
    const loaded = dataEntriesOf(withDataTied(listing, HALL, renamed), renamed);
    expect((await readSources(renamed, { loaded })).data).toMatchObject({
      counts: new Map([['move', 5]]),
      problems: ['a.jsonl: The rows for “Other” are left out.'],
    });
    expect(readingOf(loaded[0], renamed)).toEqual(readingOf({ path }, HALL));
    expect(withDataTied(listing, HALL, { ...HALL, tips: [] })).toBe(listing);
  });

  it('is found for a task that was renamed outside the studio', async () => {
    const loaded = [{ path: fileWith('a.jsonl', LINES) }];
    expect((await readSources({ ...HALL, title: 'New' }, { loaded })).entries[0].attempts).toBe(5);
  });

  it('is set aside while the task has another grid', async () => {
    const loaded = [{ path: fileWith('a.jsonl', LINES), grid: gridOf(HALL) }];
    for (const changed of [LONGER, { ...HALL, facing: 'west' as const }])
      expect((await readSources(changed, { loaded })).entries).toEqual([
        { attempts: 0, isUsed: false, isSetAside: true },
      ]);
    const retyped = { ...HALL, maze: HALL.maze.map((row) => row.toLowerCase()), blockLimit: 9 };
    expect((await readSources(retyped, { loaded })).entries[0].attempts).toBe(5);
  });

  it('is set aside if its logs show that they are from another grid, until the author confirms it', async () => {
    const path = folderWith({
      'won.json': log({ attempts: [run('repeat 4 { move }', true)] }),
      'classmate.json': log({ attempts: [run('move')] }),
      'later.json': log({ taskHash: 'second', attempts: [run('turn left')] }),
    });
    expect(await readSources(LONGER, { loaded: [{ path }] })).toMatchObject({
      data: { counts: new Map([['turn left', 1]]) },
      entries: [{ isSetAside: true }],
    });
    expect((await readSources(LONGER, { loaded: [{ path, confirmed: true }] })).entries[0].attempts).toBe(3);
  });
});

describe('the same data', () => {
  const attempts = async (...paths: string[]) => countAttempts(await readLearnerData(paths, HALL));

  it('is counted once, under any name and in any wrapping', async () => {
    const folder = folderWith({
      'a.jsonl': LINES,
      'copy.jsonl': LINES,
      'b.zip': zipOf({ 'c.jsonl': LINES }),
    });
    expect(await attempts(folder, join(folder, 'a.jsonl'))).toBe(5);
    const set = join(CASES, 'newest-first');
    expect(await attempts(set, join(set, 'MainTable.csv'))).toBe(3);
    const hints = fileWith('hints.jsonl', jsonLines({ program: '', next: ['move'] }));
    expect((await gatherData(HALL, { teach: [hints, hints] })).demonstrations).toHaveLength(1);
  });

  it('counts for each learner of a class who wrote it, however often the class is loaded', async () => {
    const text = log({ attempts: [run('move')] });
    const folder = folderWith({ 'ann.json': text, 'bob.json': text });
    expect(await attempts(join(folder, 'ann.json'), folder, folder)).toBe(2);
  });
});

describe('data as teachers hand it over', () => {
  const read = (name: string) => readLearnerData(join(CASES, name), HALL);

  it('is read with spreadsheet dates, newest first', async () => {
    expect((await read('newest-first')).trajectories).toEqual([
      { programs: ['move; turn left', 'repeat 3 { move }', 'repeat 4 { move }'], count: 1 },
    ]);
  });

  it.each([
    ['folder', 2 + 1287 + 2],
    ['progsnap-and-jsonl', 5 + 1287],
  ])('is read whole from %s', async (name, attempts) => {
    const data = await read(name);
    expect([countAttempts(data), data.problems]).toEqual([attempts, []]);
  });

  it('does not merge two tasks of one title', async () => {
    const data = [join(CASES, 'same-title.attempts.json')];
    await expect(readSources(HALL, { data })).rejects.toThrow(
      /“Long hall \(1\)”, “Long hall \(2\)”. Tasks of one title/,
    );
    const chosen = await readSources(HALL, { data, dataTask: ['Long hall (2)'] });
    expect(chosen.data.counts).toEqual(new Map([['turn right', 1]]));
  });

  it('may be a log of hints with no run', async () => {
    const path = fileWith('a.json', log({ attempts: [{ kind: 'hint', program: 'move', stage: 1 }] }));
    expect((await gatherData(HALL, { data: [path] })).wrongPrograms).toEqual([{ program: 'move', count: 1 }]);
  });

  it('is refused by the limit when it is one large JSON list', async () => {
    const path = fileWith('a.json', JSON.stringify(Array(200_000).fill({ program: 'move' }), null, 2));
    await expect(readLearnerData(path, HALL)).rejects.toThrow(/limit of 5 MB/);
  });

  it('is surveyed for all the tasks of a lesson, and for being there already', async () => {
    const text = log(
      ...['hall', 'next', 'lost'].map((id) => ({ id, title: 'Hall', attempts: [run('move')] })),
    );
    const listed = { other: fileWith('a.jsonl', LINES), earlier: fileWith('b.json', text), gone: 'nowhere' };
    const tasks = [HALL, { ...HALL, id: 'next', maze: ['?'] }];
    expect(await surveyData({ path: fileWith('a.json', text), tasks, listed })).toEqual({
      named: [
        { name: 'hall', title: 'Hall', taskId: 'hall' },
        { name: 'next', title: 'Hall', taskId: 'next' },
        { name: 'lost', title: 'Hall', taskId: undefined },
      ],
      sameAs: 'earlier',
    });
  });
});
