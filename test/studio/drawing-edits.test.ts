import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  cellsBetween,
  drawableRows,
  mirror,
  paint,
  resize,
  rotate,
} from '../../renderer/studio/design/maze-edits';
import { toTask } from '../../shared/task/read-task';
import { parseMaze } from '../../shared/world/terrain';
import { isSolved } from '../../shared/task/task';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';

const ROWS = ['####', 'S..G', '####'];
const cellIn = (width: number, height: number) => fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) });

describe('painting', () => {
  it('moves the goal and leaves a path behind', () => {
    expect(paint(ROWS, [{ x: 1, y: 0 }], 'G')).toEqual(['#G##', 'S...', '####']);
  });

  it('always leaves one start and one goal', () => {
    const stroke = fc.tuple(fc.array(cellIn(4, 3)), fc.constantFrom('#', '.', 'X', 'S', 'G'));
    fc.assert(
      fc.property(fc.array(stroke), (strokes) => {
        const rows = strokes.reduce((drawn, [cells, tile]) => paint(drawn, cells, tile), ROWS);
        expect(rows.join('').replace(/[^SG]/g, '')).toMatch(/^(SG|GS)$/);
      }),
    );
  });

  it('can paint out a second goal that was typed in the file', () => {
    expect(paint(['SGG'], [{ x: 1, y: 0 }], '.')).toEqual(['S.G']);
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

describe('resizing', () => {
  it('adds walls at the right and the bottom', () => {
    expect(resize(['SG'], 3, 2)).toEqual(['SG#', '###']);
  });

  it('keeps the start and the goal at any size', () => {
    fc.assert(
      fc.property(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 1, max: 12 }), (width, height) => {
        const resized = resize(exampleFile('hour-of-code/18').maze, width, height);
        expect(parseMaze(resized, 'east')).toMatchObject({ width, height });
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
    for (const file of [compass, ...CLASSIC_TASKS.map((name) => exampleFile(name))]) {
      for (const changed of [rotate(file), mirror(file, 'left to right'), mirror(file, 'top to bottom')]) {
        const task = toTask(changed);
        expect(isSolved(task, task.solutions[0]), file.title).toBe(true);
      }
    }
  });

  it('mirrors pinned hints but not their words', () => {
    const pinnedHints = [{ program: 'turn left', next: 'turn right', message: 'All right?' }];
    expect(mirror({ ...compass, pinnedHints }, 'left to right').pinnedHints).toEqual([
      { program: 'turn right', next: 'turn left', message: 'All right?' },
    ]);
  });
});
