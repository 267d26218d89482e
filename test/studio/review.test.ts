import { beforeAll, describe, expect, it } from 'vitest';
import { trainPolicy } from '../../main/training/train';
import { layOut } from '../../renderer/studio/code/slots';
import { byDoubt, exhibit, withAuthorsWord } from '../../renderer/studio/review/exhibits';
import { judgeCorrection } from '../../renderer/studio/review/judge-correction';
import type { Bundle } from '../../shared/bundle/bundle';
import { createHinter } from '../../shared/hints/hinter';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { CLASSIC_TASKS, exampleFile, exampleTask } from '../support/tasks';

let bundle: Bundle;
const hinterWith = (pinnedHints = []) => createHinter({ ...bundle, task: { ...bundle.task, pinnedHints } });

beforeAll(async () => {
  const settings = { fewestEpisodes: 0, mostEpisodes: 0 };
  bundle = await trainPolicy({ task: exampleFile('hour-of-code/01'), seed: 1 }, undefined, { settings });
});

describe('the gallery', () => {
  const mistakes = ['move; move', 'move', 'turn left; move'].map((program) => ({ program, count: 1 }));

  it('leaves out solved programs, and counts the hints to go', () => {
    const [first, second, ...rest] = exhibit(hinterWith(), mistakes);
    expect(first).toMatchObject({ program: 'move', chainLength: 1, answer: { next: 'move; move' } });
    expect(second.chainLength).toBeGreaterThan(1);
    expect(rest).toEqual([]);
  });

  it('puts unsure hints and long chains first', () => {
    const [plain, unsure, long] = [
      [0.9, 2],
      [0.3, 2],
      [0.9, 4],
    ].map(([certainty, chainLength]) => ({ answer: { source: 'policy' }, certainty, chainLength }));
    expect(byDoubt([plain, long, unsure])).toEqual([unsure, long, plain]);
  });

  it('shows a pin, and its removal, at once', () => {
    const before = exhibit(hinterWith(), mistakes);
    const pinned = withAuthorsWord(
      hinterWith([{ program: 'move', next: 'move; move', message: 'Again!' }]),
      before,
    );
    expect(pinned[0].answer.message).toBe('Again!');
    expect(withAuthorsWord(hinterWith(), pinned)).toEqual(before);
  });
});

describe('a correction', () => {
  const judge = (from: string, to: string, pins = []) =>
    judgeCorrection(hinterWith(pins), parseProgram(from), parseProgram(to));

  it('must be one edit that the task allows', () => {
    expect(judge('move', 'move')).toEqual({ status: 'unchanged' });
    expect(judge('', 'move; move').text).toContain('more than one edit');
    expect(judge('move', 'move; move back').text).toContain('do not allow');
    expect(judge('turn left', '')).toEqual({ status: 'sound', text: 'Remove “turn left”.' });
  });

  it('is refused, with the loop, if hints would go round', () => {
    const { status, loop } = judge('move', '', [{ program: '', next: 'move' }]);
    expect([status, loop.map((program) => printProgram(program))]).toEqual(['refused', ['move', '', 'move']]);
  });
});

it('lays programs out as text that reads back the same, locks included', () => {
  for (const { start, solutions } of CLASSIC_TASKS.map((name) => exampleTask(name))) {
    for (const program of [start, ...solutions]) {
      expect(printProgram(parseProgram(layOut(program)), true)).toBe(printProgram(program, true));
    }
  }
});
