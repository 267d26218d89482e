import { beforeAll, describe, expect, it } from 'vitest';
import type { TaskFile } from '../../shared/formats/task-file';
import { createHinter, type Hinter } from '../../shared/hints/hinter';
import type { TrainingRequest } from '../../shared/hints/training-types';
import { parseProgram } from '../../shared/program/parse';
import { nextOf, trained } from '../support/bundles';
import { exampleFile } from '../support/tasks';

const ZIGZAG = 'hour-of-code/12';
const TWO_FAULTS = 'repeat until goal { move; turn right; move; turn right; move }';
const FIRST_MENDED = 'repeat until goal { move; turn left; move; turn right; move }';
const LAST_MENDED = 'repeat until goal { move; turn right; move; turn right }';

const hinterWith = async (changes: Partial<TaskFile>, request: Partial<TrainingRequest> = {}) =>
  createHinter(await trained(ZIGZAG, changes, request));
let plain: Hinter;
beforeAll(async () => void (plain = await hinterWith({})));

describe('what the author knows changes the policy itself', () => {
  it('by default mends the first fault', () => expect(nextOf(plain, TWO_FAULTS, true)).toBe(FIRST_MENDED));

  it.each<Partial<TaskFile>>([{ preferLastLine: true }, { preferredEdits: ['remove'] }])(
    '%j',
    async (changes) => expect(nextOf(await hinterWith(changes), TWO_FAULTS, true)).toBe(LAST_MENDED),
  );

  it('a milestone draws the chain through it', async () => {
    const milestone = 'move; turn left; move; turn right';
    const passes = (hinter: Hinter) => hinter.chain([]).some(({ next }) => next === milestone);
    expect([passes(plain), passes(await hinterWith({ milestones: [milestone] }))]).toEqual([false, true]);
  });
});

describe('a pinned hint', () => {
  it('plays no part in training', async () => {
    const pinned = await trained(ZIGZAG, { pinnedHints: [{ program: TWO_FAULTS, next: LAST_MENDED }] });
    expect(pinned.policy).toEqual((await trained(ZIGZAG)).policy);
  });

  it('is given with the author’s words', async () => {
    const hinter = await hinterWith({
      pinnedHints: [{ program: 'move', next: 'move; turn left', message: 'Face the steps.' }],
    });
    const answer = hinter.hint(parseProgram('MOVE'));
    expect(answer).toMatchObject({ next: 'move; turn left', source: 'pin' });
    expect(JSON.stringify(answer)).toContain('Face the steps.');
  });

  it('is refused, with the loop shown, if hints would go round', async () => {
    const program = 'repeat until goal { move; turn left; move }';
    const next = 'repeat until goal { move; turn left }';
    await expect(hinterWith({ pinnedHints: [{ program, next }] })).rejects.toThrow(
      `go round: “${program}” → “${next}” → “${program}”`,
    );
  });

  it('is refused if it is not one edit', async () => {
    await expect(hinterWith({ pinnedHints: [{ program: '', next: 'move; move' }] })).rejects.toThrow(
      /not one edit/,
    );
  });
});

describe('data', () => {
  const demonstrations = [{ program: TWO_FAULTS, next: [LAST_MENDED] }];

  it('for the task changes the hint', async () => {
    expect(nextOf(await hinterWith({}, { demonstrations }), TWO_FAULTS)).toBe(LAST_MENDED);
  });

  it('inferred from counts does not overrule a clear choice of the teaching style', async () => {
    const program = 'repeat until goal { move; turn left; move }';
    const inferred = [
      { program, next: ['repeat until goal { move; turn left }'], weight: 1000, isInferred: true },
    ];
    expect(nextOf(await hinterWith({}, { demonstrations: inferred }), program, true)).toBe(
      nextOf(plain, program, true),
    );
  });

  it('for a related task carries over', async () => {
    const related = [{ task: exampleFile('blockly-games/04', { blockLimit: undefined }), demonstrations }];
    expect(nextOf(await hinterWith({}, { related }), TWO_FAULTS)).toBe(LAST_MENDED);
  });
});
