import { describe, expect, it } from 'vitest';
import { checkTask } from '../../shared/checks/check-task';
import { toPlayableTask } from '../../shared/checks/playable';
import { conceptsOf } from '../../shared/language/concepts';
import { parseProgram } from '../../shared/language/parse';
import { isSolved } from '../../shared/task/task';
import type { TaskFile } from '../../shared/task/task-file';
import { WORLDS } from '../../shared/worlds';
import { drawn } from '../solver/world-tasks';

const LEGEND = {
  f: { kind: 'flower' },
  p: { kind: 'purple flower' },
  c: { kind: ['flower', 'nothing'] },
};
const GUARDED = 'repeat 3 { move; if at flower { get nectar } }';
const bee = (row: string, changes: Partial<TaskFile> = {}): TaskFile => ({
  format: 'clew-task/2',
  world: 'bee',
  ...drawn([row], LEGEND),
  toolbox: ['move', 'turn', 'get nectar', 'repeat', 'if at flower'],
  ...changes,
});
const goals = { nectar: 2 };

describe('checks in worlds with items', () => {
  it.each(WORLDS)('finds no error in a new $title task', ({ name, starter }) => {
    const findings = checkTask({
      format: 'clew-task/2',
      world: name,
      ...starter,
      toolbox: [...starter.toolbox],
    });
    expect(findings).toEqual([]);
  });

  it.each<[string, TaskFile, object, string]>([
    [
      'nothing to do',
      bee('Sff'),
      { code: 'nothing-to-do', field: 'goals' },
      'Set a goal for nectar or honey',
    ],
    [
      'a total out of reach',
      bee('S.f', { goals }),
      { code: 'unreachable-goal', field: 'goals' },
      'gets 1 nectar, but it needs 2',
    ],
    [
      'a walled-off cloud',
      bee('Sc#c'),
      { code: 'unreachable-goal', cell: { x: 3, y: 0 } },
      'row 1, column 4 cannot be reached',
    ],
    [
      'an action that the toolbox lacks',
      bee('Sff', { goals, toolbox: ['move'] }),
      { code: 'unsolvable', field: 'toolbox' },
      'no “get nectar” block',
    ],
    [
      'a test that the toolbox lacks',
      bee('Sfp', { goals }),
      { code: 'unsolvable', cell: { x: 2, y: 0 } },
      'no block with the test',
    ],
    [
      'the grid that a solution loses',
      bee('Sc', { solutions: ['move; get nectar'] }),
      { code: 'solution-fails', grid: 1, drawing: 0, path: [1], cell: { x: 1, y: 0 } },
      'fails when row 1, column 2 has nothing',
    ],
    [
      'the drawn grid that a solution loses',
      bee('Sf.f', { moreGrids: [drawn(['S...f'], LEGEND)], solutions: [GUARDED] }),
      { code: 'solution-fails', drawing: 1, cell: { x: 4, y: 0 } },
      'on grid 2',
    ],
    [
      'a concept that a solution lacks',
      bee('Sc.c', { solutions: [GUARDED], requires: ['function'] }),
      { code: 'lacks-required' },
      'does not use a function',
    ],
    [
      'a block that a solution lacks',
      bee('Sc.c', { solutions: [GUARDED], requiredBlocks: [['turn']] }),
      { code: 'lacks-required' },
      '“turn”',
    ],
    [
      'a concept that no block gives',
      bee('Sff', { goals, requires: ['function'] }),
      { code: 'unsolvable', field: 'requires' },
      'a function',
    ],
    [
      'a test that is not offered',
      bee('Sc', { solutions: ['move; if nectar > 0 { get nectar }'] }),
      { code: 'breaks-limit', path: [1] },
      '“if nectar > 0”, which is not in the toolbox',
    ],
    [
      'a block of another world',
      bee('Sc', { toolbox: ['move', 'pick corn'] }),
      { code: 'unreadable', field: 'toolbox' },
      'pick corn',
    ],
    ['an unknown world', bee('Sc', { world: 'moon' }), { code: 'unreadable' }, 'moon'],
  ])('points at %s', (_name, file, place, words) => {
    const [finding] = checkTask(file);
    expect(finding).toMatchObject({ severity: 'error', ...place });
    expect(finding.message).toContain(words);
  });

  it('counts a block as used if it runs on any grid', () => {
    expect(checkTask(bee('Sc.c', { solutions: [GUARDED] }))).toEqual([]);
  });

  it('does not find a function odd', () => {
    const solutions = ['function sip { move; get nectar }; call sip; call sip'];
    const file = bee('Sff', { goals, solutions, toolbox: ['move', 'get nectar', 'function'] });
    expect(checkTask(file).filter(({ code }) => code === 'implausible')).toEqual([]);
  });

  it('warns of a flower out of reach that the goal does not need', () => {
    expect(checkTask(bee('Sff#f', { goals, toolbox: ['move', 'get nectar'] }))).toMatchObject([
      { severity: 'warning', code: 'unreachable-item', cell: { x: 4, y: 0 } },
    ]);
  });

  it('finds that fixed flowers need no “if”, until the task requires one', () => {
    const file = bee('Sfff', { goals: { nectar: 3 }, solutions: [GUARDED] });
    const shortcut = checkTask(file).find(({ code }) => code === 'shortcut');
    expect(shortcut?.message).toContain('without an “if”');
    expect(isSolved(toPlayableTask(file), parseProgram(shortcut!.example!))).toBe(true);
    expect(checkTask({ ...file, requires: ['condition'] })).toEqual([]);
  });

  it('trains on a solution that calls the start code’s function', () => {
    const file = bee('Sff', {
      goals,
      toolbox: ['move', 'get nectar', 'call'],
      start: 'function sip { move; get nectar }',
    });
    expect(conceptsOf(toPlayableTask(file).solutions[0])).toContain('function');
  });
});
