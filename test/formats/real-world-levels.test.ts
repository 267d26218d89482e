import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { exportLevel, describeLevelLosses } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import { blocksInUse, findSection, readSectionProgram } from '../../shared/interop/level/sections';
import { readSettings } from '../../shared/interop/level/settings';
import { readXml } from '../../shared/interop/xml';
import { sizeOf, type Program } from '../../shared/language/program';
import { runOn } from '../../shared/language/run';
import { toTask } from '../../shared/task/read-task';
import { idealSize, isSolved, type Task } from '../../shared/task/task';
import { DIRECTIONS } from '../../shared/world/terrain';
import { withStatedIdeal } from '../support/levels';
import { describeWithReference, referencePath } from '../support/reference';

const FEATURES = { 'for counter': /counter/, variables: /variables/, parameters: /parameters/ };
const OTHERS = ['2-3 Bee Loops 2A', '20hr_farmer_stage9_3', 'courseB_collector_loops3'];

/** The words of expected.json for how a run ends. */
const ENDINGS: Record<string, string> = {
  won: 'win',
  unfinished: 'empty body',
  wall: 'hit a wall',
  edge: 'hit a wall',
  obstacle: 'hit a wall',
  needNectar: 'too little nectar',
  noFlower: 'not at a flower',
  noHive: 'not at a hive',
  noGem: 'nothing to collect',
  pileLeft: 'ground not flat',
  holeLeft: 'ground not flat',
  spoiltGround: 'ground not flat',
  cropLeft: 'something left',
  nectarLeft: 'something left',
  gemLeft: 'something left',
};

function countEndings(task: Task, program: Program) {
  const counts: Record<string, number> = {};
  for (const grid of task.grids) {
    const { outcome, fault } = runOn(task, grid, program);
    const name = fault?.name ?? outcome;
    counts[ENDINGS[name] ?? name] = (counts[ENDINGS[name] ?? name] ?? 0) + 1;
  }
  return counts;
}

function expectRoundTrip(text: string, name: string) {
  const { file } = importLevel(text, name);
  const exported = exportLevel(file);
  expect(importLevel(exported, 'renamed').file).toEqual(withStatedIdeal(file));
  expect(describeLevelLosses(file)).toEqual([]);
  const [before, after] = [text, exported].map(readXml);
  expect(after.name).toBe(before.name);
  for (const key of ['skin', 'start_direction', ...(file.world === 'collector' ? ['min_collected'] : [])])
    expect(String(readSettings(after)[key])).toBe(String(readSettings(before)[key]));
}

describeWithReference('real levels of other worlds', () => {
  const read = (...parts: string[]) => readFileSync(referencePath('levels', ...parts), 'utf8');
  const levels = Object.entries(JSON.parse(read('worlds', 'expected.json')));
  const featuresOf = ({ concepts }) => Object.entries(FEATURES).filter(([name]) => concepts.includes(name));

  it.each(levels.filter(([, expected]) => featuresOf(expected).length > 0))(
    'refuses %s by naming its features',
    (name, expected) => {
      for (const [, words] of featuresOf(expected))
        expect(() => importLevel(read('worlds', name), name)).toThrow(words);
    },
  );

  it.each(levels.filter(([, expected]) => featuresOf(expected).length === 0))(
    'reads %s as the separate interpreter does, and writes it back',
    (name, expected) => {
      const text = read('worlds', name);
      const { file, report } = importLevel(text, name);
      const task = toTask(file);
      const [{ height, width, start }] = task.grids;
      expect(task.world.codeOrg).toMatchObject({
        root: expected.root,
        skins: expect.arrayContaining([expected.skin]),
      });
      expect(expected).toMatchObject({
        grids: task.grids.length,
        size: [height, width],
        startAt: [start.y, start.x],
        facing: DIRECTIONS[start.heading],
      });
      expect([file.goals?.nectar ?? 0, file.goals?.honey ?? 0]).toEqual([
        expected.nectarGoal ?? 0,
        expected.honeyGoal ?? 0,
      ]);
      if (expected.skin === 'collector') {
        expect(Number(file.levelSettings?.min_collected ?? 0)).toBe(expected.minCollected ?? 0);
        expect(file.blockLimit).toBe(expected.ideal ? expected.ideal - 1 : undefined);
      }

      const level = readXml(text);
      const section = (part: string) =>
        readSectionProgram(task.world, findSection(level, part), part, () => {});
      const stored = section('solution_blocks');
      if (expected.solutionOutcomes) {
        expect(countEndings(task, stored.program)).toEqual(expected.solutionOutcomes);
        expect(sizeOf(stored.program) + stored.valueBlocks + 1).toBe(expected.solutionBlocks);
        for (const { type } of blocksInUse(findSection(level, 'solution_blocks')))
          expect([...expected.blockTypes, 'when_run']).toContain(type);
      }
      if (expected.startOutcomes) expect(countEndings(task, task.start)).toEqual(expected.startOutcomes);
      if (expected.ideal) {
        const ideal = Math.max(expected.ideal, expected.solutionWins ? expected.solutionBlocks : 0);
        expect(idealSize(task)).toBe(ideal - 1 - stored.valueBlocks);
      }
      if (expected.solutionKeepsLimits !== false)
        expect(Object.values(task.limits).sort()).toEqual(Object.values(expected.limits).sort());
      expect(report.some(({ message }) => message.includes('Clew found one'))).toBe(!expected.solutionWins);
      expect(isSolved(task, task.solutions[0])).toBe(true);
      expectRoundTrip(text, name);
    },
  );

  it.each(OTHERS)('solves %s, and writes it back', (name) => {
    const text = read('other', `${name}.level`);
    const task = toTask(importLevel(text, name).file);
    expect(isSolved(task, task.solutions[0])).toBe(true);
    expectRoundTrip(text, name);
  });
});
