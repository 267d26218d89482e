import { createStore } from 'zustand/vanilla';
import type { Attempt } from '../../shared/interop/attempt-log';
import type { SentenceKey } from '../../shared/wording/catalogue';
import {
  UNTOUCHED,
  adopt,
  solves,
  type Change,
  type Progress,
  type ProgressStore,
  type StoredTask,
  type TaskProgress,
} from './progress';

const PREFIX = 'clew-player/2 ';
const FIRST_PREFIX = 'clew-player/1 ';

type Entry = Record<string, unknown>;

/**
 * Each task has its own entry, so progress follows it into a reordered or extended lesson. A change is
 * made to what is stored at that moment, so that one tab never undoes another's work.
 */
export function browserStore(tasks: readonly StoredTask[], usualNotice?: SentenceKey): ProgressStore {
  const placeNames = keysOf(tasks[0]).flatMap((key) => namesOf(`place ${key}`));
  const names = tasks.map((task) => keysOf(task).flatMap(namesOf));
  /** By task, the changes that storage has refused so far. */
  const unsaved = new Map<number, Change[]>();
  const load = (index: number): TaskProgress =>
    (unsaved.get(index) ?? []).reduce(
      (now, change) => change(now),
      restore(tasks[index], read(names[index])),
    );
  const loadAll = (): TaskProgress[] => [...tasks.keys()].map(load);
  const noticeFor = (isSaved: boolean): SentenceKey | undefined =>
    isSaved ? usualNotice : 'player.notSaved';

  const place = read(placeNames);
  const state = createStore<Progress>(() => ({
    current: Math.max(
      0,
      tasks.findIndex((task) => keysOf(task).some((key) => key === place)),
    ),
    tasks: loadAll(),
    replacements: 0,
    notice: noticeFor(write(PREFIX, true) && remove([PREFIX])),
  }));

  addEventListener('storage', ({ key, newValue }) => {
    if (key === null) return adopt(state, loadAll(), true);
    const index = names.findIndex((own) => own.includes(key));
    if (index < 0) return;
    if (newValue === null) unsaved.delete(index);
    const { tasks: before, current } = state.getState();
    adopt(state, before.with(index, load(index)), newValue === null && index === current);
  });
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener('pageshow', ({ persisted }) => persisted && adopt(state, loadAll()));

  return {
    state,
    open(current) {
      write(placeNames[0], tasks[current].key);
      state.setState({ current });
    },
    change(changed, change) {
      unsaved.set(changed, [...(unsaved.get(changed) ?? []), change]);
      const progress = [...state.getState().tasks];
      for (const index of unsaved.keys()) {
        const { solution, stacks, start, attempts } = (progress[index] = load(index));
        if (write(names[index][0], { solution, stacks, start, attempts, world: tasks[index].world }))
          unsaved.delete(index);
      }
      state.setState({ tasks: progress, notice: noticeFor(unsaved.size === 0) });
    },
    erase() {
      unsaved.clear();
      state.setState({ current: 0, notice: noticeFor(remove([...placeNames, ...names.flat()])) });
      adopt(state, loadAll(), true);
    },
  };
}

const keysOf = ({ key, formerKeys }: StoredTask): string[] => [key, ...formerKeys];
const namesOf = (key: string): string[] => [PREFIX + key, FIRST_PREFIX + key];

function restore({ task, world }: StoredTask, stored: unknown): TaskProgress {
  const entry = (stored ?? {}) as Entry;
  if (!Array.isArray(entry.stacks) || !Array.isArray(entry.attempts)) return UNTOUCHED;
  const stacks = entry.stacks.map(String);
  const attempts = entry.attempts.filter(
    (attempt: Entry | null) => textOf(attempt?.program) !== undefined,
  ) as Attempt[];
  // The first version kept only the fact that a task was solved. The program is among the runs.
  const wins = attempts.flatMap((attempt) =>
    attempt.kind === 'run' && attempt.solved ? attempt.program : [],
  );
  const candidates = entry.solved === true ? [...stacks.slice(0, 1), ...wins] : [textOf(entry.solution)];
  const proof = candidates.findLast((program) => solves(task, program));
  return {
    solved: proof !== undefined,
    solution: proof ?? candidates.at(-1),
    stacks,
    start: textOf(entry.start),
    // Attempts made in another world would mislead whoever reads the log.
    attempts: (entry.world ?? entry.maze) === world ? attempts : [],
  };
}

const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** The first of these entries that exists. Storage may be forbidden, or hold something else. */
function read(names: readonly string[]): unknown {
  try {
    return JSON.parse(names.map((name) => localStorage.getItem(name)).find(Boolean) ?? 'null');
  } catch {
    return null;
  }
}

const write = (name: string, value: unknown): boolean =>
  succeeds(() => localStorage.setItem(name, JSON.stringify(value)));
const remove = (names: readonly string[]): boolean =>
  succeeds(() => names.forEach((name) => localStorage.removeItem(name)));

function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
