import { describe, expect, it } from 'vitest';
import { checkTask } from '../../shared/checks/check-task';
import { generateTasks } from '../../shared/generate/generate';
import { sourceFromSolution } from '../../shared/generate/source';
import { parseProgram } from '../../shared/language/parse';
import { sizeOf } from '../../shared/language/program';
import { parseTaskFile, printTaskFile } from '../../shared/task/task-file';
import { exampleFile } from '../support/tasks';
import { findPlainWinner } from './plain-maze';
import { brokenPromises, findRivalByTrying, generated, shapeOf } from './promises';

describe('the plain search', () => {
  it('finds the shortcuts that there are', () => {
    expect(findRivalByTrying(exampleFile('hour-of-code/20'), 5)).toMatch(/^repeat until goal/);
    expect(findRivalByTrying(exampleFile('hour-of-code/06', { idealBlocks: 5 }), 5)).toBe(
      'move; move; move; move; move',
    );
    expect(findPlainWinner(exampleFile('hour-of-code/18'), 3)).toBeUndefined();
  });
});

describe('generated tasks', () => {
  it.each([
    ['a sequence', exampleFile('hour-of-code/01'), 5],
    ['a condition', exampleFile('hour-of-code/18'), 5],
    ['nested conditions', exampleFile('hour-of-code/20'), 6],
    ['Blockly Games’ rules', exampleFile('blockly-games/06'), 4],
    ['a limit', exampleFile('labyrinth/long-hall'), 4],
    ['nested loops', sourceFromSolution('repeat 3 { repeat 4 { move }; turn left }'), 5],
    ['a loop that comes full circle', sourceFromSolution('repeat 4 { repeat 3 { move }; turn left }'), 5],
    ['clouds', exampleFile('meadow/cloudy-morning'), 3],
    ['unknown amounts', exampleFile('cave/heaps'), 3],
    ['lanes of any length', exampleFile('field/three-lanes'), 3],
    ['seedlings', exampleFile('harvest/mixed-up-seeds'), 3],
    ['Karel', exampleFile('workshop/sweep-up'), 3],
    ['Planter', sourceFromSolution('repeat 4 { move; if at soil { plant } }'), 3],
  ])('keep their promises for %s', (_name, source, largest) => {
    const { files, shortfall } = generated(source, 3);
    expect(shortfall).toBeUndefined();
    expect(new Set([source, ...files].map(shapeOf)).size).toBe(4);
    for (const file of files) {
      expect(brokenPromises(source, file, largest), printTaskFile(file)).toEqual([]);
      expect(parseTaskFile(printTaskFile(file))).toEqual(file);
    }
    expect(checkTask(files[0]).filter(({ code }) => code !== 'implausible')).toEqual([]);
  });

  const source = exampleFile('hour-of-code/14');

  it('are the same for a seed, whatever the count', () => {
    const { files } = generated(source, 4);
    expect(generated(source, 2).files).toEqual(files.slice(0, 2));
    expect(generated(source, 2, { seed: 2 }).files).not.toEqual(files.slice(0, 2));
    const later = generated(source, 2, { unlike: files }).files;
    expect(new Set([...files, ...later].map(shapeOf)).size).toBe(6);
  });

  it('keep or vary the program as asked, and the start code only where it fits', () => {
    for (const file of generated(source, 3, { program: 'same' }).files)
      expect(file).toMatchObject({ solutions: source.solutions, start: source.start });
    const varied = generated(source, 4, { program: 'varied' }).files;
    expect(varied).toHaveLength(4);
    for (const { solutions, start } of varied) {
      expect(solutions).not.toEqual(source.solutions);
      if (!solutions![0].includes('if path left')) expect(start).toBeUndefined();
    }
  });

  it('are easier or harder as asked', () => {
    const sizes = (difficulty: 'easier' | 'harder') =>
      generated(exampleFile('hour-of-code/05'), 3, { difficulty }).files.map(({ solutions }) =>
        sizeOf(parseProgram(solutions![0])),
      );
    expect(sizes('easier').map((size) => size < 8)).toEqual([true, true, true]);
    expect(sizes('harder').map((size) => size > 8)).toEqual([true, true, true]);
  });

  it('take over the rules, and nothing that was about the source’s grid', () => {
    const rules = { blockLimit: 5, limits: { turn: 2 }, rules: 'blockly-games' as const, language: 'es' };
    const own = {
      id: 'one',
      instructions: 'Go left.',
      tips: ['Left!'],
      milestones: ['move'],
      pinnedHints: [{ program: '', next: 'move' }],
    };
    const given = exampleFile('blockly-games/06', { ...rules, ...own });
    const [file] = generated(given, 1).files;
    expect(file).toMatchObject({ ...rules, toolbox: given.toolbox });
    expect(Object.keys(own).filter((key) => key in file)).toEqual([]);
  });

  it('say what is not proved', () => {
    const [long] = generated(exampleFile('meadow/honey-round'), 1).files;
    expect(long.unproved?.[0]).toMatch(/^No program of fewer than \d+ blocks .* not proved/);
    expect(generated(source, 1).files[0].unproved).toBeUndefined();
  });

  it('come with progress, before any long work', () => {
    expect(generateTasks(source, { count: 1000, seed: 1 }).next().value).toEqual({
      kind: 'progress',
      share: 0,
    });
  });
});

describe('a solution that no grid can need', () => {
  it.each([
    [
      'repeat until goal { if path ahead { move } else { if path ahead { move } else { turn left } } }',
      /“if path ahead” \(block 4\) is never true/,
    ],
    ['repeat until goal { if path left { move } else { move } }', /wins without “if path left” \(block 2\)/],
    ['move; move; turn left', /wins without “turn left” \(block 3\)/],
    ['move; turn left; turn right; move', /“turn left” \(block 2\) and the “turn right” after it/],
    ['repeat until goal { turn left }', /“repeat until goal” \(block 1\) never gets anywhere/],
    ['move; while at pile { dig }; if at pile { dig }', /“if at pile” \(block 4\) is never true/],
    ['function idle { move }; move; move', /wins without “function idle” \(block 1\)/],
    ['repeat 3 { }', /not finished: see “repeat 3”/],
  ])('is refused by its block: %s', (text, message) => {
    expect(() => generated(sourceFromSolution(text), 1)).toThrow(message);
  });

  it('is shown the shorter program that always wins', () => {
    const source = sourceFromSolution('move; move; move', { toolbox: ['move', 'repeat'] });
    const { files, shortfall } = generated(source, 1, { program: 'same' });
    expect(files).toEqual([]);
    expect(shortfall).toMatch(/such as “repeat \d+ \{ move \}”, with 2 blocks/);
  });
});
