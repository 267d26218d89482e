import { beforeAll, describe, expect, it } from 'vitest';
import { trainPolicy } from '../../main/training/train';
import { layOut } from '../../renderer/studio/code/slots';
import { leastSureFirst, withHints, withCorrections } from '../../renderer/studio/review/hinted-mistakes';
import { pinOf, toEntry } from '../../renderer/studio/review/corrections';
import { judgeCorrection } from '../../renderer/studio/review/judge-correction';
import type { Bundle } from '../../shared/bundle/bundle';
import { checkPins } from '../../shared/checks/pins';
import { applyEdits } from '../../shared/edits/step';
import { createHinter } from '../../shared/hints/hinter';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { transformTask } from '../../shared/task/transform-task';
import { MIRROR_LEFT_RIGHT } from '../../shared/world/transform-drawing';
import { unpractised } from '../support/bundles';
import { CLASSIC_TASKS, exampleFile, exampleTask } from '../support/tasks';

let bundle: Bundle;
const hinterWith = (pinnedHints = []) => createHinter({ ...bundle, task: { ...bundle.task, pinnedHints } });

beforeAll(async () => {
  const settings = { fewestEpisodes: 0, mostEpisodes: 0 };
  bundle = await trainPolicy({ task: exampleFile('hour-of-code/01'), seed: 1 }, undefined, { settings });
});

describe('the gallery', () => {
  const mistakes = ['move; move', 'move', 'turn left; move; turn right; turn right'].map((program) => ({
    program,
    count: 1,
  }));

  it('leaves out solved programs, and counts the hints to go', () => {
    const [first, second, ...rest] = withHints(hinterWith(), mistakes);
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
    expect(leastSureFirst([plain, long, unsure])).toEqual([unsure, long, plain]);
  });

  it('shows a pin, and its removal, at once', () => {
    const before = withHints(hinterWith(), mistakes);
    const pinned = withCorrections(
      hinterWith([{ program: 'move', next: 'move; move', message: 'Again!' }]),
      before,
    );
    expect(pinned[0].answer.message).toBe('Again!');
    expect(withCorrections(hinterWith(), pinned)).toEqual(before);
  });
});

describe('a correction', () => {
  const judge = (from: string, to: string, pins = []) =>
    judgeCorrection(hinterWith(pins), parseProgram(from), parseProgram(to));

  it('must be a step that the task allows', () => {
    expect(judge('move', 'move')).toEqual({ status: 'unchanged' });
    expect(judge('', 'move; turn left; move').text).toContain('at most 2 new blocks');
    expect(judge('move', 'move; move back').text).toContain('do not allow');
    expect(judge('turn left', 'move back; move').text).toContain('do not allow');
    expect(judge('turn left', '')).toMatchObject({ status: 'sound', text: 'Remove “turn left”.' });
  });

  it('may be several edits of the author’s own, which learners then get as one step', () => {
    const [program, to] = ['turn left; turn left; turn right', 'turn left; turn right; move; move'];
    const entry = toEntry(judge(program, to).pin);
    expect(entry.to).toBe(to);
    const answer = hinterWith([entry]).hint(parseProgram(program));
    expect(answer).toMatchObject({ source: 'pin', next: entry.next, step: { to } });
    expect(printProgram(applyEdits(parseProgram(program), answer.step.edits))).toBe(to);
  });

  it('is refused, with the loop, if hints would go round', () => {
    const { status, loop } = judge('move', '', [{ program: '', next: 'move' }]);
    expect([status, loop.map((program) => printProgram(program))]).toEqual(['refused', ['move', '', 'move']]);
  });
});

describe('a pinned step', () => {
  const faultsOf = (...pinnedHints) =>
    checkPins(exampleTask('hour-of-code/01', { pinnedHints })).map(({ message }) => message);

  it.each([
    ['move; turn left; move', 'more than 2 new blocks'],
    ['move; move back', 'forbids'],
    ['', 'where it began'],
  ])('that ends at “%s” is a fault', (to, fault) =>
    expect(faultsOf({ program: '', next: 'move', to })).toEqual([expect.stringContaining(fault)]),
  );

  it('is mirrored with its task', () => {
    const pinnedHints = [{ program: '', next: 'turn left', to: 'turn left; turn right' }];
    expect(
      transformTask(exampleFile('hour-of-code/01', { pinnedHints }), MIRROR_LEFT_RIGHT).pinnedHints,
    ).toEqual([{ program: '', next: 'turn right', to: 'turn right; turn left' }]);
  });

  it('must not lead round through its end', () => {
    const away = { program: 'move', next: 'move; turn left', to: 'turn left' };
    expect(faultsOf(away)).toEqual([]);
    expect(faultsOf(away, { program: 'turn left', next: '', to: 'move' })).toHaveLength(2);
  });

  it.each(['hour-of-code/12', 'meadow/honey-round'])(
    'keeps every hint of %s just as it was',
    async (name) => {
      const trainedBundle = await unpractised(exampleFile(name));
      const before = createHinter(trainedBundle);
      const programs = typicalWrongPrograms(before.task, 24).map(({ program }) => program);
      const answers = programs.map((program) => before.hint(program));
      const pinnedHints = programs
        .map((program, index) => toEntry(pinOf(program, answers[index])))
        .filter((_, index) => index % 2 === 0);
      const after = createHinter({ ...trainedBundle, task: { ...trainedBundle.task, pinnedHints } });
      expect(checkPins(after.task)).toEqual([]);
      expect(programs.map((program) => after.hint(program))).toEqual(
        answers.map((answer, index) => (index % 2 === 0 ? { ...answer, source: 'pin' } : answer)),
      );
    },
  );
});

it('lays programs out as text that reads back the same, locks included', () => {
  for (const { start, solutions } of CLASSIC_TASKS.map((name) => exampleTask(name))) {
    for (const program of [start, ...solutions]) {
      expect(printProgram(parseProgram(layOut(program)), true)).toBe(printProgram(program, true));
    }
  }
});
