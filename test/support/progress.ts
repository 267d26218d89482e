import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { applyingHint, seeingHint, solving } from '../../renderer/player/progress/changes';
import { resultOf, type ProgressStore } from '../../renderer/player/progress/progress';
import type { HintAnswer } from '../../shared/hints/answer';
import { progressKeysOf } from '../../shared/interop/progress-keys';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { ROOT } from './tasks';

export const storedTasks = (files: TaskFile[]) =>
  progressKeysOf(files).map((keys, index) => ({
    ...keys,
    task: toTask(files[index]),
    file: files[index],
  }));

/** Gives the stores that are made next a window of their own. Returns a way to fire its events. */
export function newWindow() {
  const events = new EventTarget();
  vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
  vi.stubGlobal('document', new EventTarget());
  vi.stubGlobal('location', { pathname: '/lesson' });
  onTestFinished(() => void vi.unstubAllGlobals());
  return (type: string, details = {}) => events.dispatchEvent(Object.assign(new Event(type), details));
}

/**
 * One session with an LMS that, like Moodle, works on a copy of `record` and completes a lesson that
 * finishes with no status. The calls named in `failing` fail.
 */
export function lmsSession(record: Record<string, string>, mode = 'normal') {
  const values = { 'core.lesson_status': 'not attempted', ...record };
  const failing = new Set<string>();
  let phase = 'new';
  let error = '0';
  const call =
    (name: string, needs: string, refusal: string, act: (...args: string[]) => unknown) =>
    (...args: string[]) => {
      error = failing.has(name) || phase !== needs ? '101' : '0';
      if (error !== '0') return refusal;
      const result = act(...args.map((arg) => arg.replace(/^cmi\./, '')));
      return typeof result === 'string' ? result : 'true';
    };
  const countOf = (name: string) =>
    String(Object.keys(values).filter((key) => key.replace(/\d+\.id$/, '_count') === name).length);
  const api = {
    LMSInitialize: call('initialize', 'new', 'false', () => void (phase = 'open')),
    LMSGetValue: call('get', 'open', '', (name) =>
      name === 'core.lesson_mode' ? mode : name.endsWith('._count') ? countOf(name) : (values[name] ?? ''),
    ),
    LMSSetValue: call('set', 'open', 'false', (name, value) => void (values[name] = value)),
    LMSCommit: call('commit', 'open', 'false', () => Object.assign(record, values)),
    LMSFinish: call('finish', 'open', 'false', () => {
      if (values['core.lesson_status'] === 'not attempted') values['core.lesson_status'] = 'completed';
      phase = 'finished';
      Object.assign(record, values);
    }),
    LMSGetLastError: () => error,
  };
  return { api, failing, isFinished: () => phase === 'finished' };
}

const RELEASED = join(ROOT, 'test/fixtures/released/player');
export const released = (name: string) => JSON.parse(readFileSync(join(RELEASED, name), 'utf8'));

/** The lesson that the released records belong to, with changes by the name of a task's file. */
export const releasedLesson = (changes: Record<string, Partial<TaskFile>> = {}): TaskFile[] =>
  ['corner', 'no-id', 'cleared', 'unfinished'].map((name) => ({
    ...released(`${name}.clew.json`),
    ...changes[name],
  }));

export const MIRRORED_CORNER: Partial<TaskFile> = {
  maze: ['#####', '#G###', '#..S#', '#####'],
  facing: 'west',
  solutions: ['move; move; turn right; move'],
};

export const build = (store: ProgressStore, index: number, ...stacks: string[]) =>
  store.change(index, (before) => ({ ...before, stacks }));
export function solve(store: ProgressStore, index: number, solution: string) {
  build(store, index, solution);
  store.change(index, solving(solution));
}

const HINT = {
  next: 'move',
  step: { reason: 'count', to: 'move; move' },
  stages: [{ kind: 'what happened' }, { kind: 'where to look' }, { kind: 'exact edit' }],
} as unknown as HintAnswer;
/** Presses Hint so many times. A fourth press is “Do it for me”. */
export function getHelp(store: ProgressStore, index: number, presses: number, program = '') {
  for (let stage = 1; stage <= presses; stage++)
    store.change(index, stage > 3 ? applyingHint(program, HINT) : seeingHint(program, stage, HINT));
}
export const results = (store: ProgressStore) => store.state.getState().tasks.map(resultOf);
export const ticks = (store: ProgressStore) => store.state.getState().tasks.map(({ solved }) => solved);
