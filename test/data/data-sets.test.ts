import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { readLearnerData } from '../../main/data/learner-data';
import { fileWith, folderWith, zipOf } from '../support/files';
import { blocksXml } from '../support/levels';
import { describeWithReference, referencePath } from '../support/reference';
import { exampleFile } from '../support/tasks';

const TASK = exampleFile('hour-of-code/04', { id: 'four' });
const EVENTS = [
  ['EventType', 'EventID', 'Order', 'SubjectID', 'ToolInstances', 'ProblemID', 'CodeStateID'],
  ['Run.Program', 1, 3, 'a', 'Maze', 'four', 'two'],
  ['Submit', 2, 4, 'a', 'Maze', 'four', 'two'],
  ['File.Edit', 3, 2, 'a', 'Maze', 'four', 'one'],
  ['Session.Start', 4, 1, 'a', 'Maze', '', ''],
  ['Run.Program', 5, 5, 'b', 'Maze; "beta"\nedition', 'four', 'one'],
  ['Run.Program', 6, 6, 'b', 'Maze', 'five', 'loop'],
  ['Submit', 7, 7, 'b', 'Maze', 'four', 'two'],
];
const STATES = [
  ['CodeStateID', 'Code'],
  ['one', 'move'],
  ['two', `<xml>\n${blocksXml('move; turn left')}</xml>`],
  ['loop', 'repeat 2 { move }'],
];
const EXPECTED = {
  counts: new Map([
    ['move; turn left', 2],
    ['move', 1],
  ]),
  trajectories: [{ programs: ['move', 'move; turn left'], count: 2 }],
  problems: [],
};

const dataSet = (write = (rows: unknown[][]) => stringify(rows), events = EVENTS) => ({
  'DatasetMetadata.csv': write([
    ['Property', 'Value'],
    ['Version', 6],
  ]),
  'MainTable.csv': write(events),
  'CodeStates/CodeStates.csv': write(STATES),
});

describe('a ProgSnap2 data set', () => {
  it.each<[string, (rows: unknown[][]) => string]>([
    ['commas', (rows) => stringify(rows)],
    [
      'semicolons, a BOM and CRLF',
      (rows) => stringify(rows, { delimiter: ';', bom: true, record_delimiter: 'windows' }),
    ],
    ['tabs and quotes', (rows) => stringify(rows, { delimiter: '\t', quoted: true })],
    [
      'a title and empty rows',
      (rows) => `Class 4b,,\n\n${stringify(rows.flatMap((row) => [row, ['', '']]))}`,
    ],
    [
      'another spelling of the header',
      ([header, ...rows]) => stringify([header.map((name) => ` ${name}`.toUpperCase()), ...rows]),
    ],
  ])('is read with %s', async (_, write) =>
    expect(await readLearnerData(folderWith(dataSet(write)), TASK)).toEqual(EXPECTED),
  );

  it('is read from its main table, from a zip, and with a folder for each code state', async () => {
    const nested = Object.fromEntries(Object.entries(dataSet()).map(([name, text]) => [`set/${name}`, text]));
    const byFolder = Object.fromEntries(
      STATES.slice(1).map(([id, code]) => [`CodeStates/${id}/main.xml`, code]),
    );
    for (const path of [
      join(folderWith(dataSet()), 'MainTable.csv'),
      fileWith('set.zip', zipOf({ ...nested, '__MACOSX/set/MainTable.csv': '\0' })),
      folderWith({ 'MainTable.csv': stringify(EVENTS), ...byFolder }),
    ]) {
      expect(await readLearnerData(path, TASK)).toEqual(EXPECTED);
    }
  });

  it('keeps apart sessions whose order starts again', async () => {
    const files = {
      ...dataSet(),
      'DatasetMetadata.csv': 'Property,Value\nEventOrderScopeColumns,SubjectID;SessionID',
      'MainTable.csv':
        'EventType,SubjectID,SessionID,Order,CodeStateID\nSubmit,a,1,8,one\nSubmit,a,1,9,two\nSubmit,a,2,1,two',
    };
    expect((await readLearnerData(folderWith(files), TASK)).trajectories).toEqual([
      { programs: ['move', 'move; turn left'], count: 1 },
    ]);
  });

  it.each([
    ['grouped thousands', 'Order', '"1,002"', '3'],
    [
      'the time, where an Order is blank',
      'Order,ServerTimestamp',
      ',2024-03-02T09:00:00',
      '7,2024-03-01T09:00:00',
    ],
  ])('orders events by %s', async (_, columns, later, earlier) => {
    const table = `EventType,SubjectID,CodeStateID,${columns}\nSubmit,7.0,two,${later}\nSubmit,7,one,${earlier}`;
    const { trajectories } = await readLearnerData(
      folderWith({ ...dataSet(), 'MainTable.csv': table }),
      TASK,
    );
    expect(trajectories).toEqual([{ programs: ['move', 'move; turn left'], count: 1 }]);
  });

  it('does not cut short a program whose quotes are missing', async () => {
    const files = { ...dataSet(), 'CodeStates/CodeStates.csv': 'ID;Code\none;move\ntwo;move; turn left' };
    const { counts, problems } = await readLearnerData(folderWith(files), TASK);
    expect(counts).toEqual(new Map([['move', 1]]));
    expect(problems[0]).toMatch(/line 3: .*more cells/);
  });

  it('has its bad rows reported by line, and the rest used', async () => {
    const files = dataSet();
    files['MainTable.csv'] +=
      'Submit,8\nSubmit,9,soon,c,Maze,four,one\nSubmit,10,10,c,Maze,four,lost\nSubmit,"11,11\nSubmit';
    const { counts, problems } = await readLearnerData(folderWith(files), TASK);
    expect(counts).toEqual(EXPECTED.counts);
    expect(problems.join('\n')).toMatch(
      /line 10: .*too few.*\n.*line 11: .*“soon”.*\n.*line 13: A quote is never closed.*\n.*“lost” is missing/,
    );
  });

  it('is refused when it names other tasks alone', async () => {
    await expect(readLearnerData(folderWith(dataSet()), { ...TASK, id: 'six' })).rejects.toThrow(
      /is for “four”, “five”/,
    );
    expect(await readLearnerData(folderWith(dataSet()), { ...TASK, id: 'six', title: 'Four' })).toEqual(
      EXPECTED,
    );
    const single = folderWith(
      dataSet(
        undefined,
        EVENTS.filter((row) => row[5] !== 'five'),
      ),
    );
    expect(await readLearnerData(single, { ...TASK, id: undefined })).toEqual(EXPECTED);
  });

  it('is refused without a needed column', async () => {
    const folder = folderWith(
      dataSet(
        undefined,
        EVENTS.map((row) => row.slice(1)),
      ),
    );
    await expect(readLearnerData(folder, TASK)).rejects.toThrow(/no header with the columns EventType/);
  });
});

describe('a zip', () => {
  const read = (zip: Uint8Array) => readLearnerData(fileWith('set.zip', zip), TASK);
  const claiming = (size: number) => {
    const zip = zipOf({ 'a.jsonl': '{"program": "move"}\n'.repeat(5000) });
    zip.writeUInt32LE(size, zip.indexOf('PK\x01\x02') + 24);
    return zip;
  };

  it.each(['../outside.jsonl', '/outside.jsonl', 'C:\\outside.jsonl', 'a\\..\\..\\outside.jsonl'])(
    'is refused for holding %s',
    async (name) => {
      await expect(read(zipOf({ ...dataSet(), [name]: '' }))).rejects.toThrow(/zip file is refused: .*path/);
    },
  );

  it('is refused when its contents are huge, whatever it claims', async () => {
    await expect(read(claiming(2 ** 31))).rejects.toThrow(/limit of 1 GB/);
    await expect(read(claiming(20))).rejects.toThrow(/too many bytes/);
  });

  it('is refused when damaged or cut off', async () => {
    const zip = zipOf({ 'a.jsonl': '{"program": "move", "count": 1}' }, 0);
    await expect(read(zip.subarray(0, 60))).rejects.toThrow(/zip file is refused/);
    zip.write('7', zip.indexOf('1}'));
    await expect(read(zip)).rejects.toThrow(/a.jsonl is damaged/);
  });
});

describe('Code.org’s research set', () => {
  const node = (type: string, ...children: object[]) => (children.length > 0 ? { type, children } : { type });
  const move = node('maze_moveForward');
  const files = {
    'hoc4/asts/0.json': JSON.stringify(
      node(
        'program',
        node('statementList', move, node('maze_turn', node('turnRight')), node('maze_turnLeft')),
      ),
    ),
    'hoc4/asts/1.json': JSON.stringify(node('program', move)),
    'hoc4/asts/2.json': JSON.stringify(node('program', node('maze_turn'))),
    'hoc4/asts/counts.txt': 'astId\tcounts\r\n0\t50\r\n1\t20\r\n2\tmany\r\n',
    'hoc4/trajectories/7.txt': '1\n99\n0\n',
    'hoc4/trajectories/counts.txt': '7\t12\n',
    'hoc4/trajectories/idMap.txt': 'secret\t7\n',
  };

  it('gives counts and trajectories, and names what it leaves out', async () => {
    expect(await readLearnerData(folderWith(files), TASK)).toEqual({
      counts: new Map([
        ['move; turn right; turn left', 50],
        ['move', 20],
      ]),
      trajectories: [{ programs: ['move', 'move; turn right; turn left'], count: 12 }],
      problems: [/2.json: .*lacks its choice/, /counts.txt, line 4/, /7.txt, line 2: .*“99”/].map((each) =>
        expect.stringMatching(each),
      ),
    });
  });

  it('names a program whose count is not found', async () => {
    const { problems } = await readLearnerData(
      folderWith({ ...files, 'hoc4/asts/counts.txt': '50\t0\n1\t20.0' }),
      TASK,
    );
    expect(problems).toContainEqual(expect.stringMatching(/counts.txt: There is no count for “0”\.$/));
  });

  it('is read one puzzle at a time', async () => {
    await expect(readLearnerData(folderWith({ ...files, 'hoc5/asts/0.json': '' }), TASK)).rejects.toThrow(
      /several puzzles/,
    );
  });
});

describeWithReference('real programs of the research set', () => {
  it.each([
    ['hoc4-0', 'move; turn left; move; turn right; move'],
    ['hoc4-51', ''],
    ['hoc18-0', 'repeat until goal { if path ahead { move } else { turn left } }'],
  ])('%s', async (name, program) => {
    const folder = folderWith({
      'asts/0.json': readFileSync(referencePath(`data/hour-of-code/asts/${name}.json`)),
    });
    expect((await readLearnerData(folder, exampleFile('hour-of-code/18'))).counts).toEqual(
      new Map([[program, 1]]),
    );
  });
});
