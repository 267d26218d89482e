import { describe, expect, it } from 'vitest';
import { readLearnerData, readSources } from '../../main/data/learner-data';
import { readTeacherHints } from '../../main/data/teacher-hints';
import { ATTEMPT_LOG_FORMAT } from '../../shared/interop/attempt-log';
import { toBlocklyJson } from '../../shared/interop/read-program';
import { taskHash } from '../../shared/bundle/task-hash';
import { parseProgram } from '../../shared/language/parse';
import { fileWith, folderWith, jsonLines, zipOf } from '../support/files';
import { blocksXml } from '../support/levels';
import { exampleFile } from '../support/tasks';

const TASK = exampleFile('hour-of-code/04', { id: 'four' });
const read = (text: string | Uint8Array) => readLearnerData(fileWith('data.jsonl', text), TASK);

describe('lines of learner data', () => {
  const records = [
    { program: 'MOVE;move', count: 3 },
    { program: `<xml>${blocksXml('move; move')}</xml>`, count: '2' },
    { Program: toBlocklyJson(parseProgram('turn left')) },
    { trajectory: ['', 'move', 'move', 'turn left'], count: 2 },
    { trajectory: ['', 'move', 'turn left'], task: 'four' },
  ];
  const clean = jsonLines(...records);

  it.each([
    ['clean', clean],
    ['with a BOM, CRLF and blank lines', `\ufeff${clean.replaceAll('\n', ' \r\n\r\n')}`],
    ['with CR alone', clean.replaceAll('\n', '\r')],
    ['as one list', JSON.stringify(records, null, 2)],
  ])('add up by program, %s', async (_, text) => {
    expect(await read(text)).toEqual({
      counts: new Map([
        ['move; move', 5],
        ['turn left', 4],
        ['', 3],
        ['move', 5],
      ]),
      trajectories: [{ programs: ['', 'move', 'turn left'], count: 3 }],
      problems: [],
    });
  });

  it('are reported by number when bad, and the rest are used', async () => {
    const bad = [
      '{"program": "move"',
      '',
      '{"program": "jump"}',
      '{"program": "move", "count": -1}',
      '{"count": 2}',
      '7',
      '{"trajectory": ["move", 4]}',
      '{"program": "move", "next": [""]}',
    ];
    const { counts, problems } = await read([...bad, '{"program": "turn left"}'].join('\n'));
    expect(counts).toEqual(new Map([['turn left', 1]]));
    expect(problems.map((problem) => Number(/data.jsonl, line (\d+): /.exec(problem)?.[1]))).toEqual([
      1, 3, 4, 5, 6, 7, 8,
    ]);
    expect(problems[1]).toMatch(/line 3: “jump” is not a block/);
  });

  it.each([
    [
      { program: 'repeat until goal { move }' },
      /line 2: It is left out: it uses the block “repeat until goal”/,
    ],
    [{ program: 'move; move', taskId: 'five' }, /The rows for “five” are left out/],
  ])('are left out with a note when they do not fit the task: %j', async (record, message) => {
    const text = jsonLines({ program: 'move' }, record);
    expect(await read(text)).toMatchObject({
      counts: new Map([['move', 1]]),
      problems: [expect.stringMatching(message)],
    });
    await expect(read(jsonLines(record))).rejects.toThrow(/holds no learner data.*(lacks|is for “five”)/);
  });

  it('are refused with the cause when none can be used', async () => {
    await expect(read('program,count\nmove,3')).rejects.toThrow(/no learner data.*line 1: .* not valid JSON/);
    await expect(read(Buffer.from(clean, 'utf16le'))).rejects.toThrow(/not UTF-8/);
    await expect(readLearnerData('nowhere.jsonl', TASK)).rejects.toThrow(/no such file/);
  });

  it('are refused past the limits', async () => {
    await expect(read('{}\n'.repeat(2_000_001))).rejects.toThrow(/2 million rows/);
    await expect(read('x'.repeat(6e6))).rejects.toThrow(/Row 1 .* 5 MB/);
  });
});

describe('attempt logs', () => {
  const run = (program: string) => ({ kind: 'run', program, solved: false });
  const log = (...tasks: object[]) =>
    JSON.stringify(
      { format: ATTEMPT_LOG_FORMAT, tasks: tasks.map((task) => ({ taskHash: '', title: '', ...task })) },
      null,
      1,
    );
  const own = {
    id: 'four',
    attempts: [run('move'), { kind: 'hint', program: 'move; move', stage: 1 }, run('move')],
  };
  const other = { id: 'five', title: 'Fifth', attempts: [run('turn left')] };
  const files = {
    'a.attempts.json': log(other, own),
    'b/c.attempts.json': log(own),
    'd.attempts.json': log(other),
    'e.json': '{"tasks": 1}',
    'f.txt': 'notes',
  };

  it('give this task’s runs, from a folder or a zip', async () => {
    for (const path of [folderWith(files), fileWith('class.zip', zipOf(files))]) {
      expect(await readLearnerData(path, TASK)).toEqual({
        counts: new Map([['move', 4]]),
        hinted: new Map([['move; move', 2]]),
        trajectories: [{ programs: ['move', 'move; move', 'move'], count: 2 }],
        problems: [expect.stringContaining('e.json'), expect.stringMatching(/f.txt: It is left out/)],
      });
    }
  });

  it('are refused only when none of them has this task', async () => {
    const [mine, theirs] = [own, other].map((task) => fileWith('a.attempts.json', log(task)));
    expect((await readLearnerData([theirs, mine], TASK)).counts.size).toBe(1);
    await expect(readLearnerData(theirs, TASK)).rejects.toThrow(/is for “Fifth”/);
    expect((await readSources(TASK, { data: [theirs], isPaired: true })).data.counts.has('turn left')).toBe(
      true,
    );
  });

  it('know a task with no id by its hash', async () => {
    const path = fileWith('a.attempts.json', log({ taskHash: taskHash(TASK), attempts: [run('move')] }));
    expect((await readLearnerData(path, exampleFile('hour-of-code/04'))).counts.size).toBe(1);
    await expect(readLearnerData(path, exampleFile('hour-of-code/03'))).rejects.toThrow(/The data is for/);
  });
});

describe('teachers’ hints', () => {
  it('are read in order, without the bad lines', async () => {
    const text = jsonLines(
      { program: 'Move', next: ['move;move', ''] },
      { program: 'move', next: [] },
      { program: '', next: 'move', count: 4 },
      { program: 'move' },
    );
    expect(await readTeacherHints(fileWith('hints.jsonl', text), TASK)).toEqual({
      demonstrations: [
        { program: 'move', next: ['move; move', ''] },
        { program: '', next: ['move'], weight: 4 },
      ],
      problems: [
        expect.stringMatching(/line 2: “next” is empty/),
        expect.stringMatching(/line 4: “next” is missing/),
      ],
    });
  });

  it('are refused for another task', async () => {
    const path = fileWith('hints.jsonl', jsonLines({ program: 'move', next: ['repeat 2 { move }'] }));
    await expect(readTeacherHints(path, TASK)).rejects.toThrow(/“repeat”, which this task lacks/);
  });
});
