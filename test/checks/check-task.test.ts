import { describe, expect, it } from 'vitest';
import { checkTask } from '../../shared/checks/check-task';
import { toPlayableTask } from '../../shared/checks/playable';
import { InputError } from '../../shared/errors';
import type { TaskFile } from '../../shared/task/task-file';
import { isSolved } from '../../shared/task/task';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';

const SOLUTION = 'repeat 4 { move }; turn right; move';
const fileWith = (changes: Partial<TaskFile>): TaskFile => ({
  format: 'clew-task/1',
  maze: ['S....X', '####G#'],
  facing: 'east',
  toolbox: ['move', 'turn', 'repeat'],
  solutions: [SOLUTION],
  ...changes,
});
const pin = (program: string, next: string) => ({ program, next });

const ERRORS: [string, Partial<TaskFile>, object, string][] = [
  [
    'a walled-off goal',
    { maze: ['S.#..X', '####G#'] },
    { code: 'unreachable-goal', cell: { x: 4, y: 1 } },
    'row 2, column 5',
  ],
  [
    'a solution that crashes',
    { solutions: ['', 'repeat 5 { move }'] },
    { code: 'solution-fails', field: 'solutions', index: 1, path: [0, 0, 0], cell: { x: 5, y: 0 } },
    'Solution 2 fails: “move” (block 2) runs into the obstacle at row 1, column 6',
  ],
  [
    'a solution that leaves the map',
    { solutions: ['turn left; move'] },
    { path: [1], cell: { x: 0, y: 0 } },
    'off the edge',
  ],
  [
    'a solution that stops short',
    { solutions: ['move; move'] },
    { path: [1], cell: { x: 2, y: 0 } },
    'ends at row 1, column 3',
  ],
  [
    'a solution that never ends',
    { toolbox: ['turn', 'repeat until goal'], solutions: ['repeat until goal { turn left }'] },
    { code: 'solution-fails', path: [0] },
    'never ends',
  ],
  ['an unfinished solution', { solutions: ['move; repeat ? { move }'] }, { path: [1] }, 'has no count'],
  [
    'a block that the toolbox lacks',
    { toolbox: ['move', 'turn'] },
    { code: 'breaks-limit', path: [0] },
    'not in the toolbox',
  ],
  ['a block too many of one kind', { limits: { move: 1 } }, { code: 'breaks-limit', path: [2] }, 'only 1'],
  [
    'a solution over the block limit',
    { blockLimit: 3 },
    { code: 'breaks-limit', path: [2] },
    'block limit is 3',
  ],
  [
    'a dropped lock',
    { start: 'locked repeat 4 { locked move }; locked turn left' },
    { code: 'drops-lock' },
    '“turn left”',
  ],
  [
    'an ideal below the solution',
    { idealBlocks: 3 },
    { code: 'ideal-too-low', field: 'idealBlocks' },
    '3 blocks, but solution 1 has 4',
  ],
  [
    'an ideal below any solution',
    { idealBlocks: 3, solutions: [] },
    { code: 'ideal-too-low' },
    'shortest solution has 4',
  ],
  [
    'one solution over the ideal',
    { idealBlocks: 4, solutions: [SOLUTION, `move; repeat 3 { move }; turn right; move`] },
    { code: 'solution-too-long', index: 1 },
    'Solution 2 has 5 blocks',
  ],
  [
    'a toolbox that cannot turn',
    { toolbox: ['move'], solutions: [] },
    { code: 'unsolvable', field: 'toolbox' },
    'needs a turn',
  ],
];

describe('checkTask', () => {
  it('finds nothing in a sound task', () => {
    expect(checkTask(fileWith({}))).toEqual([]);
  });

  it('finds nothing in the classic tasks but one shorter solution', () => {
    const findings = CLASSIC_TASKS.flatMap((name) =>
      checkTask(exampleFile(name)).map(({ code }) => [name, code]),
    );
    expect(findings).toEqual([['blockly-games/10', 'shorter-solution']]);
  });

  it.each(ERRORS)('points at %s', (_name, changes, place, words) => {
    const [finding] = checkTask(fileWith(changes));
    expect(finding).toMatchObject({ severity: 'error', ...place });
    expect(finding.message).toContain(words);
  });

  it('reports every part that cannot be read', () => {
    const findings = checkTask(
      fileWith({ maze: ['S.?G'], milestones: ['move', 'jump'], pinnedHints: [pin('move', '{')] }),
    );
    expect(findings).toMatchObject([
      { code: 'unreadable', field: 'maze', cell: { x: 2, y: 0 } },
      { code: 'unreadable', field: 'milestones', index: 1 },
      { code: 'unreadable', field: 'pinnedHints', index: 0 },
    ]);
  });

  it.each([
    ['is solved', [pin(SOLUTION, 'repeat 4 { move }; turn right')]],
    ['not one edit away', [pin('', 'move; move')]],
    ['toolbox', [pin('', 'move back')]],
    ['says something else', [pin('', 'move'), pin('', 'turn left')]],
    ['in a circle', [pin('', 'move'), pin('move', '')]],
  ])('refuses a pinned hint: %s', (words, pinnedHints) => {
    expect(checkTask(fileWith({ pinnedHints }))[0]).toMatchObject({
      severity: 'error',
      code: 'bad-pin',
      message: expect.stringContaining(words),
    });
  });

  it.each<[string, Partial<TaskFile>, object[]]>([
    ['an ideal above the solution', { idealBlocks: 5 }, [{ code: 'ideal-too-high' }]],
    [
      'a limit so loose that the loop can be skipped',
      { blockLimit: 6 },
      [{ code: 'shortcut', path: [0], example: 'move; move; move; move; turn right; move' }],
    ],
    [
      'a longer solution than is needed',
      { solutions: ['repeat 3 { move }; move; turn right; move'] },
      [{ code: 'shorter-solution', example: SOLUTION }],
    ],
    ['start code that is solved', { start: SOLUTION }, [{ code: 'start-solved' }]],
    [
      'start code over a limit',
      { start: 'move; move; move', limits: { move: 2 } },
      [{ code: 'breaks-limit', field: 'start', path: [2] }],
    ],
    [
      'a block that never runs',
      { solutions: [`${SOLUTION}; turn left`] },
      [{ code: 'shorter-solution' }, { code: 'unused-block', path: [3] }],
    ],
    [
      'an odd milestone',
      { milestones: ['move; turn left; turn right'] },
      [{ code: 'implausible', field: 'milestones', index: 0, path: [2] }],
    ],
    [
      'an odd pinned hint',
      { pinnedHints: [pin('turn left', 'turn left; turn right')] },
      [{ code: 'implausible', field: 'pinnedHints', path: [1] }],
    ],
    [
      'a misconception that is right',
      { misconceptions: [{ name: 'Short', message: '', programs: [SOLUTION] }] },
      [{ code: 'misconception-solved' }],
    ],
    ['a rewording of no message', { messages: { nonsense: 'Hello' } }, [{ code: 'bad-message' }]],
    ['nothing in start code that is wrong on purpose', { start: 'turn left; turn right' }, []],
  ])('warns of %s', (_name, changes, findings) => {
    expect(checkTask(fileWith(changes))).toMatchObject(
      findings.map((finding) => ({ severity: 'warning', ...finding })),
    );
  });

  it('judges a solution by a grammar that was learned without it', () => {
    const odd = `turn left; turn right; ${SOLUTION}`;
    expect(
      checkTask(fileWith({ solutions: [odd, odd] })).filter(({ code }) => code === 'implausible'),
    ).toMatchObject([
      { index: 0, path: [1], message: expect.stringContaining('undoes the first') },
      { index: 1, path: [1] },
    ]);
  });

  it.each([
    ['an “if”', ['S..', '##.', '##G'], 'repeat until goal { if path ahead { move } else { turn right } }'],
    ['a loop inside a loop', ['S..', '##.', '##G'], 'repeat 2 { repeat 2 { move }; turn right }'],
    ['“while path ahead”', ['S....G'], 'move; while path ahead { move }'],
  ])('finds a shortcut that skips %s', (concept, maze, solution) => {
    const file = fileWith({
      maze,
      solutions: [solution],
      toolbox: ['move', 'turn', 'repeat', 'repeat until goal', 'while path ahead', 'if else'],
    });
    const shortcut = checkTask(file).find(({ code }) => code === 'shortcut');
    expect(shortcut?.message).toContain(`without ${concept}`);
    expect(isSolved(toPlayableTask(file), parseProgram(shortcut!.example!))).toBe(true);
  });
});

describe('toPlayableTask', () => {
  it.each([[[]], [['']], [undefined]])('takes the solver’s solution when the file lists %j', (solutions) => {
    expect(
      toPlayableTask(fileWith({ solutions })).solutions.map((solution) => printProgram(solution)),
    ).toEqual([SOLUTION]);
  });

  it.each(ERRORS)('refuses %s', (_name, changes, _place, words) => {
    expect(() => toPlayableTask(fileWith(changes))).toThrow(InputError);
    expect(() => toPlayableTask(fileWith(changes))).toThrow(words);
  });
});
