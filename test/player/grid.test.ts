import { describe, expect, it } from 'vitest';
import { drawnPiece, piecesAfter, piecesOn } from '../../renderer/grid/pieces';
import { endOfRun, sceneAfter } from '../../renderer/grid/scene';
import { stamp } from '../../renderer/grid/shapes';
import { describeRows, describeStep } from '../../renderer/grid/spoken';
import { parseProgram } from '../../shared/language/parse';
import { traceProgram } from '../../shared/language/run';
import { CATALOGUE } from '../../shared/wording/catalogue';
import { WORLDS, worldNamed } from '../../shared/worlds';
import { exampleTask } from '../support/tasks';

const looks = (pieces) => pieces.map(({ kind, count }) => [kind, count].join(' ').trim());

function play(task, text: string, grid = task.grids[0]) {
  const program = parseProgram(text);
  const run = traceProgram(task, program, grid);
  return run.trace.map((_, index) => {
    const scene = sceneAfter(task.world, program, run, index + 1);
    const pieces = piecesOn(task.world, grid, scene);
    return { scene, pieces, spoken: describeStep({}, program, scene, pieces) };
  });
}

describe.each(WORLDS)('the sprites of $name', (world) => {
  const { items, cover, effects, walls, goal } = world.sprites;

  it('draw and name every item and total', () => {
    for (const name of [
      ...world.items.map((item) => item.name),
      ...(world.totals ?? []),
      ...(cover ? [cover] : []),
    ]) {
      expect(items[name]?.sprite.length, name).toBeGreaterThan(0);
      expect(CATALOGUE[`item.${name}`], name).toBeTruthy();
    }
  });

  it('have a cover, a goal and an effect wherever the rules need one', () => {
    expect(cover !== undefined).toBe(world.canHide === true || world.unknowns.includes('kind'));
    expect(goal !== undefined).toBe(world.goalSquare !== 'none');
    const work = world.actions.filter(({ role }) => role === 'work').map(({ name }) => name);
    expect(Object.keys(effects).sort()).toEqual(work.sort());
  });

  it('have walls that can be copied from square to square', () => {
    for (const { d } of walls.flat())
      expect(stamp(d, [{ x: 1, y: 1 }])).toMatch(/^(M[\d.]+ [\d.]+[^A-Z]*)+$/);
  });
});

describe('what a learner sees', () => {
  it.each(['meadow/flower-or-hive', 'meadow/every-last-drop', 'field/mole-was-here', 'harvest/seedlings'])(
    'gives away nothing of %s before a run',
    (name) => {
      const { world, grids } = exampleTask(name);
      const pictures = (isRevealed: boolean) =>
        new Set(grids.map((grid) => JSON.stringify(piecesOn(world, grid, undefined, isRevealed)))).size;
      expect([pictures(false), pictures(true)]).toEqual([1, grids.length]);
    },
  );

  it('loses each cloud as the run gets there, and all of them at its end', () => {
    const task = exampleTask('meadow/cloudy-morning');
    expect(play(task, 'move; get nectar').map(({ pieces }) => looks(pieces))).toEqual([
      ['flower 1', 'cloud', 'cloud', 'cloud'],
      ['flower 0', 'cloud', 'cloud', 'cloud'],
    ]);
    const atEnd = (text: string) =>
      looks(piecesOn(task.world, task.grids[0], endOfRun(task, parseProgram(text))));
    expect(atEnd('move')).toEqual(Array(4).fill('flower 1'));
    expect(atEnd('repeat 2 { }')).toEqual(Array(4).fill('cloud'));
  });

  it('turns a pile that is dug too far into a hole', () => {
    const steps = play(exampleTask('field/molehill'), 'move; dig; dig');
    expect(steps.map(({ pieces }) => looks(pieces.filter(({ y }) => y === 1)))).toEqual([
      ['pile 1'],
      [],
      ['hole 1'],
    ]);
  });

  it('has markers where the run puts them, as in the picture to match', () => {
    const task = exampleTask('workshop/four-corners');
    const [grid] = task.grids;
    const wanted = piecesAfter(task.world, grid);
    expect(wanted).toHaveLength(4);
    expect(piecesOn(task.world, grid, endOfRun(task, task.solutions[0]))).toEqual(wanted);
  });

  it('tells a bump from work that cannot be done', () => {
    const task = exampleTask('meadow/breakfast');
    const moods = ['turn left; move', 'get nectar'].map((text) => endOfRun(task, parseProgram(text)).mood);
    expect(moods).toEqual(['crashed', 'puzzled']);
  });

  it('has a check’s own answer, where the check looked', () => {
    const [until] = play(exampleTask('harvest/prize-pumpkin'), 'until at pumpkin { move }');
    expect(until.scene.testMark?.holds).toBe(false);
    const [left] = play(exampleTask('workshop/one-short'), 'if no path left { move }');
    expect(left.scene.testMark).toEqual({ cell: { x: 1, y: expect.closeTo(0.3) }, holds: true });
  });
});

it('shows an author all that a square may be', () => {
  const drawn = (item) => drawnPiece(worldNamed('bee'), { row: 1, column: 1, ...item });
  expect(drawn({ kind: ['hive', 'nothing'] })).toMatchObject({
    kind: 'cloud',
    candidates: ['hive', 'nothing'],
  });
  expect(drawn({ kind: 'flower', amount: 4, upTo: 2 }).count).toEqual([2, 4]);
  expect(drawn({ kind: 'flower', amount: 99 }).count).toBe(Infinity);
});

describe('a screen reader', () => {
  const task = exampleTask('field/how-deep');

  it('gets each row with its things', () => {
    const [grid] = task.grids;
    expect(describeRows({ 'item.pile': 'heap' }, grid, piecesOn(task.world, grid))[2]).toBe(
      'Row 3: wall, start, path, heap (amount unknown), path, wall.',
    );
  });

  it('gets each step', () => {
    const place = 'You are in row 3, column 4, facing east.';
    const steps = play(task, 'move; move; while at pile { dig }').slice(2);
    expect(steps.map(({ spoken }) => spoken)).toEqual([
      `The answer to “at pile” is yes. ${place} This square has: pile (1).`,
      `“dig” has run. ${place}`,
      `The answer to “at pile” is no. ${place}`,
    ]);
  });
});
