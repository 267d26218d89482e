import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { drawingsAfterSolution } from '../../renderer/studio/design/after-picture';
import { editPicture, moveItem, paint, resize } from '../../renderer/studio/design/drawing-edits';
import { countGrids } from '../../renderer/studio/design/items';
import { newTask, startingDrawing } from '../../renderer/studio/design/new-task';
import { cellsBetween, paintTiles } from '../../renderer/studio/design/tiles';
import { groundTools, itemKeyTool, itemTools } from '../../renderer/studio/design/tools';
import { drawingsOf, withDrawings } from '../../shared/task/drawings';
import { toTask } from '../../shared/task/read-task';
import { isSolved } from '../../shared/task/task';
import { readGrids } from '../../shared/world/read-grids';
import { parseTerrain } from '../../shared/world/terrain';
import { drawableRows } from '../../shared/world/transform-drawing';
import { WORLDS, worldNamed } from '../../shared/worlds';
import { exampleFile } from '../support/tasks';
import { EXAMPLE_FILES, mirror, rotate } from '../support/transforms';

const ROWS = ['####', 'S..G', '####'];
const cellIn = (width: number, height: number) => fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });

describe('painting', () => {
  it('moves the goal and leaves a path behind', () => {
    expect(paintTiles(ROWS, [{ x: 1, y: 0 }], 'G')).toEqual(['#G##', 'S...', '####']);
  });

  it('always leaves one start and one goal', () => {
    const stroke = fc.tuple(fc.array(cellIn(4, 3)), fc.constantFrom('#', '.', 'X', 'S', 'G'));
    fc.assert(
      fc.property(fc.array(stroke), (strokes) => {
        const rows = strokes.reduce((drawn, [cells, tile]) => paintTiles(drawn, cells, tile), ROWS);
        expect(rows.join('').replace(/[^SG]/g, '')).toMatch(/^(SG|GS)$/);
      }),
    );
  });

  it('can paint out a second goal that was typed in the file', () => {
    expect(paintTiles(['SGG'], [{ x: 1, y: 0 }], '.')).toEqual(['S.G']);
  });

  it('joins the two ends of a fast drag with cells that touch', () => {
    fc.assert(
      fc.property(cellIn(50, 50), cellIn(50, 50), (from, to) => {
        const line = [from, ...cellsBetween(from, to)];
        expect(line.at(-1)).toEqual(to);
        line.slice(1).forEach(({ x, y }, at) => expect(Math.hypot(x - line[at].x, y - line[at].y)).toBe(1));
      }),
    );
  });

  it('makes a ragged maze drawable', () => {
    expect(drawableRows(['s . ?', '', 'g'])).toEqual(['S.#', 'G##']);
  });
});

describe.each(WORLDS)('drawing in $title', (world) => {
  it('leaves a valid drawing, whose grids are counted right, after any use of the tools', () => {
    const keyTools = ['I', '0', '3', '+', '-'].flatMap((key) => itemKeyTool(world, key) ?? []);
    const tools = [...groundTools(world), ...itemTools(world), ...keyTools];
    const step = fc.record({
      tool: fc.constantFrom(...tools, 'carry', 'resize'),
      moment: fc.constantFrom('before', world.hasAfter ? 'after' : 'before'),
      cells: fc.tuple(cellIn(4, 5), cellIn(4, 5)),
    });
    fc.assert(
      fc.property(fc.array(step, { maxLength: 12, size: 'max' }), (steps) => {
        let drawing = startingDrawing(world);
        for (const { tool, moment, cells } of steps) {
          const [from, to] = cells.map(({ x, y }) => ({
            x: x % drawing.maze[0].length,
            y: y % drawing.maze.length,
          }));
          if (tool === 'resize') drawing = resize(drawing, { width: cells[0].x + 1, height: cells[0].y + 1 });
          else if (tool === 'carry') drawing = editPicture(drawing, moment, (old) => moveItem(old, from, to));
          else drawing = editPicture(drawing, moment, (old) => tool.use(old, to, 2));
        }
        expect(readGrids(world, [drawing])).toHaveLength(countGrids(world, [drawing]));
      }),
    );
  });
});

describe('items', () => {
  const drawing = startingDrawing(worldNamed('karel'));
  const [marker, end] = [
    { x: 3, y: 3 },
    { x: 5, y: 3 },
  ];

  it('stay when a path is painted or the start is carried over them, and go under a wall', () => {
    const painted = (tile) => editPicture(drawing, 'before', (old) => paint(old, [marker], tile)).items;
    expect([painted('.'), painted('S'), painted('#')]).toEqual([drawing.items, drawing.items, undefined]);
  });

  it('change places when one is carried onto another', () => {
    const meadow = startingDrawing(worldNamed('bee'));
    expect(editPicture(meadow, 'before', (old) => moveItem(old, marker, end)).items).toMatchObject([
      { column: 4, kind: 'hive' },
      { column: 6, kind: 'flower' },
    ]);
  });

  it('of the “after” picture are its own, and no wall covers its end', () => {
    const moved = editPicture(drawing, 'after', (old) =>
      paint(moveItem(old, end, { x: 2, y: 3 }), [marker], 'S'),
    );
    expect(moved).toEqual({
      ...drawing,
      after: { row: 4, column: 4, facing: 'east', items: [{ row: 4, column: 3, kind: 'marker', amount: 1 }] },
    });
    expect(editPicture(drawing, 'before', (old) => paint(old, [end], '#'))).toEqual(drawing);
  });
});

describe('filling “after” from the solution', () => {
  it('makes the solution win every grid', () => {
    const file = exampleFile('workshop/sweep-up');
    const blank = withDrawings(
      file,
      drawingsOf(file).map((drawing) => ({ ...drawing, after: undefined })),
    );
    const task = toTask(withDrawings(blank, drawingsAfterSolution(blank)));
    expect(task.grids.length).toBeGreaterThan(1);
    expect(isSolved(task, task.solutions[0])).toBe(true);
  });

  it('says why there is no picture', () => {
    const file = newTask(worldNamed('karel'));
    expect(() => drawingsAfterSolution(file)).toThrow('Build a solution');
    expect(() => drawingsAfterSolution({ ...file, solutions: ['pick marker'] })).toThrow('crashes');
  });
});

describe('resizing', () => {
  it('adds walls at the right and the bottom', () => {
    expect(resize({ maze: ['SG'], facing: 'east' }, { width: 3, height: 2 }).maze).toEqual(['SG#', '###']);
  });

  it('keeps the start and the goal at any size', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 1, max: 12 }), (width, height) => {
        const resized = resize(exampleFile('hour-of-code/18'), { width, height });
        expect(parseTerrain(resized.maze, 'east')).toMatchObject({ width, height, goal: expect.anything() });
      }),
    );
  });
});

describe('rotating and mirroring', () => {
  const compass = exampleFile('hour-of-code/01', {
    maze: ['S.', '#G'],
    toolbox: ['compass'],
    solutions: ['Move East; move south'],
  });

  it('turns clockwise', () => {
    expect(rotate({ ...compass, facing: 'east' })).toMatchObject({ maze: ['#S', 'G.'], facing: 'south' });
  });

  it('keeps every solution working', () => {
    for (const file of [compass, ...EXAMPLE_FILES]) {
      for (const changed of [rotate(file), mirror(file, 'left to right'), mirror(file, 'top to bottom')]) {
        const task = toTask(changed);
        expect(isSolved(task, task.solutions[0]), file.title).toBe(true);
      }
    }
  });

  it('comes back to the same task', () => {
    for (const file of EXAMPLE_FILES) {
      expect(rotate(rotate(rotate(rotate(file))))).toEqual(file);
      expect(mirror(mirror(file, 'top to bottom'), 'top to bottom')).toEqual(file);
    }
  });

  it('mirrors tests, single choices and their limits, but not words that only look like a direction', () => {
    const file = {
      ...compass,
      toolbox: ['move east', 'if path left', 'function'],
      limits: { 'move east': 1 },
      requiredBlocks: [['if path left']],
      solutions: ['function bright feast { if pathleft { move east } }; call bright feast'],
    };
    expect(mirror(file, 'left to right')).toMatchObject({
      toolbox: ['move west', 'if path right', 'function'],
      limits: { 'move west': 1 },
      requiredBlocks: [['if path right']],
      solutions: ['function bright feast { if pathright { move west } }; call bright feast'],
    });
  });

  it('mirrors pinned hints but not their words', () => {
    const pinnedHints = [{ program: 'turn left', next: 'turn right', message: 'All right?' }];
    expect(mirror({ ...compass, pinnedHints }, 'left to right').pinnedHints).toEqual([
      { program: 'turn right', next: 'turn left', message: 'All right?' },
    ]);
  });
});
