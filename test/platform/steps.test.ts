import * as Blockly from 'blockly';
import { describe, expect, it } from 'vitest';
import { makeStep } from '../../renderer/plugin/make-step';
import { changesOf } from '../../shared/edits/changes';
import { findEdit } from '../../shared/edits/legal';
import { historyOf } from '../../shared/hints/past-attempts';
import { readProgram } from '../../shared/interop/read-program';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { answerWorkspace } from '../../shared/platform/hints';
import { styleHinter } from '../support/hinters';
import { HostWorkspace } from '../support/host-workspace';
import { exampleFile } from '../support/tasks';

describe('a step’s changes all point into the learner’s own program', () => {
  const changesAlong = (...texts: string[]) => {
    const programs = texts.map((text) => parseProgram(text));
    const edits = programs.slice(1).map((to, index) => findEdit(programs[index], to)!);
    return changesOf(programs[0], edits).map(({ kind, paths, blocks, gap }) =>
      [kind, paths.map((path) => path.join('.')).join(), printProgram(blocks), gap && `at ${gap.join('.')}`]
        .filter(Boolean)
        .join(' | '),
    );
  };

  it.each([
    [['move', 'move; turn left', 'move; turn left; move back'], ['add | turn left; move back | at 1']],
    [['move', 'move; repeat 2 { }', 'move; repeat 2 { turn left }'], ['add | repeat 2 { turn left } | at 1']],
    [
      ['turn left; move; turn right', 'move; turn right', 'move; turn right; move back'],
      ['remove | 0', 'add | move back | at 3'],
    ],
    [
      ['move; turn left; turn right', 'move; turn right', 'repeat 2 { move; turn right }'],
      ['remove | 1', 'wrap | 0,2 | repeat 2 { move; turn right }'],
    ],
    [
      ['if path left { move }', 'if path left { move } else { }', 'if path left { move } else { turn left }'],
      ['change | 0 | if path left { move } else { turn left }'],
    ],
    [
      [
        'move; turn left',
        'if path ahead { move } else { }; turn left',
        'if path ahead { move } else { turn left }',
      ],
      ['wrap | 0 | if path ahead { move } else { turn left }', 'move | 1'],
    ],
  ])('%j', (programs, changes) => expect(changesAlong(...programs)).toEqual(changes));
});

it.each(['hour-of-code/12', 'hour-of-code/20', 'field/big-job'])(
  'a platform can make each step of %s by its ids alone',
  (name) => {
    const hinter = styleHinter(exampleFile(name));
    let longSteps = 0;
    for (const { program } of typicalWrongPrograms(hinter.task, 30)) {
      const { blockly } = new HostWorkspace(program);
      const save = () => Blockly.serialization.workspaces.save(blockly);
      const { step } = answerWorkspace(hinter, save());
      expect(step.hasIds).toBe(true);
      for (const { blockIds, place } of step.changes)
        expect(blockIds.length > 0 || place.blockId).toBeTruthy();
      makeStep(blockly, step);
      const made = readProgram(save(), 'code.org');
      expect([printProgram(made.program), made.notes], printProgram(program)).toEqual([step.to, []]);
      longSteps += Number(step.edits.length > 1);
    }
    expect(longSteps).toBeGreaterThan(0);
  },
);

describe('a learner’s history', () => {
  const hinter = styleHinter(exampleFile('hour-of-code/12'));
  const program = 'repeat until goal { move; move; turn right }';
  const usual = answerWorkspace(hinter, program);

  it('has an ignored hint told another way, whatever else in it cannot be read', () => {
    const history = [{ program: 'jump' }, { program: 'dig' }, { program, hint: usual.step.to }];
    expect(answerWorkspace(hinter, program, { history }).stages[0].text).toContain('another way');
    expect(answerWorkspace(hinter, program, { history: history.slice(0, 2) })).toEqual(usual);
  });

  it.each([[7], [[null]], [['move']]])('gets an error if it is %j', (history) =>
    expect(answerWorkspace(hinter, program, { history }).status).toBe('error'),
  );

  it('counts a hint once, and only if more than its first stage was seen', () => {
    const stages = (text: string, most: number) =>
      Array.from({ length: most }, (_, index) => ({ program: text, stage: index + 1, to: '' }));
    const attempts = [
      { program: 'move' },
      ...stages('move', 3),
      { program: 'move' },
      ...stages('turn left', 1),
    ];
    expect(historyOf(hinter.task, attempts)).toEqual([
      { program: parseProgram('move'), hint: [] },
      { program: parseProgram('turn left') },
    ]);
  });
});
