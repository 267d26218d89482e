import { createStore } from 'zustand/vanilla';
import { UNRECORDED_HELP, joinHelp, lesserResult, resultAfter } from '../../../shared/interop/help-used';
import { codeOf } from '../../../shared/interop/progress-keys';
import { formatTimespan } from '../../../shared/interop/scorm';
import { Lms, type LmsApi } from './lms';
import { recordFormat, type LmsRecord } from './lms-record';
import { gradeOf, resultReporter } from './lms-results';
import {
  ONE_PUPIL,
  UNTOUCHED,
  replaceProgress,
  newLogMark,
  resultOf,
  solves,
  type Change,
  type Progress,
  type ProgressStore,
  type StoredTask,
  type TaskProgress,
} from './progress';

/** A commit goes to the LMS's server, so a burst of edits shares one. */
const COMMIT_DELAY = 2000;
const RETRY_DELAY = 10_000;
const NOT_ATTEMPTED = ['not attempted', ''];
const FINISHED = ['completed', 'passed'];

/** What the LMS said when the lesson opened. */
interface Launch extends Omit<LmsRecord, 'tasks' | 'log'> {
  readonly mode: string;
  readonly status: string;
}

/** Nothing goes to the browser's own storage, since the next pupil may use the same computer. */
export function lmsStore(api: LmsApi, tasks: readonly StoredTask[]): ProgressStore {
  const lms = new Lms(api);
  const format = recordFormat(tasks);
  const reportResults = resultReporter(lms, tasks);
  const state = createStore<Progress>(() => ({
    current: 0,
    tasks: tasks.map(() => UNTOUCHED),
    replacements: 0,
    roster: ONE_PUPIL,
  }));
  /** Undefined until the record has been read. Till then nothing is written, lest it replace a better one. */
  let launch: Launch | undefined;
  let log = newLogMark();
  let isInitialized = false;
  let isUntouched = true;
  let hasStatus = false;
  let lastData = '';
  let otherTabs: BroadcastChannel | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function connect(): void {
    isInitialized ||= lms.initialize();
    const values = [
      'core.lesson_mode',
      'core.lesson_status',
      'core.score.raw',
      'core.lesson_location',
      'suspend_data',
    ].map((name) => lms.get(name));
    if (!values.every((value) => value !== undefined)) return;
    const [mode, status, score, place, data] = values;
    // An LMS refuses to start a session that is still open, as after a reload, and yet it answers.
    if (!isInitialized && status === '') return;
    const record = format.read(data);
    const lostScore = data === '' ? Number(score) || 0 : 0;
    launch = { retired: record.retired, mode, status, earlierScore: lostScore || record.earlierScore };
    log = record.log ?? log;
    hasStatus = !NOT_ATTEMPTED.includes(status);
    lastData = data;
    const current = tasks.findIndex(({ code, formerKeys }) =>
      [code, ...formerKeys.map(codeOf)].includes(place),
    );
    if (isUntouched && current >= 0) state.setState({ current });
    mergeIn(lostScore > 0 ? record.tasks.map((work) => ({ ...work, used: UNRECORDED_HELP })) : record.tasks);
    if (isRecording()) listenToOtherTabs();
  }

  const isRecording = (): boolean => launch !== undefined && !['browse', 'review'].includes(launch.mode);

  function mergeIn(theirs: readonly TaskProgress[]): void {
    replaceProgress(
      state,
      state.getState().tasks.map((own, index) => merge(own, theirs[index])),
    );
  }

  /** An LMS gives each tab its own copy of the record, and keeps the one that is written last. */
  function listenToOtherTabs(): void {
    const pupil = lms.get('core.student_id');
    if (!pupil) return;
    otherTabs = new BroadcastChannel(`clew-player/2 ${location.pathname} ${pupil}`);
    otherTabs.onmessage = ({ data: { key, work } }: MessageEvent<{ key: string; work: TaskProgress }>) => {
      const index = tasks.findIndex((task) => task.key === key);
      if (index < 0) return;
      const before = state.getState().tasks;
      const theirs = {
        ...work,
        solved: solves(tasks[index], work.solution),
        attempts: before[index].attempts,
      };
      replaceProgress(state, before.with(index, merge(theirs, before[index])));
      save();
    };
  }

  function write({ status, ...kept }: Launch): boolean {
    const stored = lms.get('suspend_data');
    if (stored === undefined) return false;
    if (stored !== lastData) mergeIn(format.read(stored).tasks);
    const { current, tasks: progress } = state.getState();
    const { score, isComplete } = gradeOf(tasks, progress);
    const wasComplete = kept.earlierScore >= 100 || (kept.earlierScore > 0 && FINISHED.includes(status));
    const data = format.write({ ...kept, log, tasks: progress }, current);
    const isStored = lms.set('suspend_data', data);
    lastData = isStored ? data : stored;
    const results = [
      isStored,
      lms.set('core.lesson_location', tasks[current].code),
      lms.set('core.exit', 'suspend'),
      lms.set('core.score.min', 0),
      lms.set('core.score.max', 100),
      lms.set('core.score.raw', Math.max(kept.earlierScore, score)),
      setStatus(!isComplete && !wasComplete ? 'incomplete' : status === 'passed' ? status : 'completed'),
    ];
    reportResults(progress);
    return results.every(Boolean);
  }

  function setStatus(status: string): boolean {
    const isSet = lms.set('core.lesson_status', status);
    hasStatus ||= isSet;
    return isSet;
  }

  /** Hands everything to the LMS now, tells the pupil how that went, and tries again if it failed. */
  function commit(): void {
    clearTimeout(timer);
    if (!launch) connect();
    let notice: Progress['notice'];
    if (!launch) notice = 'player.lmsUnread';
    else if (isRecording()) {
      const isWritten = write(launch);
      lms.set('core.session_time', formatTimespan(performance.now()));
      if (!lms.commit() || !isWritten) notice = 'player.lmsUnsaved';
    } else {
      notice = launch.mode === 'browse' ? 'player.preview' : 'player.review';
      if (!hasStatus && setStatus('browsed')) lms.commit();
    }
    if (!launch || notice === 'player.lmsUnsaved') timer = setTimeout(commit, RETRY_DELAY);
    state.setState({ notice });
  }

  function save(): void {
    if (!launch || !isRecording()) return;
    if (!write(launch)) state.setState({ notice: 'player.lmsUnsaved' });
    clearTimeout(timer);
    timer = setTimeout(commit, COMMIT_DELAY);
  }

  // A phone may close a hidden page with no further word.
  document.addEventListener('visibilitychange', () => isInitialized && document.hidden && commit());
  addEventListener('pagehide', ({ persisted }) => {
    commit();
    // Back can bring a persisted page to life again, and a finished session cannot be reopened.
    if (persisted) return;
    clearTimeout(timer);
    otherTabs?.close();
    isInitialized = false;
    // Moodle takes a session that finishes with no status for a completed one.
    if (hasStatus) lms.finish();
  });
  addEventListener('pageshow', ({ persisted }) => {
    if (!persisted) return;
    // The LMS's own page may have ended the session meanwhile.
    lms.initialize();
    commit();
  });
  commit();

  return {
    state,
    open(current) {
      isUntouched = false;
      state.setState({ current });
      save();
    },
    change(index: number, change: Change) {
      isUntouched = false;
      const before = state.getState().tasks;
      const work = change(before[index]);
      state.setState({ tasks: before.with(index, work) });
      otherTabs?.postMessage({ key: tasks[index].key, work: { ...work, attempts: [] } });
      // A tab that opens next must find the result, and the help that has been used.
      if (work.solved !== before[index].solved || work.used !== before[index].used) commit();
      else save();
    },
    setLabel: (label) => state.setState({ roster: { labels: [label], playing: 0 } }),
    markLog() {
      log = { ...log, saves: log.saves + 1 };
      commit();
      return log;
    },
  };
}

/** The newer one's blocks, if it has any, a solution if either has one, and the help of both. */
function merge(newer: TaskProgress, older: TaskProgress): TaskProgress {
  const { stacks, start } = newer.stacks.length > 0 ? newer : older;
  const both = { stacks, start, used: joinHelp(newer.used, older.used), attempts: newer.attempts };
  const result = resultOf(newer);
  if (result && !older.solved)
    return { ...newer, ...both, result: lesserResult(result, resultAfter(older.used)) };
  return { ...(older.solved || newer.solution === undefined ? older : newer), ...both };
}
