import { beforeAll, describe, expect, it } from 'vitest';
import { refusePins } from '../../shared/hints/refuse-pins';
import type { TaskFile } from '../../shared/task/task-file';
import { createHinter, type Hinter } from '../../shared/hints/hinter';
import { parseProgram } from '../../shared/language/parse';
import { nextOf, trained, unpractised } from '../support/bundles';
import { exampleFile } from '../support/tasks';

const ZIGZAG = 'hour-of-code/12';
const TWO_FAULTS = 'repeat until goal { move; turn right; move; turn right; move }';
const FIRST_MENDED = 'repeat until goal { move; turn left; move; turn right; move }';
const LAST_MENDED = 'repeat until goal { move; turn right; move; turn right }';

const hinterWith = async (changes: Partial<TaskFile>) => createHinter(await trained(ZIGZAG, changes));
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
    const passes = (hinter: Hinter) => hinter.chain([]).some(({ step }) => step.to === milestone);
    expect([passes(plain), passes(await hinterWith({ milestones: [milestone] }))]).toEqual([false, true]);
  });
});

describe('a pinned hint', () => {
  const shipWith = async (pin) => refusePins(await unpractised(exampleFile(ZIGZAG, { pinnedHints: [pin] })));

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
    await expect(shipWith({ program, next })).rejects.toThrow(
      `go round: “${program}” → “${next}” → “${program}”`,
    );
  });

  it('is refused if it is not one edit', async () => {
    await expect(shipWith({ program: '', next: 'move; move' })).rejects.toThrow(/not one edit/);
  });
});
