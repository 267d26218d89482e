import { createStore } from 'zustand/vanilla';
import type { LogMark } from '../../../shared/interop/attempt-log';
import type { SentenceKey } from '../../../shared/wording/catalogue';
import { restore, restoreLogMark, restoreRoster, toEntry } from './browser-record';
import { read, remove, write } from './browser-storage';
import {
  replaceProgress,
  newLogMark,
  type Change,
  type Progress,
  type ProgressStore,
  type Roster,
  type StoredTask,
  type TaskProgress,
} from './progress';

const PREFIX = 'clew-player/2 ';
const FIRST_PREFIX = 'clew-player/1 ';
/** One for all lessons, so that a pupil has one number on a computer. */
const ROSTER = 'clew-pupils/1';

/** One pupil's entries for a lesson. Each list has the name to write first, and then others to look under. */
interface Names {
  readonly place: readonly string[];
  readonly work: readonly (readonly string[])[];
  /** The log's mark is kept beside every task, so that it outlasts any one of them. */
  readonly logs: readonly (readonly string[])[];
}

function namesFor(tasks: readonly StoredTask[], pupil: number): Names {
  const prefixes = pupil === 0 ? [PREFIX, FIRST_PREFIX] : [`clew-player/2/${pupil} `];
  const named = (task: StoredTask, kind = ''): string[] =>
    keysOf(task).flatMap((key) => prefixes.map((prefix) => prefix + kind + key));
  return {
    place: named(tasks[0], 'place '),
    work: tasks.map((task) => named(task)),
    logs: tasks.map((task) => named(task, 'log ')),
  };
}

const keysOf = ({ key, formerKeys }: StoredTask): string[] => [key, ...formerKeys];

/**
 * Each task has its own entry, so progress follows it into a reordered or extended lesson. A change is
 * made to what is stored at that moment, so that one tab never undoes another's work.
 */
export function browserStore(tasks: readonly StoredTask[], usualNotice?: SentenceKey): ProgressStore {
  /** By the name of a task's entry, the changes that storage has refused so far. */
  const unsaved = new Map<string, Change[]>();
  /** By pupil, for where storage refuses them. */
  const logMarks = new Map<number, LogMark>();
  const firstRoster = restoreRoster(read([ROSTER]));
  let names = namesFor(tasks, firstRoster.playing);

  const load = (index: number, { work } = names): TaskProgress =>
    (unsaved.get(work[index][0]) ?? []).reduce(
      (now, change) => change(now),
      restore(tasks[index], read(work[index])),
    );
  const loadAll = (of = names): TaskProgress[] => tasks.map((_, index) => load(index, of));
  const loadPlace = (): number => {
    const place = read(names.place);
    return Math.max(
      0,
      tasks.findIndex((task) => keysOf(task).some((key) => key === place)),
    );
  };
  const noticeFor = (isSaved: boolean): SentenceKey | undefined =>
    isSaved ? usualNotice : 'player.notSaved';

  const state = createStore<Progress>(() => ({
    current: loadPlace(),
    tasks: loadAll(),
    replacements: 0,
    notice: noticeFor(write(PREFIX, true) && remove([PREFIX])),
    roster: firstRoster,
  }));

  function follow(roster: Roster): void {
    const { roster: before, replacements } = state.getState();
    if (roster.playing === before.playing) return state.setState({ roster });
    names = namesFor(tasks, roster.playing);
    state.setState({ roster, current: loadPlace(), tasks: loadAll(), replacements: replacements + 1 });
  }

  function setRoster(roster: Roster): void {
    if (roster.labels.length === 1 && roster.labels[0] === '') remove([ROSTER]);
    else write(ROSTER, roster);
    follow(roster);
  }

  function setLabel(label: string): void {
    const { labels, playing } = state.getState().roster;
    setRoster({ labels: labels.with(playing, label), playing });
  }

  function reload(isErased: boolean): void {
    follow(restoreRoster(read([ROSTER])));
    replaceProgress(state, loadAll(), isErased);
  }

  addEventListener('storage', ({ key, newValue }) => {
    if (key === null || key === ROSTER) return reload(key === null);
    const index = names.work.findIndex((own) => own.includes(key));
    if (index < 0) return;
    if (newValue === null) unsaved.delete(names.work[index][0]);
    const { tasks: before, current } = state.getState();
    replaceProgress(state, before.with(index, load(index)), newValue === null && index === current);
  });
  // A page that Back brings out of the browser's cache has missed those events.
  addEventListener('pageshow', ({ persisted }) => persisted && reload(false));

  return {
    state,
    setLabel,
    open(current) {
      write(names.place[0], tasks[current].key);
      state.setState({ current });
    },
    change(changed, change) {
      const [own] = names.work[changed];
      unsaved.set(own, [...(unsaved.get(own) ?? []), change]);
      const progress = [...state.getState().tasks];
      for (const [index, [name]] of names.work.entries()) {
        if (!unsaved.has(name)) continue;
        progress[index] = load(index);
        if (write(name, toEntry(tasks[index], progress[index]))) unsaved.delete(name);
      }
      state.setState({ tasks: progress, notice: noticeFor(unsaved.size === 0) });
    },
    erase() {
      for (const [name] of names.work) unsaved.delete(name);
      logMarks.delete(state.getState().roster.playing);
      const isErased = remove([...names.place, ...names.work.flat(), ...names.logs.flat()]);
      setLabel('');
      state.setState({ current: 0, notice: noticeFor(isErased) });
      replaceProgress(state, loadAll(), true);
    },
    markLog() {
      const { playing } = state.getState().roster;
      const { id, saves } = logMarks.get(playing) ?? restoreLogMark(read(names.logs.flat())) ?? newLogMark();
      const mark = { id, saves: saves + 1 };
      if (names.logs.every(([name]) => write(name, mark))) logMarks.delete(playing);
      else logMarks.set(playing, mark);
      return mark;
    },
    sharing: {
      workOf: (pupil) => loadAll(namesFor(tasks, pupil)),
      switchTo(pupil) {
        const { labels } = state.getState().roster;
        setRoster(
          pupil === undefined
            ? { labels: [...labels, ''], playing: labels.length }
            : { labels, playing: pupil },
        );
      },
    },
  };
}
