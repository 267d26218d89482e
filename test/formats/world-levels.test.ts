import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { describeLevelLosses, exportLevel } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import { progressKeysOf } from '../../shared/interop/progress-keys';
import { toTask } from '../../shared/task/read-task';
import { placeableHeads } from '../../shared/task/toolbox';
import type { TaskFile } from '../../shared/task/task-file';
import { WORLDS } from '../../shared/worlds';
import { blocksXml, levelText, withStatedIdeal } from '../support/levels';
import { ROOT, exampleFile } from '../support/tasks';

const entry = (text: string, limit?: number) =>
  blocksXml(text, 'blockly-games').replace('>', limit === undefined ? '>' : ` limit="${limit}">`);
const named = (type: string, limit?: number) => `<block type="${type}"${limit ? ` limit="${limit}"` : ''}/>`;

/** The cell lies one step east of the start. A toolbox of one turn spares the solver its search. */
function imported(skin: string, cell: object, settings: object = {}, sections: Record<string, string> = {}) {
  const serialized_maze = JSON.stringify([[{ tileType: 2 }, { tileType: 1, ...cell }]]);
  const text = levelText(
    { skin, serialized_maze, ...settings },
    { toolbox: entry('turn left', 1), ...sections },
    'Karel',
  );
  const { file, report } = importLevel(text, 'a.level');
  expect(importLevel(exportLevel(file), 'b.level').file).toEqual(withStatedIdeal(file));
  return { file, said: report.map(({ message }) => message).join('\n') };
}

describe('a level’s cells', () => {
  it.each<[string, object, object | undefined]>([
    ['farmer', { value: -2, range: -4 }, { kind: 'hole', amount: 2, upTo: 4 }],
    ['farmer_night', { value: 2, range: -1 }, { kind: 'pile', amount: -1, upTo: 2 }],
    ['farmer', { value: 0 }, { kind: 'pile', amount: 0 }],
    ['collector', { value: '3', range: null }, { kind: 'gem', amount: 3 }],
    ['collector', { value: 0, range: 0 }, undefined],
    ['bee', { value: 3 }, undefined],
    ['bee', { featureType: 2, value: 3 }, undefined],
    ['bee', { featureType: 1, value: 3 }, { kind: 'purple flower', amount: 3 }],
    ['bee_night', { featureType: 1, value: 98, flowerColor: 0 }, { kind: 'flower', amount: 0 }],
    ['bee', { featureType: 1, value: 99, flowerColor: 0 }, { kind: 'flower', amount: 99 }],
    ['bee', { featureType: 0, value: 98, cloudType: 0 }, { kind: 'hive', amount: 98, hidden: true }],
    ['bee', { cloudType: 0 }, { kind: 'nothing', hidden: true }],
    ['bee', { featureType: 0, value: 1, range: 3 }, { kind: 'purple flower', amount: 1, upTo: 3 }],
    ['bee', { featureType: 2, value: 2, range: 5, cloudType: 3 }, { kind: ['hive', 'nothing'], amount: 2 }],
    [
      'bee',
      { featureType: 2, value: 1, cloudType: 4 },
      { kind: ['purple flower', 'hive', 'nothing'], amount: 1 },
    ],
    [
      'harvester',
      { possibleFeatures: [3, 0], value: 2, range: 4 },
      { kind: ['lettuce', 'nothing'], amount: 2 },
    ],
    ['harvester', { possibleFeatures: [2], value: 2, range: 4 }, { kind: 'pumpkin', amount: 2, upTo: 4 }],
  ])('%s %j', (skin, cell, item) =>
    expect(imported(skin, cell).file.items).toEqual(item && [{ row: 1, column: 2, ...item }]),
  );

  it('come from the old arrays, where only some entries hold flowers', () => {
    const arrays = { maze: '[[2,"R","P","FC",1,"FC"]]', initial_dirt: '[[5,1,2,-98,98,0]]' };
    const { file } = imported('bee', {}, { serialized_maze: null, flower_type: 'redWithNectar', ...arrays });
    expect(file.maze).toEqual(['S.....']);
    expect(file.items).toMatchObject([
      { kind: 'flower', amount: 1 },
      { kind: 'purple flower', amount: 2 },
      { kind: 'hive', amount: 98, hidden: true },
      { kind: 'flower', amount: 0 },
    ]);
  });

  it('are left out with a word where they cannot count', () => {
    expect(imported('farmer', { tileType: 0, value: 2 }).said).toMatch(
      /pile at row 1, column 2, where nobody/,
    );
    expect(imported('bee', { tileType: 3 }).said).toMatch(/goal at row 1, column 2 is a plain square/);
  });

  it('are refused past a limit', () => {
    const row = [{ tileType: 2 }, ...Array(49).fill({ tileType: 1, value: 1, range: 99 })];
    expect(() => imported('farmer', {}, { serialized_maze: [row] })).toThrow('limit of 4,096 grids');
    expect(() => imported('farmer', { value: 100 })).toThrow('limit of 99');
  });
});

describe('a level’s rules', () => {
  const FLOWER = { featureType: 1, value: 1, flowerColor: 0 };
  const solution = blocksXml('move; get nectar');
  const beeWith = (sections: Record<string, string>) =>
    imported('bee', FLOWER, { nectar_goal: '1' }, { solution, ...sections });

  it('make Collector’s ideal a hard limit, and keep its minimum for the export', () => {
    const sections = { solution: blocksXml('move; collect') };
    const { file } = imported('collector', { value: 1 }, { ideal: '5', min_collected: 1 }, sections);
    expect(file).toMatchObject({ blockLimit: 4, levelSettings: { min_collected: '1' } });
    expect(exportLevel(imported('collector', { value: 1 }, {}, sections).file)).not.toContain('ideal');
  });

  it('offer just the tests that its blocks have, each with its own limit', () => {
    const toolbox =
      named('maze_moveEast', 2) +
      named('maze_moveWest') +
      named('bee_ifOnlyFlower', 1) +
      named('maze_if') +
      named('bee_whileNectarAmount', 3);
    const { file } = beeWith({ toolbox });
    expect(file.limits).toEqual({ 'move east': 2, 'if at flower': 1, while: 3 });
    expect(file.toolbox.join()).toBe(
      'move,move east,move west,get nectar,while nectar,while honey,if at flower,if path ahead,if path left,if path right',
    );
  });

  it('let learners define functions where a category does', () => {
    const { file, said } = beeWith({
      toolbox: `${named('bee_n_nectar')}<category custom="PROCEDURE"/><category custom="VARIABLE"/>`,
    });
    expect(file.toolbox).toEqual(['move', 'get nectar', 'repeat', 'function']);
    expect(said).toMatch(/“bee_n_nectar” became “repeat” and “get nectar”[^]*category “VARIABLE”/);
  });

  it('require blocks, except those that the stored solution lacks', () => {
    const pick = `<block type="pick_one"><statement name="PICK">${entry('turn left; get nectar')}</statement></block>`;
    const { file, said } = beeWith({
      required: pick + entry('repeat 2 { }'),
      recommended: entry('if nectar > ? { }') + entry('turn ?'),
    });
    expect(file).toMatchObject({
      requiredBlocks: [['turn left', 'get nectar']],
      recommendedBlocks: [['if nectar'], ['turn']],
    });
    expect(said).toContain('The required “repeat 2”, because the stored solution lacks it');
  });

  it('give way to a stored solution with one slip mended', () =>
    expect(
      beeWith({ toolbox: '', solution: blocksXml('move; repeat 2 { get nectar }') }).file.solutions,
    ).toEqual(['move; get nectar']));
});

describe('a task that was drawn in Clew', () => {
  const names = ['meadow', 'field', 'harvest', 'cave'].flatMap((lesson) =>
    readdirSync(join(ROOT, 'examples', lesson))
      .filter((name) => name.endsWith('.clew.json'))
      .map((name) => `${lesson}/${name.replace('.clew.json', '')}`),
  );
  const bee = (changes: Partial<TaskFile>): TaskFile => ({
    format: 'clew-task/2',
    world: 'bee',
    maze: ['S.'],
    facing: 'east',
    items: [{ row: 1, column: 2, kind: 'flower' }],
    goals: { nectar: 1 },
    toolbox: ['move', 'get nectar'],
    solutions: ['move; get nectar'],
    ...changes,
  });
  const starters = WORLDS.filter(({ codeOrg }) => codeOrg).map(({ name, starter }): [string, TaskFile] => [
    name,
    { format: 'clew-task/2', world: name, ...starter, toolbox: [...starter.toolbox] },
  ]);
  const examples = names.map((name): [string, TaskFile] => [name, exampleFile(name)]);

  it.each([...starters, ...examples.filter(([, file]) => !file.moreGrids)])(
    'comes back from a level: %s',
    (_name, file) => {
      const [before, after] = [file, importLevel(exportLevel(file), 'a').file].map(toTask);
      const gridsOf = ({ grids }: typeof before) =>
        grids
          .map(({ rows, start, goals, items }) =>
            JSON.stringify([
              rows,
              start,
              goals,
              items.map(({ square, kind, amount, isHidden }) => [square, kind, amount, isHidden]).sort(),
            ]),
          )
          .sort();
      expect(gridsOf(after)).toEqual(gridsOf(before));
      expect(after.start).toEqual(before.start);
      if (file.solutions) expect(after.solutions).toEqual(before.solutions.slice(0, 1));
      const isSaid = describeLevelLosses(file).some((loss) => loss.startsWith('Code.org'));
      if (!isSaid)
        expect(new Set(placeableHeads(after))).toEqual(
          new Set(placeableHeads({ ...before, solutions: after.solutions })),
        );
    },
  );

  it.each<[TaskFile, RegExp]>([
    [exampleFile('workshop/sweep-up'), /Code.org has no Karel world/],
    [bee({ moreGrids: [{ maze: ['S.'], facing: 'east' }] }), /one drawn grid, but this task has 2/],
    [
      bee({ solutions: ['until at flower { move }; get nectar'] }),
      /no block for “until at flower”, which the solution/,
    ],
    [bee({ start: 'while path left { }' }), /“while path left”, which the start code/],
    [
      bee({ items: [{ row: 1, column: 2, kind: 'hive', amount: 1, upTo: 3 }] }),
      /hive \(1 to 3\) at row 1, column 2/,
    ],
    [bee({ items: [{ row: 1, column: 2, kind: ['flower', 'purple flower'] }] }), /flower or purple flower/],
    [bee({ items: [{ row: 1, column: 2, kind: 'flower', amount: 98 }] }), /flower \(98\)/],
    [
      bee({
        world: 'harvester',
        goals: {},
        toolbox: [],
        solutions: ['move'],
        items: [{ row: 1, column: 1, kind: 'corn' }],
      }),
      /corn.*the start/,
    ],
  ])('is refused where the level would be another puzzle: %#', (file, message) =>
    expect(() => exportLevel(file)).toThrow(message),
  );

  it.each<[Partial<TaskFile>, RegExp]>([
    [
      { toolbox: ['move', 'get nectar', 'until at hive'] },
      /no block for “until at hive”, which the level’s toolbox/,
    ],
    [{ toolbox: ['move', 'get nectar', 'if at hive'] }, /also offer every “if at flower”/],
    [{ toolbox: ['move', 'get nectar', 'if'], limits: { if: 2 } }, /limit on “if” is not quite the same/],
    [{ requires: ['loop'] }, /required concepts/],
  ])('names what the level cannot say: %j', (changes, message) =>
    expect(describeLevelLosses(bee(changes)).join()).toMatch(message),
  );

  it('keeps a function’s name as text', () => {
    const solutions = ['function <a> & "b" ]]> { move }; call <a> & "b" ]]>; get nectar'];
    const file = bee({ solutions, toolbox: ['move', 'get nectar', 'function'], limits: { function: 1 } });
    expect(importLevel(exportLevel(file), 'a').file).toMatchObject({ solutions, limits: file.limits });
  });

  it('has progress of its own for each puzzle, whatever the order of its items', () => {
    const items = [
      { row: 1, column: 2, kind: 'flower' },
      { row: 1, column: 1, kind: 'hive', amount: 1 },
    ];
    const keyOf = (changes: Partial<TaskFile>) => progressKeysOf([bee(changes)])[0].key;
    const others: Partial<TaskFile>[] = [
      {},
      { items },
      { goals: {} },
      { moreGrids: [{ maze: ['S.'], facing: 'east' }] },
      { toolbox: ['move', 'get nectar', 'make honey'] },
      { requiredBlocks: [['move']] },
    ];
    expect(new Set(others.map(keyOf)).size).toBe(others.length);
    expect(keyOf({ items: items.toReversed(), tips: ['Look'] })).toBe(keyOf({ items }));
  });
});
