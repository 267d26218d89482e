import { describe, expect, it } from 'vitest';
import { parseCounts, printCounts } from '../../shared/interop/blockly/counts';
import { describeLevelLosses, exportLevel } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import { parseProgram } from '../../shared/language/parse';
import { toTask } from '../../shared/task/read-task';
import { keepsRules } from '../../shared/task/task';
import type { TaskFile } from '../../shared/task/task-file';
import { blocksXml, levelText, withStatedIdeal } from '../support/levels';

const MOVE = '<block type="maze_moveForward"/>';
const CORNER = { maze: '[[0,0,3],[2,1,1]]' };
const AROUND = blocksXml('move; move; turn left; move');
const dropdown = (config: string) =>
  `<block type="controls_repeat_dropdown"><title name="TIMES" config="${config}">???</title></block>`;
const socket = (body = '') =>
  `<block type="controls_repeat_ext"><value name="TIMES"><block type="math_number"><title name="NUM">3</title></block></value><statement name="DO">${body}</statement></block>`;
const corridor = (changes: Partial<TaskFile>): TaskFile => ({
  format: 'clew-task/1',
  maze: ['S..G'],
  facing: 'east',
  toolbox: ['move', 'repeat'],
  ...changes,
});

function imported(properties: object, sections: Record<string, string>) {
  const { file, report } = importLevel(levelText(properties, sections), 'a.level');
  expect(importLevel(exportLevel(file), 'a.level').file).toEqual(withStatedIdeal(file));
  return { file, said: report.map(({ message }) => message).join('\n') };
}

describe('locks', () => {
  it.each([
    'undeletable',
    'unmovable',
    'uneditable',
    'undeletable unmovable',
    'undeletable uneditable',
    'unmovable uneditable',
    'locked',
  ])('survive import and export on their own block alone: %s', (prefix) => {
    const start = `${prefix} repeat 3 { move }; turn left`;
    expect(
      imported({}, { start: blocksXml(start), solution: blocksXml('repeat 3 { move }') }).file.start,
    ).toBe(start);
  });

  it.each([
    'undeletable move; undeletable turn left; undeletable move; undeletable move',
    'move; move; uneditable turn right; move',
  ])('stay where the solution only moves or replaces a block: %s', (start) =>
    expect(imported(CORNER, { start: blocksXml(start), solution: AROUND }).file.start).toBe(start),
  );

  it('are named on export where Code.org would let nothing in above them', () => {
    const losses = (start: string) =>
      describeLevelLosses(corridor({ start, solutions: ['move; repeat 2 { move }'] })).join();
    expect(losses('locked repeat 2 { }')).toMatch(/above an unmovable block/);
    expect([losses('locked move'), losses('move; locked repeat 2 { }')]).toEqual(['', '']);
  });
});

describe('an unset dropdown', () => {
  it('stays unset in the start code, and its block stays in the toolbox', () => {
    const start = 'move; move; turn ?; if ? { }';
    const toolbox = MOVE + blocksXml('turn ?', 'blockly-games');
    const { file } = imported(CORNER, { start: blocksXml(start), toolbox, solution: AROUND });
    expect(file).toMatchObject({ format: 'clew-task/2', start, toolbox: ['move', 'turn'] });
  });

  it('takes its first choice, with a word, where the other side has no such block', () => {
    const { file, said } = imported(
      {},
      { start: '<block type="maze_move"><title name="DIR">???</title></block>' },
    );
    expect(file.start).toBe('move');
    expect(said).toContain('The unset “maze_move” in the start code became “move”');
    const compass = corridor({ toolbox: ['compass'], start: 'move ?' });
    expect(importLevel(exportLevel(compass), 'a').file.start).toBe('move north');
    expect(describeLevelLosses(compass).join()).toContain('“move ?” becomes “move north”');
  });
});

describe('the counts of a dropdown', () => {
  it('bound the solution that Clew finds', () => {
    const { file } = imported({ maze: '[[2,1,1,1,1,1,1,3]]' }, { toolbox: MOVE + dropdown('2-5') });
    expect(file).toMatchObject({ format: 'clew-task/2', counts: [2, 3, 4, 5] });
    expect(file.solutions![0]).toMatch(/^(\D*[2-5])+\D*$/);
  });

  it('come from the start code when the toolbox has no repeat, and are free beside a typed count', () => {
    expect(imported({}, { toolbox: MOVE, start: dropdown('3,5-6') }).file.counts).toEqual([3, 5, 6]);
    const toolbox = `${MOVE}${dropdown('2-3')}<block type="controls_repeat"/>`;
    expect(imported({}, { toolbox }).file.counts).toBeUndefined();
  });

  it('gain the count of a stored solution, and are named when they cannot be read', () => {
    const widened = imported(
      {},
      { toolbox: MOVE + dropdown('4-5'), solution: blocksXml('repeat 3 { move }') },
    );
    expect(widened.file.counts).toEqual([3, 4, 5]);
    expect(widened.said).toContain('now also offers 3');
    expect(imported({}, { toolbox: MOVE + dropdown('few') }).said).toContain('“few” is not a count');
  });

  it('are read as people type them', () => {
    expect(printCounts(parseCounts(' 8; 2 – 4,5 10 8, '))).toBe('2-5, 8, 10');
    for (const text of ['5-2', '101', '2-', '1.5']) expect(() => parseCounts(text)).toThrow(text);
  });
});

describe('the ideal', () => {
  it.each([{ solutions: ['repeat 3 { move }'] }, {}])('is always written: %j', (changes) =>
    expect(exportLevel(corridor(changes))).toContain('"ideal": "3"'),
  );

  it.each<Record<string, string>>([{ solution: socket(MOVE) }, {}])(
    'leaves out the number blocks that Code.org counts',
    (sections) => {
      const toolbox = `${MOVE}${socket().replace('>', ' limit="1">')}`;
      const { file, said } = imported({ ideal: '4' }, { toolbox, ...sections });
      expect(file).toMatchObject({ idealBlocks: 2, limits: { repeat: 1 } });
      expect(said).not.toContain('math_number');
      expect(exportLevel(file)).toContain('"ideal": "3"');
    },
  );
});

describe('compass moves in a plain maze', () => {
  const toolboxOf = (limits: Record<string, number | ''>) =>
    Object.entries(limits)
      .map(([way, limit]) => `<block type="maze_move${way}" limit="${limit}"/>`)
      .join('');
  const allows = (file: TaskFile, text: string) => keepsRules(toTask(file), parseProgram(text));

  it('keep a limit each, in the task and in its export', () => {
    const toolbox = toolboxOf({ North: 1, East: 2, South: '', West: 0 });
    const { file, said } = imported(CORNER, { toolbox });
    expect(file).toMatchObject({ format: 'clew-task/2', toolbox: ['compass'] });
    expect(allows(file, 'move east; move east; move north; move south; move south')).toBe(true);
    for (const text of ['move north; move north', 'move east; move east; move east', 'move west'])
      expect(allows(file, text), text).toBe(false);
    expect(said).not.toContain('limit');
    expect(describeLevelLosses(file)).toEqual([]);
  });

  it('keep a limit that is the sum of them all', () => {
    const { file } = imported({}, { toolbox: toolboxOf({ East: 3, West: 0 }) });
    expect(file.limits).toEqual({ 'move east': 3, 'move west': 0 });
  });

  it('are only those that the level offers', () => {
    const { file } = imported(CORNER, { toolbox: toolboxOf({ North: '', East: '' }) });
    expect(file.toolbox).toEqual(['move north', 'move east']);
    expect(allows(file, 'move south')).toBe(false);
  });

  it('stay in the first format where all four are free', () => {
    const toolbox = toolboxOf({ North: '', East: '', South: '', West: '' });
    expect(imported(CORNER, { toolbox }).file).toMatchObject({ format: 'clew-task/1', toolbox: ['compass'] });
  });
});
