import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readLearnerData } from '../../main/data/learner-data';
import type { TaskFile } from '../../shared/task/task-file';
import { folderWith } from '../support/files';
import { blocksXml } from '../support/levels';

const TASK: TaskFile = {
  format: 'clew-task/2',
  id: 'cloud',
  world: 'bee',
  maze: ['S.'],
  facing: 'east',
  items: [{ row: 1, column: 2, kind: ['flower', 'nothing'] }],
  toolbox: ['move', 'get nectar', 'if at flower', 'function'],
};
const SOLUTION = 'function look { if at flower { get nectar } }; move; call look';
const log = (program: string) =>
  JSON.stringify({
    format: 'clew-attempts/1',
    tasks: [
      { id: 'cloud', taskHash: program, title: '', attempts: [{ kind: 'run', program, solved: true }] },
    ],
  });

it('reads ProgSnap2 with a world’s blocks and functions, and names those that the task lacks', async () => {
  const programs = [SOLUTION, 'if at hive { move }', 'make honey', 'dig'];
  const cell = (text: string) => `"<xml>${blocksXml(text).replaceAll('"', '""')}</xml>"`;
  const folder = folderWith({
    'MainTable.csv': `EventType,SubjectID,Order,CodeStateID\n${programs.map((_, at) => `Submit,a,${at},${at}\n`).join('')}`,
    'CodeStates/CodeStates.csv': `ID,Code\n${programs.map((text, at) => `${at},${cell(text)}\n`).join('')}`,
  });
  const { counts, problems } = await readLearnerData(folder, TASK);
  expect(counts).toEqual(new Map([[SOLUTION, 1]]));
  expect(problems.join()).toMatch(/“if at hive”.*“make honey”.*“maze_dig”/);
});

it('sets aside a log whose solution now loses on one of the grids', async () => {
  const folder = folderWith({
    'logs/a.attempts.json': log(SOLUTION),
    'logs/b.attempts.json': log('move; get nectar'),
  });
  const { counts, problems } = await readLearnerData(join(folder, 'logs'), TASK);
  expect(counts).toEqual(new Map([[SOLUTION, 1]]));
  expect(problems.join()).toMatch(/b.attempts.json: It is set aside/);
});
