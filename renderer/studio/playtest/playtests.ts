import { create } from 'zustand';
import type { ClassReport } from '../../../shared/learner/class/report';
import { call } from '../connection';
import { saveOrThrow } from '../state/autosave';
import { titleOf, useLesson, type OpenTask } from '../state/lesson';
import { announce, showFailure } from '../state/messages';
import { useTraining } from '../state/training';

export interface Settings {
  readonly seed: number;
  readonly learners?: number;
  readonly reflection: boolean;
}

/** `basis` is all that it was worked out from, so that one can tell when it is out of date. */
export type Playtest = { readonly basis: string } & (
  | { readonly report: ClassReport; readonly error?: undefined }
  | { readonly report?: undefined; readonly error: string }
);

interface Playtests {
  readonly settings: Settings;
  /** By `keyOf` the task. */
  readonly results: Readonly<Record<string, Playtest>>;
  readonly running?: { readonly title: string; readonly fraction: number; readonly stop: AbortController };
}

/** Rates settle with a small class, and a lesson has many tasks. */
const LEARNERS_ACROSS_THE_LESSON = 400;

/** A run goes on, and its results stay, while the author looks at other views. */
export const usePlaytests = create<Playtests>(() => ({
  settings: { seed: 1, reflection: true },
  results: {},
}));

useLesson.subscribe((now, before) => now.folder !== before.folder && stopPlaytest());

export function keyOf({ name }: OpenTask): string {
  return JSON.stringify([useLesson.getState().folder, name]);
}

export function basisOf({ name, file }: OpenTask): string {
  const { settings } = usePlaytests.getState();
  const policy = useTraining.getState().policies[name];
  const hints = policy?.state === 'trained' && policy.bundleVersion;
  const played = { ...file, title: undefined, instructions: undefined, misconceptions: undefined };
  return JSON.stringify([played, hints, settings, useLesson.getState().manifest.taught?.moments]);
}

export function stopPlaytest(): void {
  usePlaytests.getState().running?.stop.abort();
}

export function playtestTask(task: OpenTask): void {
  playtest([task], usePlaytests.getState().settings).catch(showFailure);
}

/** Skips the tasks whose results are up to date. */
export function playtestLesson(tasks: readonly OpenTask[]): void {
  const { settings, results } = usePlaytests.getState();
  const due = tasks.filter((task) => results[keyOf(task)]?.basis !== basisOf(task));
  playtest(due, { ...settings, learners: settings.learners ?? LEARNERS_ACROSS_THE_LESSON }).catch(
    showFailure,
  );
}

async function playtest(tasks: readonly OpenTask[], settings: Settings): Promise<void> {
  const stop = new AbortController();
  try {
    for (const [index, task] of tasks.entries()) {
      const onProgress = (fraction: number): void =>
        usePlaytests.setState({
          running: { title: titleOf(task), fraction: (index + fraction) / tasks.length, stop },
        });
      onProgress(0);
      await saveOrThrow();
      const [key, basis] = [keyOf(task), basisOf(task)];
      const result = await call(
        'simulate',
        { name: task.name, ...settings },
        { signal: stop.signal, onProgress },
      ).then(
        (report): Playtest => ({ basis, report }),
        (error: Error): Playtest => {
          if (error.name !== 'InputError') throw error;
          return { basis, error: error.message };
        },
      );
      usePlaytests.setState(({ results }) => ({ results: { ...results, [key]: result } }));
    }
    announce('The simulated class has finished.');
  } finally {
    usePlaytests.setState({ running: undefined });
  }
}
