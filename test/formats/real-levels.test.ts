import { readFileSync, readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { toPlayableTask } from '../../shared/checks/playable';
import { exportLevel } from '../../shared/interop/level/export';
import { importLevel } from '../../shared/interop/level/import';
import { isSolved } from '../../shared/task/task';
import { withStatedIdeal } from '../support/levels';
import { describeWithReference, referencePath } from '../support/reference';

const textOf = (name: string) => readFileSync(referencePath('levels', 'maze', name), 'utf8');

function imported(name: string) {
  const { file, report } = importLevel(textOf(name), name);
  return { file, said: report.map(({ message }) => message).join('\n') };
}

describeWithReference('real Code.org levels', () => {
  const expected: Record<
    string,
    { maze: string[]; facing: string; solution?: string; solutionWins?: boolean }
  > = JSON.parse(readFileSync(referencePath('levels/expected.json'), 'utf8'));

  it.each(readdirSync(referencePath('levels/maze')))(
    '%s has the expected values, a solution, and survives export',
    (name) => {
      const { file, said } = imported(name);
      const { maze, facing, solution, solutionWins } = expected[name];
      expect(file).toMatchObject({ maze, facing });
      if (solutionWins) expect(file.solutions).toEqual([solution]);
      else if (solution) expect(said).toContain(`“${solution}” fails`);
      const task = toPlayableTask(file);
      expect(task.solutions.map((each) => isSolved(task, each))).toEqual([true]);
      expect(importLevel(exportLevel(file), name).file).toEqual(withStatedIdeal(file));
    },
  );

  it('takes the last of two goals, and both kinds of move as one', () => {
    const { file, said } = imported('courseD_maze_until6.level');
    expect(said).toMatch(/2 goals.*row 7, column 2/);
    expect(file).toMatchObject({ toolbox: ['move', 'turn', 'repeat until goal', 'if'], limits: { move: 1 } });
  });

  it('raises an ideal that no solution meets', () => {
    const { file, said } = imported('courseD_maze_until_challenge2.level');
    expect(said).toMatch(/ideal of 4 blocks is below the solution’s 6/);
    expect(file.idealBlocks).toBe(6);
  });

  it('keeps each lock of each block, in and out', () => {
    const { file } = imported('courseC_maze_programming3_2023.level');
    expect(file.start).toBe(
      'undeletable move; move; undeletable uneditable turn left; undeletable move; undeletable move',
    );
    const count = (name: string) => exportLevel(file).split(` ${name}="false"`).length - 1;
    // The start code and the solution each have a “when run”, which can be neither deleted nor moved.
    expect(['deletable', 'movable', 'editable'].map(count)).toEqual([4 + 2, 2, 1]);
  });

  it('keeps two hints that share an id', () => {
    const name = '2-3 Maze Loops 21.level';
    expect(imported(name).file.tips).toHaveLength(textOf(name).split('hint_markdown').length - 1);
  });

  it('states its defaults for a bare level', () => {
    const { file, said } = imported('2-3 Maze Match A.level');
    expect(file.toolbox).toEqual(['move', 'turn']);
    for (const lacking of ['no toolbox', 'no ideal', 'no working solution']) expect(said).toContain(lacking);
  });
});
