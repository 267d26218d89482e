import { FlaskConical, Play, Square, Users } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { MOST_LEARNERS, SIMULATED_NOTICE, type ClassReport } from '../../../shared/playtest/report';
import { train } from '../intents/train';
import { useLesson, type OpenTask } from '../state/lesson';
import { useStatus, useTraining } from '../state/training';
import { Button } from '../ui/Button';
import { Checkbox, NumberField } from '../ui/fields';
import { EmptyState, Notice, ProgressBar } from '../ui/surfaces';
import { Causes } from './Causes';
import { HeatMap } from './HeatMap';
import { LessonDifficulty } from './LessonDifficulty';
import './playtest.css';
import {
  basisOf,
  keyOf,
  playtestTask,
  resultOf,
  stopPlaytest,
  usePlaytests,
  warmUpPlaytest,
  type Settings,
} from './playtests';
import { SolveChart } from './SolveChart';
import { WrongPrograms } from './WrongPrograms';

const LARGEST_SEED = 999_999_999;

export function PlaytestView({ task }: { task: OpenTask }): ReactNode {
  useEffect(() => warmUpPlaytest(task.name), [task.name]);
  const last = usePlaytests(({ results }) => results[keyOf(task)]);
  const result = last && resultOf(task, usePlaytests.getState());
  // Whether a result is out of date depends on these too.
  usePlaytests(({ settings }) => settings);
  useTraining(({ policies }) => policies);
  useLesson(({ manifest }) => manifest.taught);
  const isOutOfDate = last !== undefined && last.basis !== basisOf(task);
  return (
    <div className="page stack playtest">
      <Controls task={task} />
      {isOutOfDate && (
        <Notice tone="caution">
          The task, its hints, the teaching or a setting has changed since this class ran. Run it again.
        </Notice>
      )}
      {result?.error && <Notice tone="bad">{result.error}</Notice>}
      {result?.report ? (
        <Results task={task} report={result.report} />
      ) : (
        <EmptyState icon={Users} title="See where learners may go wrong, before they do">
          A class of partly taught learners, with common misconceptions and slips, writes programs for this
          task, runs them and tries again.
        </EmptyState>
      )}
      <LessonDifficulty current={task} />
    </div>
  );
}

function Controls({ task }: { task: OpenTask }): ReactNode {
  const settings = usePlaytests((state) => state.settings);
  const running = usePlaytests((state) => state.running);
  const change = (changes: Partial<Settings>): void =>
    usePlaytests.setState({ settings: { ...settings, ...changes } });
  return (
    <div className="row wrap playtest-controls">
      <Button
        variant="primary"
        icon={running ? Square : Play}
        onPress={running ? stopPlaytest : () => playtestTask(task)}
      >
        {running ? 'Stop' : 'Run the class'}
      </Button>
      <NumberField
        label="Learners"
        placeholder="Auto"
        min={1}
        max={MOST_LEARNERS}
        value={settings.learners}
        onChange={(learners) => change({ learners })}
      />
      <NumberField
        label="Class number"
        min={0}
        max={LARGEST_SEED}
        value={settings.seed}
        onChange={(seed = 1) => change({ seed })}
      />
      <Checkbox isChecked={settings.reflection} onChange={(reflection) => change({ reflection })}>
        They think before they act
      </Checkbox>
      <div className="grow">
        {running ? (
          <div className="stack tight">
            <span className="muted small clip">The simulated class is trying {running.title}</span>
            <ProgressBar label="The simulated class" fraction={running.fraction} />
          </div>
        ) : (
          <Notice icon={FlaskConical}>{SIMULATED_NOTICE}</Notice>
        )}
      </div>
    </div>
  );
}

function Results({ task, report }: { task: OpenTask; report: ClassReport }): ReactNode {
  const status = useStatus(task);
  const isTrainable = status === 'untrained' || status === 'stale';
  return (
    <>
      {!report.withHints && status !== 'ready' && (
        <Notice
          tone="neutral"
          actions={isTrainable && <Button onPress={() => train([task])}>Train the hints</Button>}
        >
          This class had no hints, because the task’s hints were not trained yet.
        </Notice>
      )}
      <div className="playtest-charts">
        <SolveChart report={report} />
        <HeatMap key={task.name} file={task.file} report={report} />
        <Causes report={report} />
      </div>
      <WrongPrograms task={task} report={report} />
    </>
  );
}
