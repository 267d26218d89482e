import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { describeLevelLosses, exportLevel } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import { fromMarkdown, toMarkdown } from '../../shared/interop/level/markdown';
import { toTask } from '../../shared/task/read-task';
import { idealSize } from '../../shared/task/task';
import { blocksXml, levelText, withStatedIdeal } from '../support/levels';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';

const WALK = blocksXml('move; move; move');
const LOOP = blocksXml('repeat 3 { move }');
const MOVE = '<block type="maze_moveForward"/>';

function imported(properties: object = {}, sections: Record<string, string> = { solution: WALK }) {
  const { file, report } = importLevel(levelText(properties, sections), 'unit/Level 1.LEVEL');
  expect(importLevel(exportLevel(file), 'renamed.level').file).toEqual(withStatedIdeal(file));
  return { file, said: report.map(({ kind, message }) => `${kind}: ${message}`).join('\n') };
}

describe('a level’s maze', () => {
  it('comes with its heading, title and ideal', () => {
    const { file } = imported({
      maze: [
        [4, 0, 0, 0],
        [3, 1, '1', 2],
      ],
      start_direction: 3,
      ideal: '5',
    });
    expect(file).toMatchObject({ title: 'Level 1', maze: ['X###', 'G..S'], facing: 'west', idealBlocks: 4 });
  });

  it('is taken from serialized_maze when there is one', () => {
    const cells = JSON.stringify([[2, 3].map((tileType) => ({ tileType }))]);
    expect(imported({ serialized_maze: cells }).file.maze).toEqual(['SG']);
    expect(imported({ serialized_maze: '' }).file.maze).toEqual(['S..G']);
  });

  it('keeps the last of two goals, and says so', () => {
    const { file, said } = imported({ maze: '[[5,3,1,3],[0]]' });
    expect(file.maze).toEqual(['S..G', '####']);
    expect(said).toMatch(/changed: The maze has 3 goals.*row 1, column 4/);
    expect(said).toMatch(/Short rows/);
  });

  it('is imported with the reason when it cannot be solved', () => {
    expect(imported({ maze: '[[2,0,3]]' }).said).toMatch(
      /problem: The goal at row 1, column 3 cannot be reached/,
    );
    const tight = imported({}, { toolbox: '<block type="maze_moveForward" limit="2"/>' });
    expect(tight.said).toMatch(/problem: There is no solution.*“move”/);
    expect(tight.file.solutions).toEqual([]);
  });

  it.each([
    [{ maze: '[[2,1]]' }, /no goal/],
    [{ maze: '[[1,5]]' }, /start is also the goal/],
    [{ maze: '[[2,9,3]]' }, /unknown tile “9” at row 1, column 2/],
    [{ maze: '[[2,1' }, /maze: This is not valid JSON/],
    [{ maze: null }, /holds no maze/],
    [{ maze: [new Array(51).fill(1)] }, /limit of 50 × 50/],
    [{ start_direction: '4' }, /start direction/],
  ])('is refused for %j', (properties, message) => expect(() => imported(properties)).toThrow(message));

  it('is refused, by kind, in another kind of level', () => {
    expect(() => importLevel(levelText({ skin: 'spaceship' }, {}, 'Karel'), 'a')).toThrow(/skin “spaceship”/);
    expect(() => importLevel(levelText({}, {}, 'Artist'), 'a')).toThrow(/“Artist”/);
    expect(() => importLevel(`<!DOCTYPE Maze [<!ENTITY a "b">]>${levelText()}`, 'a')).toThrow(/entities/);
  });
});

describe('a level’s blocks', () => {
  it('default to move, turn and the blocks of its programs', () => {
    const { file, said } = imported({}, { start: blocksXml('if path left { }'), solution: LOOP });
    expect(file.toolbox).toEqual(['move', 'turn', 'repeat', 'if']);
    expect(said).toMatch(/assumed: The level has no toolbox/);
    expect(said).toMatch(/assumed: The level has no ideal.*2/);
  });

  it('are found in categories, and unknown ones are named', () => {
    const toolbox = `${'<category>'.repeat(2000)}${MOVE}<block type="maze_dig"/>${'</category>'.repeat(2000)}`;
    const { file, said } = imported({}, { toolbox, solution: WALK });
    expect(file.toolbox).toEqual(['move']);
    expect(said).toMatch(/left out: The toolbox’s “maze_dig”/);
  });

  it('share one limit between the turns, and keep one for each compass move', () => {
    const turn = (way: string) =>
      `<block type="maze_turn" limit="2"><title name="DIR">turn${way}</title></block>`;
    const toolbox = `${turn('Left')}${turn('Right')}<block type="maze_moveEast" limit="3"/><block type="maze_moveWest" limit="2"/>`;
    expect(imported({}, { toolbox }).file.limits).toEqual({ turn: 2, 'move east': 3, 'move west': 2 });
  });

  it('keep their locks, with or without “when run” and the <xml> wrapper', () => {
    const start = blocksXml('locked move; turn left', 'blockly-games');
    const text = levelText({}, { start, solution: WALK }).replace(/<\/?xml>/g, '');
    expect(importLevel(text, 'a').file.start).toBe('locked move; turn left');
  });

  it('lose only the locks that the solution cannot keep', () => {
    const { file, said } = imported(
      {},
      {
        start: blocksXml('locked move; locked repeat ? { }; locked turn left'),
        solution: blocksXml('move; repeat 2 { move }'),
      },
    );
    expect(file.start).toBe(
      'locked move; undeletable unmovable repeat ? { }; unmovable uneditable turn left',
    );
    expect(said).toMatch(/“repeat \?” in the start code can now be changed, because it is not filled in/);
    expect(said).toMatch(/“turn left” .* does not keep it/);
  });

  it('go to the toolbox when they lie loose in the start code', () => {
    const { file, said } = imported(
      {},
      { toolbox: MOVE, start: `${blocksXml('')}<block type="maze_forever"/>` },
    );
    expect(file).toMatchObject({ toolbox: ['move', 'repeat until goal'], start: undefined });
    expect(said).toMatch(/1 loose block in the start code/);
  });
});

describe('a level’s solution', () => {
  it.each([
    [blocksXml('move; turn left; move'), /“move; turn left; move” fails: it crashes at row 1, column 2/],
    [blocksXml('repeat ? { move }'), /fails: it has an empty body or field/],
    ['<block type="maze_jump"/>', /stored solution, which Clew cannot read.*“maze_jump”/],
  ])('goes to the report when it fails, and one that works takes its place', (solution, message) => {
    const { file, said } = imported({}, { toolbox: MOVE, solution });
    expect(file.solutions).toEqual(['move; move; move']);
    expect(said).toMatch(message);
  });

  it('gets room in the toolbox, the limits and the ideal when it wins', () => {
    const toolbox = '<block type="maze_moveForward" limit="1"/>';
    const { file, said } = imported(
      { ideal: '3' },
      { toolbox, solution: blocksXml('move; repeat 2 { move }') },
    );
    expect(file).toMatchObject({ toolbox: ['move', 'repeat'], limits: { move: 2 }, idealBlocks: 3 });
    expect(said).toMatch(/ideal of 2 blocks is below the solution’s 3/);
  });
});

describe('a level’s words', () => {
  it('keep every hint, whatever its id', () => {
    const hints = [
      { hint_id: 'a', hint_markdown: 'One ]]> </script>' },
      { hint_id: 'a', hint_markdown: '![](a.png) Two', hint_path: '[[0,0]]' },
    ];
    const text = levelText({ authored_hints: JSON.stringify(hints) }, { solution: WALK }).replace(
      'One ]]>',
      'One ]]\\u003e',
    );
    const { file, report } = importLevel(text, 'a');
    expect(file.tips).toEqual(['One ]]> </script>', 'Two']);
    expect(report.map(({ message }) => message)).toEqual(
      expect.arrayContaining(['The picture of hint 2.', 'The drawn path of hint 2.']),
    );
    expect(importLevel(exportLevel(file), 'a').file).toEqual(withStatedIdeal(file));
  });

  it('are imported without hints that are damaged', () => {
    expect(imported({ authored_hints: '[{' }).said).toMatch(/left out: The authored hints/);
  });

  it('prefer the long instructions', () => {
    const { file, said } = imported({
      instructions: 'Go!',
      markdown_instructions: '*"Help!"*  \r\n\r\n\r\nUse `move`.',
    });
    expect(file.instructions).toBe('"Help!"\n\nUse “move”.');
    expect(said).toMatch(/short instructions, “Go!”/);
  });

  it.each([
    ['**Challenge:** see [this](page.html), _now_ &amp; then', 'Challenge: see this, now & then'],
    ['2 * 3 * 4 < x_y_z', '2 * 3 * 4 < x_y_z'],
    ['## Title<br/><b>bold</b>', 'Title\nbold'],
    [
      'Try <xml><block type="maze_turn"><title name="DIR">turnRight</title></block></xml>.',
      'Try “turn right”.',
    ],
  ])('become plain text: %s', (markdown, text) => expect(fromMarkdown(markdown).text).toBe(text));

  it('survive being written as markdown', () => {
    const pieces = fc.constantFrom(...'*_`[]()<>&#!\\a ', '&amp;', '<b>', '<xml>', '</xml>', '![a](b)', '# ');
    fc.assert(
      fc.property(fc.array(pieces, { maxLength: 20 }), (parts) => {
        const text = parts.join('').trim();
        expect(fromMarkdown(toMarkdown(text)).text).toBe(text);
      }),
      { numRuns: 2000 },
    );
  });
});

describe('exporting a level', () => {
  it.each(CLASSIC_TASKS)('keeps %s', (name) => {
    const file = exampleFile(name, { title: '<img src=x onerror=alert(1)> ]]>' });
    const [before, after] = [toTask(file), toTask(importLevel(exportLevel(file), 'a').file)];
    expect(after).toMatchObject({
      title: file.title,
      grids: before.grids,
      start: before.start,
      limits: before.limits,
    });
    expect(new Set(after.toolbox)).toEqual(new Set(before.toolbox));
    expect(after.solutions).toEqual(before.solutions.slice(0, 1));
    expect(idealSize(after)).toBe(idealSize(before));
  });

  it('names what a level cannot hold', () => {
    expect(describeLevelLosses(exampleFile('hour-of-code/04'))).toEqual([]);
    const losses = describeLevelLosses(exampleFile('blockly-games/03', { milestones: ['move'] }));
    expect(losses.join(' ')).toMatch(/Blockly Games.*hard block limit.*milestones/);
  });
});
