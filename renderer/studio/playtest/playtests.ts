import { create } from 'zustand';
import { puzzleOf } from '../../../shared/task/approvals';
import type { ClassReport } from '../../../shared/playtest/report';
import { call } from '../connection';
import { saveOrThrow } from '../state/autosave';
import { isOpenTask, titleOf, useLesson, type OpenTask } from '../state/lesson';
import { announce, showFailure } from '../state/messages';
import { useTraining } from '../state/training';

export interface Settings {
  readonly seed: number;
  readonly learners?: number;
  readonly reflection: boolean;
}

/** `basis` is all that it was worked out from, so that one can tell when it is out of date. */
export type Playtest = { readonly basis: string; readonly puzzle?: string } & (
  | { readonly report: ClassReport; readonly error?: undefined }
  | { readonly report?: undefined; readonly error: string }
);

interface Playtests {
  readonly settings: Settings;
  /** By `keyOf` the task. */
  readonly results: Readonly<Record<string, Playtest>>;
  /** The same, for the lesson's table, whose classes are all of one size. */
  readonly compared: Readonly<Record<string, Playtest>>;
  readonly running?: { readonly title: string; readonly fraction: number; readonly stop: AbortController };
}

/** Rates settle with a small class, and a lesson has many tasks. */
const LEARNERS_ACROSS_THE_LESSON = 400;
const LEARNERS_TO_WARM_UP = 40;

/** A run goes on, and its results stay, while the author looks at other views. */
export const usePlaytests = create<Playtests>(() => ({
  settings: { seed: 1, reflection: true },
  results: {},
  compared: {},
}));

useLesson.subscribe((now, before) => now.folder !== before.folder && stopPlaytest());

export function keyOf({ name }: OpenTask): string {
  return JSON.stringify([useLesson.getState().folder, name]);
}

export function basisOf({ name, file }: OpenTask, settings = usePlaytests.getState().settings): string {
  const policy = useTraining.getState().policies[name];
  const hints = policy?.state === 'trained' && policy.bundleVersion;
  const played = {
    ...file,
    title: undefined,
    instructions: undefined,
    tips: undefined,
    misconceptions: undefined,
  };
  return JSON.stringify([played, hints, settings, useLesson.getState().manifest.taught?.moments]);
}

/** The task's last play-test, unless that was of another puzzle, on which its findings would be false. */
export function resultOf(task: OpenTask, { results }: Playtests): Playtest | undefined {
  const result = results[keyOf(task)];
  return result?.puzzle === puzzleOf(task.file) ? result : undefined;
}

export function learnersCompared({ learners }: Settings): number {
  return learners ?? LEARNERS_ACROSS_THE_LESSON;
}

let isWarm = false;

/** A first class is slow while its code is compiled, so a small one runs unseen as soon as the author comes to play-test. */
export function warmUpPlaytest(name: string): void {
  if (isWarm) return;
  isWarm = true;
  // The real class reports whatever is wrong with the task.
  call('simulate', { name, seed: 0, learners: LEARNERS_TO_WARM_UP }).catch(() => {});
}

export function stopPlaytest(): void {
  usePlaytests.getState().running?.stop.abort();
}

export function playtestTask(task: OpenTask): Promise<void> {
  return playtest([task], usePlaytests.getState().settings.learners).catch(showFailure);
}

/** Skips the tasks whose results are up to date. */
export function playtestLesson(tasks: readonly OpenTask[]): Promise<void> {
  const { settings, compared } = usePlaytests.getState();
  const due = tasks.filter((task) => compared[keyOf(task)]?.basis !== basisOf(task));
  return playtest(due, learnersCompared(settings)).catch(showFailure);
}

async function playtest(tasks: readonly OpenTask[], learners: number | undefined): Promise<void> {
  const { settings } = usePlaytests.getState();
  const stop = new AbortController();
  try {
    for (const [index, asked] of tasks.entries()) {
      const onProgress = (fraction: number): void =>
        usePlaytests.setState({
          running: { title: titleOf(asked), fraction: (index + fraction) / tasks.length, stop },
        });
      onProgress(0);
      const task = await asSaved(asked.name);
      if (!task) continue;
      const [key, basis, puzzle] = [keyOf(task), basisOf(task, settings), puzzleOf(task.file)];
      const result = await call(
        'simulate',
        { name: task.name, ...settings, learners },
        { signal: stop.signal, onProgress },
      ).then(
        (report): Playtest => ({ basis, puzzle, report }),
        (error: Error): Playtest => {
          if (error.name !== 'InputError') throw error;
          return { basis, puzzle, error: error.message };
        },
      );
      usePlaytests.setState(({ results, compared }) => {
        // The lesson's small class does not take the place of a full one that still stands.
        const keepsFullClass = learners !== settings.learners && results[key]?.basis === basis;
        return {
          results: keepsFullClass ? results : { ...results, [key]: result },
          compared: learners === learnersCompared(settings) ? { ...compared, [key]: result } : compared,
        };
      });
    }
    announce('The simulated class has finished.');
  } finally {
    usePlaytests.setState({ running: undefined });
  }
}

/** The task that a class would be set now. The author may edit or delete it while other classes run. */
async function asSaved(name: string): Promise<OpenTask | undefined> {
  const { tasks } = useLesson.getState();
  await saveOrThrow();
  if (tasks !== useLesson.getState().tasks) return asSaved(name);
  return tasks.filter(isOpenTask).find((task) => task.name === name);
}
