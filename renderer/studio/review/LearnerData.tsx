import { FileUp, LoaderCircle, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { dataEntriesOf, dataName, listedPaths, type DataEntry } from '../../../shared/lesson/data-entries';
import type { EntrySummary } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { confirmGrid, stopUsing } from '../intents/change-learner-data';
import { chooseLearnerData } from '../intents/load-learner-data';
import { saveNow } from '../state/autosave';
import { isOpenTask, useLesson, type OpenTask } from '../state/lesson';
import { showFailure } from '../state/messages';
import { useJob } from '../state/use-job';
import { Button } from '../ui/Button';
import { Disclosure, EmptyState, Notice } from '../ui/surfaces';
import { count } from '../ui/words';
import type { Mistake } from './hinted-mistakes';

interface Props {
  readonly task: OpenTask;
  /** Shows the wrong programs, once they have been read. */
  readonly children: (mistakes: readonly Mistake[]) => ReactNode;
}

const loaders = (
  <>
    <Button icon={FileUp} onPress={() => chooseLearnerData().catch(showFailure)}>
      Load logs…
    </Button>
    <Button onPress={() => chooseLearnerData(true).catch(showFailure)}>Load a folder…</Button>
  </>
);

/** The task's learner data, and the controls that load and remove it. */
export function LearnerData({ task, children }: Props): ReactNode {
  const { file } = task;
  const folder = useLesson((lesson) => lesson.folder);
  const entries = dataEntriesOf(
    useLesson(({ manifest }) => manifest),
    file,
  );
  const source = JSON.stringify([folder, file.id, entries]);
  const puzzle = { ...file, title: '', pinnedHints: [], misconceptions: [], approvedHints: [] };
  const job = useJob(
    entries.length > 0 ? JSON.stringify(['logs', puzzle, source]) : undefined,
    async (signal) => {
      // After an undo, it is the save that brings a log's files back.
      await saveNow();
      return { source, ...(await call('readLearnerData', { file, entries }, { signal })) };
    },
  );
  if (entries.length === 0) {
    return (
      <>
        <LogsOfDeletedTasks />
        <EmptyState icon={Users} title="No learner logs for this task yet" actions={loaders}>
          Learners can save an anonymous log from the exported page. Load those files, or a ProgSnap2 folder,
          or drop them here. Clew also learns from them.
        </EmptyState>
      </>
    );
  }
  const summary = job.value?.source === source ? job.value : undefined;
  const problems = summary?.problems ?? [];
  return (
    <>
      <LogsOfDeletedTasks />
      <div className="card review-logs">
        <Disclosure
          title={summary ? `${count(summary.attempts, 'attempt')} in your logs` : 'Your logs'}
          summary={problems.length > 0 ? `${count(problems.length, 'note')} on what was left out` : undefined}
        >
          {entries.map((entry, index) => (
            <DataRow key={index} {...{ task, entry }} summary={summary?.entries[index]} />
          ))}
          {problems.map((problem) => (
            <p key={problem} className="muted small">
              {problem}
            </p>
          ))}
        </Disclosure>
        {loaders}
      </div>
      {entries.map(
        ({ path }, index) =>
          summary?.entries[index].isSetAside && (
            <Notice
              key={index}
              tone="caution"
              actions={<Button onPress={() => confirmGrid(task, path)}>Use them on this grid</Button>}
            >
              Logs in “{dataName(path)}” were made on another version of this grid, so they are set aside.
              They count again if you change the grid back.
            </Notice>
          ),
      )}
      {job.error && <Notice tone="bad">{job.error}</Notice>}
      {summary?.entries.some(({ isUsed }) => isUsed) && children(summary.wrongPrograms)}
      {!summary && !job.error && <Notice icon={LoaderCircle}>Reading the logs…</Notice>}
    </>
  );
}

function DataRow(props: { task: OpenTask; entry: DataEntry; summary?: EntrySummary }): ReactNode {
  const { task, entry, summary } = props;
  const { manifest, tasks } = useLesson();
  const name = dataName(entry.path);
  const sharing = tasks
    .filter(isOpenTask)
    .filter(({ file }) => dataEntriesOf(manifest, file).some(({ path }) => path === entry.path));
  const isShared = sharing.length > 1;
  return (
    <div className="row">
      <span className="clip">{name}</span>
      <span className="grow muted small">
        {summary &&
          (summary.isSetAside && !summary.isUsed ? 'Set aside' : count(summary.attempts, 'attempt'))}
      </span>
      <Button
        aria-label={`Stop using ${name}`}
        onPress={() => stopUsing(entry.path, isShared ? [task.file.id] : undefined)}
      >
        Stop using
      </Button>
      {isShared && (
        <Button onPress={() => stopUsing(entry.path)}>Remove from all {sharing.length} tasks</Button>
      )}
    </div>
  );
}

/** They stay, so that a restored task has its logs, but never unseen. */
function LogsOfDeletedTasks(): ReactNode {
  const { manifest, tasks } = useLesson();
  if (!tasks.every(isOpenTask)) return null;
  const used = tasks.flatMap(({ file }) => dataEntriesOf(manifest, file)).map(({ path }) => path);
  return [...new Set(listedPaths(manifest))]
    .filter((path) => !used.includes(path))
    .map((path) => (
      <Notice key={path} actions={<Button onPress={() => stopUsing(path)}>Remove them</Button>}>
        The lesson still holds the logs of a deleted task, in “{dataName(path)}”.
      </Notice>
    ));
}
