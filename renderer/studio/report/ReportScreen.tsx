import { ArrowLeft, ClipboardList, FileUp, LoaderCircle, Printer, Sheet, Trash2 } from 'lucide-react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { Example, LessonReport, Predictions } from '../../../shared/report/report';
import { call } from '../connection';
import { chooseLearnerData } from '../intents/load-learner-data';
import { train } from '../intents/train';
import { reviewProgram } from '../review/reported-program';
import { rescueFocus } from '../ui/focus';
import { saveOrThrow } from '../state/autosave';
import { useLesson } from '../state/lesson';
import { showFailure } from '../state/messages';
import { useTraining } from '../state/training';
import { useJob, type Job } from '../state/use-job';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/Button';
import { EmptyState, Notice } from '../ui/surfaces';
import { count } from '../ui/words';
import { forgetClass, saveReport, saveSheet, useClassLogs } from './class-logs';
import { Report } from './Report';
import './report-screen.css';

const PUPILS_AT_FIRST = 60;

const backToLesson = (): void => useView.setState({ screen: 'lesson' });

export function ReportScreen({ menu }: { menu: ReactNode }): ReactNode {
  const title = useLesson(({ manifest }) => manifest.title);
  const [{ value: report, error, isPending }, simulated] = useReports();
  const size = report?.pupils.length ?? 0;
  const hasFiles = size + (report?.leftOut.length ?? 0) > 0;
  useEffect(rescueFocus, []);
  return (
    <main className="report-screen">
      <div className="row wrap report-bar">
        <Button variant="quiet" icon={ArrowLeft} onPress={backToLesson}>
          Back to the lesson
        </Button>
        <h1 className="grow clip">
          Class report{' '}
          <span className="muted">
            {[title, size > 0 && count(size, 'pupil')].filter(Boolean).join(' · ')}
          </span>
        </h1>
        {isPending && report && <LoaderCircle className="spin" aria-label="Updating" />}
        {hasFiles && (
          <>
            <Button icon={FileUp} onPress={() => chooseLearnerData().catch(showFailure)}>
              Add logs…
            </Button>
            <SaveButton icon={Sheet} isDisabled={size === 0} save={() => saveReport('csv')}>
              Save as CSV
            </SaveButton>
            <SaveButton icon={Printer} isDisabled={size === 0} save={() => saveReport('html')}>
              Save to print
            </SaveButton>
          </>
        )}
        <SaveButton icon={ClipboardList} save={saveSheet}>
          Teacher’s sheet
        </SaveButton>
        {hasFiles && (
          <IconButton
            icon={Trash2}
            label="Remove this class’s logs"
            onPress={() => forgetClass().catch(showFailure)}
          />
        )}
        {menu}
      </div>
      <div className="page stack" tabIndex={0} role="region" aria-label="Class report">
        {error && <Notice tone="bad">{error}</Notice>}
        {!report && !error && <EmptyState icon={LoaderCircle} title="Reading the logs…" />}
        {report && (hasFiles ? <ClassOf {...{ report, simulated }} /> : <NoLogs />)}
      </div>
    </main>
  );
}

/** The report, and what the play-test predicts, which takes longer. */
function useReports(): [Job<LessonReport>, Predictions | undefined] {
  const { folder, manifest, tasks } = useLesson();
  const revision = useClassLogs((logs) => logs.revision);
  const basis = useMemo(
    () => JSON.stringify([folder, manifest.title, manifest.taught, tasks]),
    [folder, manifest.title, manifest.taught, tasks],
  );
  const report = useJob(`report ${revision} ${basis}`, (signal) =>
    saveOrThrow().then(() => call('classReport', {}, { signal })),
  );
  const prediction = useJob(report.value?.pupils.length ? `prediction ${basis}` : undefined, (signal) =>
    saveOrThrow().then(() => call('predictClass', {}, { signal })),
  );
  return [report, prediction.isPending ? undefined : prediction.value];
}

function ClassOf({ report, simulated }: { report: LessonReport; simulated?: Predictions }): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const { pupils, leftOut, notes } = report;
  const more = <Button onPress={() => setShowsAll(true)}>Show all {count(pupils.length, 'pupil')}</Button>;
  const onReview = ({ task, program, pupils: writers }: Example): void => {
    backToLesson();
    const { name } = report.tasks[task];
    reviewProgram(name, program, writers);
    // Review shows a program with its hint.
    if (!useTraining.getState().policies[name]?.bundleVersion)
      train(useLesson.getState().tasks.filter((other) => other.name === name));
  };
  const showWhy = (): void => document.querySelector('.report-left-out')?.scrollIntoView();
  return (
    <>
      {leftOut.length + notes.length > 0 && (
        <Notice tone="caution" actions={pupils.length > 0 && <Button onPress={showWhy}>Show why</Button>}>
          {leftOut.length > 0 ? `Left out: ${count(leftOut.length, 'file')}.` : 'Some work is not counted.'}
        </Notice>
      )}
      <Report
        {...{ report, simulated, onReview }}
        shortened={showsAll ? undefined : { pupils: PUPILS_AT_FIRST, more }}
      />
    </>
  );
}

function NoLogs(): ReactNode {
  const actions = (
    <>
      <Button variant="primary" icon={FileUp} onPress={() => chooseLearnerData().catch(showFailure)}>
        Add logs…
      </Button>
      <Button onPress={() => chooseLearnerData(true).catch(showFailure)}>Add a folder…</Button>
    </>
  );
  return (
    <EmptyState icon={ClipboardList} title="Drop your class’s logs here" actions={actions}>
      Pupils save them with “Save my attempts” in the exported page. Drop the files, a folder or a zip, and
      see whom to help and with what. They stay on this computer.
    </EmptyState>
  );
}

type SaveProps = Parameters<typeof Button>[0] & { readonly save: () => Promise<void> };

function SaveButton({ save, ...button }: SaveProps): ReactNode {
  const [isPending, setPending] = useState(false);
  const run = (): void => {
    setPending(true);
    void save()
      .catch(showFailure)
      .finally(() => setPending(false));
  };
  return <Button {...button} isPending={isPending} onPress={run} />;
}
