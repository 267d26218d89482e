import { describe, expect, it } from 'vitest';
import { parseProgram } from '../../shared/language/parse';
import { runProgram } from '../../shared/language/run';
import { toTask } from '../../shared/task/read-task';
import { validateTaskFile } from '../../shared/task/task-file';

/** A corridor of five squares, entered from the left. Items are given by column. */
function corridor(world: string, items: Record<number, object> = {}, rest: object = {}) {
  const placed = Object.entries(items).map(([column, item]) => ({ row: 1, column: Number(column), ...item }));
  const file = { format: 'clew-task/2', world, maze: ['S....'], facing: 'east', toolbox: [], items: placed };
  return toTask(validateTaskFile({ ...file, ...rest }));
}

function runs(task: ReturnType<typeof corridor>, cases: Record<string, string>) {
  it.each(Object.entries(cases))('%s: %s', (text, expected) => {
    const { outcome, fault } = runProgram(task, parseProgram(text));
    expect(fault?.name ?? outcome).toBe(expected);
  });
}

describe('a bee on one grid', () => {
  const items = { 2: { kind: 'flower', amount: 2 }, 3: { kind: 'hive' } };
  runs(corridor('bee', items, { goals: { nectar: 1, honey: 1 } }), {
    'move; get nectar; move; make honey': 'won',
    'move; move; make honey; move back; get nectar': 'won',
    'move; get nectar; move; make honey; make honey': 'fullHive',
    'move; get nectar; move; make honey; move; make honey': 'won',
    'move; get nectar; move; make honey; turn left; move': 'edge',
    'move; repeat 3 { get nectar }': 'emptyFlower',
    'move; while at flower { get nectar }': 'emptyFlower',
    'move; while nectar > 0 { get nectar }; move; if nectar collected = 2 { make honey }': 'won',
    'get nectar': 'noFlower',
    'move; make honey': 'noHive',
    'move; get nectar': 'needHoney',
  });
});

describe('a bee’s fixed cloud and purple flower', () => {
  const items = { 2: { kind: 'flower', hidden: true }, 3: { kind: 'purple flower', amount: 0 } };
  runs(corridor('bee', items, { goals: { nectar: 1 } }), {
    'move; get nectar': 'cloudUntested',
    'move; get nectar; if at hive { move }': 'flowerUntested',
    'move; if at flower { get nectar }; move; if nectar > 0 { get nectar }': 'won',
  });
});

describe('a bee under a changing cloud', () => {
  runs(corridor('bee', { 2: { kind: ['flower', 'hive', 'nothing'] } }), {
    'move; if at flower { get nectar }; if at hive { make honey }': 'won',
    'move; if at flower { get nectar } else { make honey }': 'noHive',
    'move; if at flower { get nectar }': 'roomLeft',
  });
});

describe('a flower that never runs out', () => {
  runs(corridor('bee', { 1: { kind: 'flower', amount: 99 } }, { goals: { nectar: 120 } }), {
    'repeat 60 { get nectar; get nectar }': 'won',
    'while nectar > 0 { get nectar }': 'endless',
  });
});

describe('a farmer', () => {
  runs(corridor('farmer', { 2: { kind: 'pile' }, 3: { kind: 'hole', amount: 2 } }), {
    'move; dig; move; while at hole { fill }': 'won',
    'move; dig; dig; fill; move; fill; fill': 'won',
    'move; dig; move; repeat 3 { fill }': 'pileLeft',
    'dig; fill; move; dig; move; fill; fill': 'spoiltGround',
    'repeat until goal { move; while at pile { dig }; while at hole { fill } }': 'won',
  });
  runs(corridor('farmer', { 2: { kind: 'pile' } }, { maze: ['S.G'] }), {
    'move; move': 'won',
    'move; dig': 'stopped',
  });
});

describe('a harvester', () => {
  runs(corridor('harvester', { 2: { kind: 'corn', amount: 1, upTo: 3 }, 4: { kind: 'pumpkin' } }), {
    'move; while has corn { pick corn }; until at pumpkin { move }; pick pumpkin': 'won',
    'move; while at corn { pick corn }': 'pickedClean',
    'move; pick lettuce': 'wrongCrop',
    'move; while has corn { pick corn }; move; move; pick pumpkin; move; move': 'edge',
  });
});

describe('a collector', () => {
  runs(corridor('collector', { 2: { kind: 'gem', amount: 2 } }), {
    'move; collect; collect': 'won',
    'move; collect': 'gemLeft',
    collect: 'noGem',
    'move; collect; collect; repeat 4 { move }': 'edge',
  });
});

describe('Karel', () => {
  const after = { row: 1, column: 3, facing: 'east', items: [{ row: 1, column: 3, kind: 'marker' }] };
  runs(corridor('karel', { 2: { kind: 'marker' } }, { after }), {
    'while no marker { move }; pick marker; move; put marker': 'won',
    'move; pick marker; move; put marker; move': 'wrongEnd',
    'move; pick marker; move; put marker; turn left': 'wrongFacing',
    'move; move; put marker': 'wrongMarkers',
    'pick marker': 'noMarker',
  });
});

describe('functions', () => {
  runs(corridor('collector', { 5: { kind: 'gem' } }), {
    'function hop { move; move }; call hop; call hop; collect': 'won',
    'call Go On; collect; function go on { if path ahead { move; call go on } }': 'won',
    'function spin { turn left; call spin }; call spin': 'endless',
    'function hop { }; call hop; repeat 4 { move }; collect': 'unfinished',
    'function spare { }; repeat 4 { move }; collect': 'won',
    'call hop': 'unfinished',
  });
});

describe('Code.org’s limit of loop rounds and calls', () => {
  const spin = (more: number) =>
    `repeat 10 { repeat 99 { turn left; turn right } }; repeat ${more} { turn left }; collect`;
  runs(corridor('collector', { 1: { kind: 'gem' } }), { [spin(1)]: 'won', [spin(2)]: 'endless' });
});

describe('several grids', () => {
  const moreGrids = [{ maze: ['S..G'], facing: 'east' }];
  const task = corridor('maze', {}, { maze: ['S.G'], moreGrids });

  it('must all be won, and the first that is lost is shown', () => {
    expect(runProgram(task, parseProgram('move; move'))).toMatchObject({
      outcome: 'stopped',
      end: { grid: { index: 1 } },
    });
    expect(runProgram(task, parseProgram('repeat until goal { move }')).outcome).toBe('won');
  });

  it('are refused past the limit', () => {
    const wide = { kind: 'gem', amount: 0, upTo: 99 };
    expect(() => corridor('collector', { 1: wide, 2: wide, 3: wide, 4: wide })).toThrow(
      /limit of 4,096 grids/,
    );
  });
});

it.each([
  [() => corridor('ocean'), /no world “ocean”/],
  [() => corridor('bee', { 2: { kind: 'gem' } }), /“gem”, but Bee has/],
  [() => corridor('bee', {}, { toolbox: ['dig'] }), /“dig” is not a block of the Bee world/],
  [() => corridor('bee', {}, { start: 'dig' }), /“dig” is not a block of this task/],
  [() => corridor('karel'), /needs “after”/],
])('names what a world does not have (%#)', (read, message) => expect(read).toThrow(message));
