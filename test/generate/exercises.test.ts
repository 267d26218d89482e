import { describe, expect, it } from 'vitest';
import { isStale } from '../../shared/bundle/task-hash';
import { checkTask } from '../../shared/checks/check-task';
import { toPlayableTask } from '../../shared/checks/playable';
import { makeExercise } from '../../shared/generate/exercises/make-exercise';
import { predictionOf } from '../../shared/generate/exercises/prediction';
import { describeLevelLosses, exportLevel } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import { withoutLocks } from '../../shared/language/locks';
import { parseProgram } from '../../shared/language/parse';
import { toTask } from '../../shared/task/read-task';
import { isSolved, keepsRules, wins } from '../../shared/task/task';
import { parseTaskFile, printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { transformTask } from '../../shared/task/transform-task';
import { instructionsOf } from '../../shared/wording/exercise';
import { MIRROR_LEFT_RIGHT } from '../../shared/world/transform-drawing';
import { follow } from '../support/bundles';
import { styleHinter } from '../support/hinters';
import { blocksXml, levelText } from '../support/levels';
import { exampleFile } from '../support/tasks';

const SOURCES = [
  'hour-of-code/18',
  'cave/first-sparkle',
  'field/potholes',
  'harvest/take-turns',
  'meadow/cloudy-morning',
  'workshop/delivery',
];

describe.each(['find-bug', 'fill-gap', 'order-blocks'] as const)('%s', (kind) => {
  it.each(SOURCES)('from %s is a sound task that hints lead through', (name) => {
    const file = parseTaskFile(printTaskFile(makeExercise(exampleFile(name), kind, 1).file));
    const task = toPlayableTask(file);
    expect(task.exercise).toBe(kind);
    expect(wins(task, task.start)).toBe(false);
    expect(keepsRules(task, task.start)).toBe(true);
    expect(follow(styleHinter(file), withoutLocks(task.start), 40).isSolved).toBe(true);
  });
});

describe('an exercise', () => {
  const stairs = exampleFile('hour-of-code/12');

  it('is the same for one seed, and differs among seeds', () => {
    const starts = [1, 1, 2, 3, 4, 5].map((seed) => makeExercise(stairs, 'find-bug', seed).file.start);
    expect(starts[0]).toBe(starts[1]);
    expect(new Set(starts).size).toBeGreaterThan(2);
  });

  it('of ordering takes no program of other blocks', () => {
    const corridor: TaskFile = {
      format: 'clew-task/1',
      maze: ['S....G'],
      facing: 'east',
      toolbox: ['move', 'repeat'],
      solutions: ['repeat 5 { move }'],
    };
    const other = parseProgram('repeat 6 { move }');
    expect(isSolved(toTask(corridor), other)).toBe(true);
    expect(isSolved(toTask(makeExercise(corridor, 'order-blocks', 1).file), other)).toBe(false);
  });

  it('can be the source of another, though its toolbox is empty', () => {
    const { file } = makeExercise(makeExercise(stairs, 'order-blocks', 1).file, 'fill-gap', 1);
    expect(file.toolbox).toEqual(expect.arrayContaining(['move', 'turn']));
  });

  it('is refused with the reason, where there is none', () => {
    const step: TaskFile = { format: 'clew-task/1', maze: ['SG'], facing: 'east', toolbox: ['move'] };
    expect(() => makeExercise(step, 'order-blocks', 1)).toThrow(/any order/);
    expect(() => makeExercise(step, 'fill-gap', 1)).toThrow(/too short/);
  });

  it('is introduced in the task’s language', () => {
    const [english, spanish] = [undefined, 'es'].map((language) =>
      toTask(makeExercise({ ...stairs, instructions: undefined, language }, 'find-bug', 1).file),
    );
    expect(instructionsOf(english)).toMatch(/has a bug/);
    expect(instructionsOf(spanish)).toMatch(/error/);
    expect(spanish.title).toMatch(/error/);
  });
});

describe('a prediction', () => {
  const question: TaskFile = {
    format: 'clew-task/2',
    exercise: 'predict',
    maze: ['#.#G', 'S...', '#.##'],
    facing: 'east',
    toolbox: ['move', 'turn', 'while path ahead'],
    start: 'move; turn left; move',
    solutions: ['while path ahead { move }; turn left; move'],
  };
  const answersOf = (file: TaskFile) => predictionOf(toTask(file))!.answers;
  const rightOf = (file: TaskFile) => answersOf(file).filter(({ isRight }) => isRight);

  it('offers the ends that misconceptions give', () => {
    expect(rightOf(question)).toEqual([{ x: 1, y: 0, isRight: true }]);
    expect(answersOf(question)).toEqual(
      expect.arrayContaining([
        { x: 1, y: 2, isRight: false, why: 'predict.leftRight' },
        { x: 3, y: 0, isRight: false, why: 'predict.goal' },
      ]),
    );
  });

  it('follows mirroring and edits, even one that breaks the listed solution', () => {
    expect(rightOf(transformTask(question, MIRROR_LEFT_RIGHT))).toMatchObject([{ x: 2, y: 0 }]);
    const edited = { ...question, maze: ['####', 'S...', '#.#G'] };
    expect(rightOf(edited)).toMatchObject([{ x: 1, y: 1 }]);
    expect(checkTask(edited)).toEqual([]);
  });

  it('asks for the direction where there are too few squares', () => {
    const cramped = { ...question, maze: ['SG'], start: 'turn left', solutions: ['move'] };
    expect(rightOf(cramped)).toEqual([{ x: 0, y: 0, heading: 0, isRight: true }]);
    expect(answersOf(cramped)).toHaveLength(4);
  });

  it.each(['', 'turn ?', 'while path ahead { turn left; turn right }'])(
    'of “%s” cannot be trained',
    (start) => {
      const file = { ...question, start };
      expect(predictionOf(toTask(file))).toBeUndefined();
      expect(checkTask(file)[0].code).toBe('nothing-to-predict');
      expect(() => toPlayableTask(file)).toThrow(/where the start code ends/);
    },
  );

  it('is not served by hints that were trained for writing', () =>
    expect(isStale({ task: { ...question, exercise: undefined } }, question)).toBe(true));

  it.each(SOURCES)('from %s has one grid, four answers and no finding', (name) => {
    const { file } = makeExercise(exampleFile(name), 'predict', 1);
    const { grids } = toTask(file);
    expect(grids).toHaveLength(1);
    expect(answersOf(file)).toHaveLength(4);
    expect(rightOf(file)).toHaveLength(1);
    expect(rightOf(file)[0]).not.toMatchObject(grids[0].goal ?? { x: -1 });
    expect(checkTask(file)).toEqual([]);
  });

  it('comes from a Code.org question, and goes back as one', () => {
    const imported = (names: string[], start: string) =>
      importLevel(
        levelText({ maze: '[[2,1,1,3]]', contained_level_names: names }, { start: blocksXml(start) }),
        'a.level',
      ).file;
    const file = imported(['a_multi'], 'move; move');
    expect(rightOf(file)).toMatchObject([{ x: 2, y: 0 }]);
    expect(importLevel(exportLevel(file), 'a.level').file).toMatchObject({
      exercise: 'predict',
      levelSettings: { contained_level_names: 'a_multi' },
    });
    expect(exportLevel({ ...file, exercise: undefined })).not.toContain('a_multi');
    expect([imported([], 'move').exercise, imported(['a_multi'], '').exercise]).toEqual([
      undefined,
      undefined,
    ]);
    expect(describeLevelLosses(question).join()).toMatch(/a question is a level of its own/);
  });
});
