import type { PageTask } from '../../shared/formats/page-data';
import { formatTimespan, packSuspendData, unpackSuspendData } from '../../shared/formats/scorm';
import type { ProgressStore } from './progress';

/** The part of SCORM 1.2's API that the player calls. */
interface Lms {
  LMSInitialize(empty: ''): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ''): string;
  LMSFinish(empty: ''): string;
}

/** A commit goes to the LMS's server, so a burst of edits shares one. */
const COMMIT_DELAY = 2000;

/** Looks in the frames around this page, and then around the window that opened it. */
export function findLms(): Lms | undefined {
  return (
    searchUpwards(window) ??
    searchUpwards(window.opener as Window | null) ??
    searchUpwards(window.top?.opener as Window | null)
  );
}

function searchUpwards(frame: (Window & { API?: Lms }) | null): Lms | undefined {
  if (!frame) return undefined;
  try {
    if (frame.API) return frame.API;
  } catch {
    // A frame of another origin cannot be read, but one above it may be.
  }
  return frame.parent === frame ? undefined : searchUpwards(frame.parent);
}

/** Nothing goes to the browser's own storage, since the next pupil may use the same computer. */
export function lmsStore(lms: Lms, tasks: readonly PageTask[]): ProgressStore {
  const codes = tasks.map(({ code }) => code);
  lms.LMSInitialize('');
  const get = (name: string): string => String(lms.LMSGetValue(`cmi.${name}`) ?? '');
  const set = (name: string, value: string | number): boolean =>
    String(lms.LMSSetValue(`cmi.${name}`, String(value))) === 'true';
  const isRecording = !['browse', 'review'].includes(get('core.lesson_mode'));
  const wasFinished = ['completed', 'passed'].includes(get('core.lesson_status'));
  let score = Number(get('core.score.raw')) || 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isCommitted = true;
  const commit = (): void => {
    clearTimeout(timer);
    set('core.session_time', formatTimespan(performance.now()));
    isCommitted = String(lms.LMSCommit('')) === 'true';
  };
  addEventListener(
    'pagehide',
    () => {
      if (isRecording) commit();
      lms.LMSFinish('');
    },
    { once: true },
  );

  return {
    canErase: false,
    load: () => ({
      current: Math.max(0, codes.indexOf(get('core.lesson_location'))),
      tasks: unpackSuspendData(get('suspend_data'), codes).map(({ solved, stacks }) => ({
        solved,
        stacks,
        attempts: [],
      })),
    }),
    save({ current, tasks: progress }) {
      if (!isRecording) return true;
      const solvedShare = progress.filter(({ solved }) => solved).length / progress.length;
      const scoreBefore = score;
      score = Math.max(score, Math.floor(100 * solvedShare));
      const suspended = progress.map((task, index) => ({ ...task, code: codes[index] }));
      const results = [
        set('suspend_data', packSuspendData(suspended, codes[current])),
        set('core.lesson_location', codes[current]),
        set('core.exit', 'suspend'),
        set('core.score.min', 0),
        set('core.score.max', 100),
        set('core.score.raw', score),
        wasFinished || set('core.lesson_status', solvedShare === 1 ? 'completed' : 'incomplete'),
      ];
      clearTimeout(timer);
      if (score > scoreBefore) commit();
      else timer = setTimeout(commit, COMMIT_DELAY);
      return isCommitted && results.every(Boolean);
    },
  };
}
