import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { runHere, sitDown } from '../support/author';
import { readBundle } from '../../main/files/bundle';
import { call } from '../../renderer/studio/connection';
import { approveHints } from '../../renderer/studio/intents/approve-hint';
import { stopUsing } from '../../renderer/studio/intents/change-learner-data';
import { loadLearnerData } from '../../renderer/studio/intents/load-learner-data';
import { pinHint } from '../../renderer/studio/intents/pin-hint';
import { confirm, drop, listRechecks } from '../../renderer/studio/review/rechecks';
import { judgeCorrection } from '../../renderer/studio/review/judge-correction';
import { saveOrThrow } from '../../renderer/studio/state/autosave';
import { currentTask, editTask, redo, undo, useLesson } from '../../renderer/studio/state/lesson';
import { statusOf } from '../../renderer/studio/state/training';
import { goTo } from '../../renderer/studio/state/view';
import { legalEdits } from '../../shared/edits/legal';
import { createHinter } from '../../shared/hints/hinter';
import { dataEntriesOf } from '../../shared/lesson/data-entries';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { seededRandom } from '../../shared/random';
import { scratchFolder } from '../support/cli';
import {
  flip,
  gridKey,
  inputsKey,
  logsInUse,
  newTask,
  puzzleFields,
  puzzleKey,
  solutionOf,
  type ModelTask,
} from '../support/lesson-model';
import { mirror } from '../support/transforms';
import { eventually, lessonWith, savedTask } from '../support/studio';

/** For a longer run: CLEW_AUTHORS=100 npx vitest run test/studio/random-author.test.ts */
const AUTHORS = Number(process.env.CLEW_AUTHORS ?? 3);
const ACTIONS_EACH = 50;
/** Wrong on every puzzle of the model, and closed under mirroring. */
const MISTAKES = ['', 'move', 'move; move', 'turn left', 'turn right', 'move; turn left', 'move; turn right'];

/** One lesson in the real studio, beside what the author believes about it. */
class Sitting {
  tasks = [newTask('listed', true), newTask('solved by Clew', false)];
  past: ModelTask[][] = [];
  future: ModelTask[][] = [];
  readonly trainedOn = new Set<string>();
  readonly folder = lessonWith(
    Object.fromEntries(
      this.tasks.map((task) => [
        task.name,
        { format: 'clew-task/1', title: task.title, ...puzzleFields(task) },
      ]),
    ),
  );
  /** Only training that the author waits for ever ends, so that a seed always plays out the same way. */
  awaited?: string;
  readonly exported = join(scratchFolder(), 'exported.clewbundle');
  serial = 0;
  desk: Awaited<ReturnType<typeof sitDown>>;

  constructor(readonly random) {}

  pick<T>(items: readonly T[]) {
    return items[this.random.below(items.length)];
  }

  async open() {
    this.desk = await sitDown(this.folder, {
      runJob: async (kind, input, options) => {
        if (kind === 'trainTask' && input.task.title !== this.awaited) await once(options.signal, 'abort');
        options?.signal?.throwIfAborted();
        return runHere(kind, input, options);
      },
      deliver: ({ data }) =>
        writeFile(this.exported, data).then(() => ({ status: 'saved', path: this.exported })),
    });
  }

  inStore({ name }: ModelTask) {
    return useLesson.getState().tasks.find((task) => task.name === name);
  }

  isReady(task: ModelTask) {
    return statusOf(this.inStore(task), this.desk.studio.session.queue.status) === 'ready';
  }

  async hinterOf(task: ModelTask) {
    return this.isReady(task) ? createHinter(await call('loadBundle', { name: task.name })) : undefined;
  }

  /** Trains the task first, as an author must before they can review it. */
  async trained(task: ModelTask) {
    if (!this.isReady(task)) {
      const { queue } = this.desk.studio.session;
      await call('cancelTraining', {});
      await eventually(() => queue.status.running).toBeUndefined();
      this.awaited = task.title;
      await call('train', { names: [task.name] });
      await eventually(() => queue.status.running?.name).not.toBe(task.name);
      this.awaited = undefined;
      expect(this.isReady(task), queue.status.policies[task.name].error).toBe(true);
      this.trainedOn.add(inputsKey(task));
    }
    return this.hinterOf(task);
  }

  /** The action leaves the task ready, and every hint but the one for `program` as it was. */
  async locally(task: ModelTask, program: string | undefined, act: () => void) {
    const others = MISTAKES.filter((other) => other !== program).map(parseProgram);
    const before = await this.hinterOf(task);
    act();
    await saveOrThrow();
    if (!before) return;
    expect(this.isReady(task), 'still ready').toBe(true);
    const after = await this.hinterOf(task);
    expect(others.map((other) => after.hint(other))).toEqual(others.map((other) => before.hint(other)));
  }
}

const without = (hints, program: string) => hints.filter((hint) => hint.program !== program);
const put = (hints, hint) => [...without(hints, hint.program), hint];

function reshape(task: ModelTask, part: keyof ModelTask['shape']) {
  task.shape[part] = !task.shape[part];
  editTask(part, puzzleFields(task));
}

function travel(sitting: Sitting, from: ModelTask[][], to: ModelTask[][]) {
  if (from.length === 0) return;
  to.push(sitting.tasks);
  sitting.tasks = from.pop();
}

function expectPinned(task: ModelTask, pin: ModelTask['pins'][number]) {
  task.pins = put(task.pins, pin);
  task.approvals = task.approvals.filter(
    ({ program, next, on }) => program !== pin.program || (next === pin.next && on === puzzleKey(task)),
  );
}

const ACTIONS: Record<string, (sitting: Sitting, task: ModelTask) => unknown> = {
  edit: (sitting, task) => reshape(task, sitting.pick(['isLong', 'hasNook'])),
  toolbox: (_, task) => reshape(task, 'hasRepeat'),
  mirror(sitting, task) {
    const axis = sitting.pick(['left to right', 'top to bottom'] as const);
    flip(task, axis === 'left to right' ? 'flipsX' : 'flipsY');
    editTask('mirror', (file) => mirror(file, axis));
  },
  rename(sitting, task) {
    task.title = `Title ${++sitting.serial}`;
    return sitting.locally(task, undefined, () => editTask('rename', { title: task.title }));
  },
  async approve(sitting, task) {
    const program = sitting.pick(MISTAKES);
    const { next, source } = (await sitting.trained(task)).hint(parseProgram(program));
    if (source === 'pin') return;
    task.approvals = put(task.approvals, { program, next, on: puzzleKey(task) });
    await sitting.locally(task, program, () => approveHints([{ program, next }]));
  },
  async pin(sitting, task) {
    const hinter = await sitting.trained(task);
    const program = parseProgram(sitting.pick(MISTAKES));
    const { next } = sitting.pick(legalEdits(hinter.task, program));
    if (judgeCorrection(hinter, program, next).status !== 'sound') return;
    const message = `Words ${++sitting.serial}`;
    expectPinned(task, { program: printProgram(program), next: printProgram(next), message });
    await sitting.locally(task, printProgram(program), () => pinHint({ program, next, message }));
  },
  async settle(sitting, task) {
    const hinter = await sitting.trained(task);
    const [doubt] = listRechecks(currentTask().file, hinter);
    if (!doubt) return;
    const { program, next, message } = doubt.entry;
    if (sitting.pick([true, true, false]) && confirm(doubt, hinter) === undefined) {
      if (doubt.kind === 'pin') expectPinned(task, { program, next, message });
      else task.approvals = put(task.approvals, { program, next, on: puzzleKey(task) });
    } else {
      drop(doubt);
      if (doubt.kind === 'pin') task.pins = without(task.pins, program);
      else task.approvals = without(task.approvals, program);
    }
  },
  async 'load a log'(sitting, task) {
    const again = sitting.pick([...logsInUse(task), undefined, undefined]);
    const number = again?.number ?? ++sitting.serial;
    if (!again) task.logs.push({ number, grid: gridKey(task) });
    const rows = [
      { program: 'move', count: number },
      { program: 'turn left', count: 1 },
    ];
    await loadLearnerData([
      new File([rows.map((row) => JSON.stringify(row)).join('\n')], `class ${number}.jsonl`),
    ]);
  },
  'remove a log'(_, task) {
    if (task.logs.shift())
      stopUsing(dataEntriesOf(useLesson.getState().manifest, currentTask().file)[0].path);
  },
  undo(sitting) {
    undo();
    travel(sitting, sitting.past, sitting.future);
  },
  redo(sitting) {
    redo();
    travel(sitting, sitting.future, sitting.past);
  },
  async restart(sitting) {
    const wereReady = sitting.tasks.map((task) => sitting.isReady(task));
    await sitting.desk.leave();
    await sitting.open();
    [sitting.past, sitting.future] = [[], []];
    expect(sitting.tasks.map((task) => sitting.isReady(task))).toEqual(wereReady);
  },
  async export(sitting, task) {
    const hinter = await sitting.hinterOf(task);
    const exporting = call('exportTasks', { names: [task.name], as: 'bundle' });
    if (!hinter) return expect(exporting).rejects.toThrow(/train/i);
    const refusal = await exporting.then(
      () => undefined,
      ({ message }) => message,
    );
    if (refusal) {
      // Only a pin that Review lists may stand in the way.
      expect(
        listRechecks(currentTask().file, hinter).filter((doubt) => doubt.refusal),
        refusal,
      ).not.toEqual([]);
      return;
    }
    const shipped = createHinter(readBundle(sitting.exported));
    expectHintsOf(sitting, task, shipped);
    for (const program of MISTAKES.map(parseProgram))
      expect(shipped.hint(program)).toEqual(hinter.hint(program));
  },
};
const CHOICES = [...Object.keys(ACTIONS), 'approve', 'approve', 'pin', 'undo', 'undo', 'export'];

async function expectNothingLost(sitting: Sitting, task: ModelTask) {
  const { file } = sitting.inStore(task);
  const said = (hints = []) =>
    hints.map(({ program, next, message }) => `${program} → ${next} ${message}`).sort();
  for (const kept of [file, savedTask(sitting.folder, task.name)]) {
    expect(kept).toMatchObject({ title: task.title, ...puzzleFields(task) });
    expect(said(kept.pinnedHints)).toEqual(said(task.pins));
    expect(said(kept.approvedHints)).toEqual(said(task.approvals));
  }
  const entries = dataEntriesOf(sitting.desk.studio.lesson.manifest, file);
  expect(entries).toHaveLength(task.logs.length);
  if (entries.length === 0) return;
  const { attempts } = await call('readLearnerData', { file, entries });
  expect(attempts, 'attempts').toBe(logsInUse(task).reduce((sum, { number }) => sum + number + 1, 0));
}

/** Hints are for the puzzle as it stands, they arrive, and the author's word is given or listed. */
function expectHintsOf(sitting: Sitting, task: ModelTask, hinter) {
  expect(hinter.task.grids[0].rows).toEqual(puzzleFields(task).maze);
  expect(hinter.task.solutions.map((solution) => printProgram(solution))).toContain(solutionOf(task));
  const last = hinter.chain(parseProgram(sitting.pick(MISTAKES))).at(-1);
  expect(hinter.hint(parseProgram(last.step.to))).toEqual({ status: 'solved' });

  const refused = listRechecks(sitting.inStore(task).file, hinter).filter((doubt) => doubt.refusal);
  const standing = task.approvals.filter(({ on }) => on === puzzleKey(task));
  for (const { program, next, message } of [...standing, ...task.pins]) {
    if (refused.some(({ entry }) => entry.program === program && entry.next === next)) continue;
    expect(hinter.hint(parseProgram(program))).toMatchObject({
      next,
      source: 'pin',
      ...(message && { message }),
    });
  }
}

async function expectSound(sitting: Sitting, task: ModelTask) {
  await expectNothingLost(sitting, task);
  const lapsed = task.approvals.filter(({ on }) => on !== puzzleKey(task));
  const programsOf = (hints) => hints.map(({ program }) => program).sort();
  const all = listRechecks(sitting.inStore(task).file).filter(({ kind }) => kind === 'approval');
  expect(programsOf(all.map(({ entry }) => entry)), 'listed approvals').toEqual(programsOf(lapsed));

  const hinter = await sitting.hinterOf(task);
  if (!hinter) return;
  expect([...sitting.trainedOn], 'called ready').toContain(inputsKey(task));
  expectHintsOf(sitting, task, hinter);
}

describe('whatever an author does, nothing is lost, their word holds or is listed, and nothing stale is ready', () => {
  it.each(Array.from({ length: AUTHORS }, (_, index) => index + 1))('seed %i', async (seed) => {
    const sitting = new Sitting(seededRandom(seed));
    await sitting.open();
    const story: string[] = [];
    try {
      while (story.length < ACTIONS_EACH) {
        // Mostly one task, so that features meet; sometimes the other, which must be left alone.
        const [action, task] = [
          sitting.pick(CHOICES),
          sitting.tasks[(seed + sitting.pick([0, 0, 0, 1])) % 2],
        ];
        story.push(`${action} (${task.name})`);
        const [before, lastStep] = [structuredClone(sitting.tasks), useLesson.getState().past.at(-1)];
        goTo({ taskName: task.name });
        await ACTIONS[action](sitting, task);
        if (!['undo', 'redo', 'restart'].includes(action) && useLesson.getState().past.at(-1) !== lastStep) {
          sitting.past.push(before);
          sitting.future = [];
        }
        await saveOrThrow();
        for (const each of sitting.tasks) await expectSound(sitting, each);
      }
    } catch (error) {
      error.message += `\nAfter: ${story.join(', ')}`;
      throw error;
    }
  });
});
