import fs from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'csv-stringify/sync';
import git from 'isomorphic-git';
import initSqlJs from 'sql.js';
import { describe, expect, it } from 'vitest';
import { readLearnerData, readSources } from '../../main/data/learner-data';
import { parseTaskFile } from '../../shared/task/task-file';
import { folderWith } from '../support/files';
import { exampleFile } from '../support/tasks';

const TASK = exampleFile('hour-of-code/04', { id: 'four' });
const WAY = ['move', 'move; turn left', 'move; turn left; move'];
const EXPECTED = {
  counts: new Map(WAY.map((program) => [program, 1])),
  trajectories: [{ programs: WAY, count: 1 }],
  problems: [],
};
const STATES = stringify([['CodeStateID', 'Code'], ...WAY.map((code, id) => [id, code])]);
const events = (ids: unknown[] = [0, 1, 2]) =>
  stringify([['EventType', 'SubjectID', 'CodeStateID'], ...ids.map((id) => ['Submit', 1, id])]);
const read = (files: Record<string, string | Uint8Array>) => readLearnerData(folderWith(files), TASK);

/** Each row is a code state's id and then the cells of `columns`. */
const readOrdered = (columns: string, rows: string[], metadata = '') =>
  read({
    'MainTable.csv': [
      `EventType,SubjectID,CodeStateID,${columns}`,
      ...rows.map((row) => `Submit,a,${row}`),
    ].join('\n'),
    'CodeStates/CodeStates.csv': STATES,
    'DatasetMetadata.csv': `Property,Value\n${metadata}`,
  });

describe('ProgSnap2 code states', () => {
  const each = (name: (id: number) => string) => Object.fromEntries(WAY.map((code, id) => [name(id), code]));

  it.each<[string, Record<string, string>]>([
    ['a table beside the main one, as the toolkit has it', { 'CodeStates.csv': STATES }],
    ['a folder for each learner, whose id is also a state’s', each((id) => `CodeStates/1/${id}/main.txt`)],
    ['a file for each state', each((id) => `CodeStates/${id}.txt`)],
    [
      'folders with other files too',
      {
        ...each((id) => `CodeStates/${id}/src/main.txt`),
        'CodeStates/0/a.txt': '',
        'CodeStates/1/b.md': '# Notes',
      },
    ],
    [
      'a table with sections',
      {
        'CodeStates/CodeStates.csv': stringify([
          ['CodeStateID', 'Code', 'CodeStateSection'],
          ...WAY.flatMap((code, id) => [
            [id, '', 'empty'],
            [id, code, 'main'],
            [id, 'Read me', 'notes'],
          ]),
        ]),
      },
    ],
    [
      'the section that the events name',
      {
        ...each((id) => `CodeStates/${id}/main.txt`),
        'CodeStates/1/draft.txt': 'turn right',
        'MainTable.csv':
          'EventType,SubjectID,CodeStateID,CodeStateSection\nSubmit,1,0,\nSubmit,1,1,main.txt\nSubmit,1,2,',
      },
    ],
    [
      'the main table itself',
      {
        'MainTable.csv': stringify([
          ['EventType', 'SubjectID', 'Code'],
          ...WAY.map((code) => ['Submit', 1, code]),
        ]),
      },
    ],
    [
      'ids that are paths',
      { ...each((id) => `CodeStates/ab/${id}/main.txt`), 'MainTable.csv': events(['ab/0', 'ab/1', 'ab/2']) },
    ],
  ])('are read from %s', async (_, files) => {
    const extras = { 'README.txt': 'About', 'LinkTables/Subject.csv': 'SubjectID\n1' };
    expect(await read({ 'MainTable.csv': events(), ...extras, ...files })).toEqual(EXPECTED);
  });

  it.each(['loose', 'packed'])('are read from Git, %s', async (form) => {
    const folder = folderWith({ 'CodeStates/1/maze/main.txt': '' });
    const repository = { fs, dir: join(folder, 'CodeStates/1/maze') };
    await git.init(repository);
    const commits: string[] = [];
    for (const code of WAY) {
      fs.writeFileSync(join(repository.dir, 'main.txt'), code);
      await git.add({ ...repository, filepath: 'main.txt' });
      commits.push(await git.commit({ ...repository, message: 'Save', author: { name: 'A' } }));
    }
    if (form === 'packed') {
      const objects = join(repository.dir, '.git/objects');
      const loose = fs.readdirSync(objects).filter((name) => name.length === 2);
      const oids = loose.flatMap((start) => fs.readdirSync(join(objects, start)).map((rest) => start + rest));
      const { filename } = await git.packObjects({ ...repository, oids, write: true });
      await git.indexPack({ ...repository, filepath: `.git/objects/pack/${filename}` });
      for (const start of loose) fs.rmSync(join(objects, start), { recursive: true });
    }
    fs.writeFileSync(join(folder, 'MainTable.csv'), events([...commits, 'f'.repeat(40)]));
    expect(await readLearnerData(folder, TASK)).toEqual({
      ...EXPECTED,
      problems: [expect.stringMatching(/fff” is missing/)],
    });
  });

  it('are read from an SQLite database, or from beside it', async () => {
    const database = new (await initSqlJs()).Database();
    database.run(`CREATE TABLE MainTable (EventType, SubjectID, CodeStateID, "Order", ProblemID);
      INSERT INTO MainTable VALUES ('Submit', 1, 2, 3, NULL), ('Submit', 1, 0, 1, NULL), ('Submit', 1, 1, 2, NULL);
      CREATE TABLE CodeStates (CodeStateID, Code)`);
    const beside = { 'set.db': database.export(), ...each((id) => `CodeStates/1/${id}/main.txt`) };
    expect(await readLearnerData(join(folderWith(beside), 'set.db'), TASK)).toEqual(EXPECTED);
    WAY.forEach((code, id) => database.run('INSERT INTO CodeStates VALUES (?, ?)', [id, code]));
    expect(await read({ 'set.sqlite': database.export() })).toEqual(EXPECTED);
    await expect(read({ 'set.db': 'words'.repeat(100) })).rejects.toThrow(
      /cannot be read as an SQLite database/,
    );
  });

  it('are read from CodeState.csv, as the CSEDM Data Challenge names it', async () => {
    const folder = 'test/fixtures/learner-data/progsnap-singular';
    const task = parseTaskFile(fs.readFileSync(join(folder, 'task.clew.json'), 'utf8'));
    const programs = ['move', 'move; move', 'move; move; turn left', 'move; move; turn left; move'];
    expect(await readLearnerData(folder, task)).toMatchObject({
      trajectories: [{ programs, count: 1 }],
      problems: [],
    });
  });
});

describe('ProgSnap2 events', () => {
  it.each([
    ['month first, newest first', '3/14/2024 1:05 PM', '3/14/2024 12:03 PM', '3/2/2024 11:00 PM'],
    ['day first', '14/03/2024 10:00', '02/03/2024 10:00', '03/02/2024 10:00'],
    ['with dots', '01.03.24 10:00', '02.02.24 10:00', '03.01.24 10:00'],
    ['within one minute, newest first', '3/4/2024 10:01', '3/4/2024 10:00', '3/4/2024 10:00'],
    ['with zones', '2024-03-01T08:00:00-0500', '2024-03-01 12:00:00.5Z', '2024-03-01T13:00:00+02:00'],
    ['as numbers', '45365.5', '45365.25', '9999'],
  ])('are put in order by times %s', async (_, ...times) => {
    expect(
      await readOrdered(
        'ServerTimestamp',
        times.map((time, row) => `${2 - row},${time}`),
      ),
    ).toEqual(EXPECTED);
  });

  it('are put in order by the zone in a column of its own', async () => {
    const rows = [
      '2,2024-03-01T08:00:00,-0500',
      '0,2024-03-01T11:00:00,+0000',
      '1,2024-03-01T13:00:00,+0100',
    ];
    expect(await readOrdered('ClientTimestamp,ClientTimezone', rows)).toEqual(EXPECTED);
  });

  it.each([
    ['Global', 'SessionID', ['2,3,x,1', '0,1,x,3', '1,2,y,2']],
    ['Restricted', 'SubjectID;SessionID', ['2,1,y,3', '1,8,x,1', '0,7,x,1']],
    ['None', '', ['2,1,x,3', '0,3,x,1', '1,2,x,2']],
  ])('follow the EventOrderScope %s', async (scope, columns, rows) => {
    const metadata = `EventOrderScope,${scope}\nEventOrderScopeColumns,${columns}`;
    expect(await readOrdered('Order,SessionID,ServerTimestamp', rows, metadata)).toEqual(EXPECTED);
  });

  it.each([
    [/day or the month/, 'ServerTimestamp', ['0,1/3/2024', '1,2/2/2024', '2,3/1/2024'], ''],
    [/cannot be read as dates/, 'ServerTimestamp', ['0,Monday', '1,Tuesday', '2,Friday'], ''],
    [/EventOrderScope is None/, 'Order', ['0,1', '1,2', '2,3'], 'EventOrderScope,None'],
  ])('are only counted where their order is unknown: %s', async (cause, columns, rows, metadata) => {
    expect(await readOrdered(columns, rows, metadata)).toEqual({
      ...EXPECTED,
      trajectories: [],
      problems: [expect.stringMatching(cause)],
    });
  });

  it('are one learner’s, whatever the spaces in the name', async () => {
    const table = events().replace(',1,', ',Ann\u00a0Lee,').replaceAll(',1,', ',Ann Lee,');
    expect(await read({ 'MainTable.csv': table, 'CodeStates.csv': STATES })).toEqual(EXPECTED);
  });

  it('are read as R saves them', async () => {
    const table = [
      '"","X.U.FEFF.EventType","SubjectID","Order","ProblemID","CodeStateID","ServerTimestamp"',
      '"1","Session.Start","a",1,NA,NA,NA',
      '"2","Submit","a",100001,"four",2,NA',
      '"3","Submit","a",1e+05,"four",1e+05,NA',
      '"4","Submit","a",99999,"four",0,NA',
    ];
    expect(
      await read({
        'MainTable.csv': table.join('\n'),
        'CodeStates/CodeStates.csv': STATES.replace('1,', '100000,'),
      }),
    ).toEqual(EXPECTED);
  });

  it('are read for the problem that the author names', async () => {
    const table = events().replaceAll('Submit', 'maze3,Submit').replace('EventType', 'ProblemID,EventType');
    const folder = folderWith({ 'MainTable.csv': table, 'CodeStates/CodeStates.csv': STATES });
    await expect(readLearnerData(folder, TASK)).rejects.toThrow(/is for “maze3”.*--data-task/);
    expect((await readSources(TASK, { data: [folder], dataTask: ['Maze3'] })).data).toEqual(EXPECTED);
  });
});

it('follows a learner through a problem’s name in two spellings, and a spreadsheet’s exponents', async () => {
  const table = `EventType,SubjectID,ProblemID,Order,Code\nSubmit,a,FOUR,1.2E+03,move; move\nSubmit,a,four,9E+00,move`;
  expect((await read({ 'MainTable.csv': table })).trajectories).toEqual([
    { programs: ['move', 'move; move'], count: 1 },
  ]);
});

it('names the fault of a table in which no row can be read', async () => {
  const table = 'EventType,SubjectID,Order,Code\nSubmit,a,first,move';
  await expect(read({ 'MainTable.csv': table })).rejects.toThrow(
    'line 2: The Order “first” is not a whole number',
  );
});
