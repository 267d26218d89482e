import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CurvePoint } from '../../../shared/bundle/training-types';
import { cancelTraining, train } from '../intents/train';
import type { OpenTask } from '../state/lesson';
import { useStatus, useTraining, type Status } from '../state/training';
import { goTo } from '../state/view';
import { Button } from '../ui/Button';
import { LineChart } from '../ui/LineChart';
import { Notice, Panel, ProgressBar } from '../ui/surfaces';
import { capitalise, percent, timeLeft } from '../ui/words';
import './training.css';

const TEXTS: Partial<Record<Status, readonly [title: string, text: string]>> = {
  untrained: [
    'No hints yet',
    'Clew works out hints by practising this task. It needs no learners, and takes a few seconds.',
  ],
  stale: [
    'Hints out of date',
    'The task, its data or Clew itself has changed, so the old hints are not shown or exported.',
  ],
  waiting: ['Waiting to train', 'This task is in the queue. You can go on working.'],
  faulty: [
    'The task has a problem',
    'It cannot be trained until that is mended. The checks say what is wrong.',
  ],
  failed: ['Training failed', 'Your task is not affected.'],
  ready: ['Loading the hints', ''],
};

/** Stands where hints would be, while a task has no fresh ones. */
export function TrainingCard({ task }: { task: OpenTask }): ReactNode {
  const status = useStatus(task);
  const run = useTraining(({ running }) => (running?.name === task.name ? running : undefined));
  const error = useTraining(({ policies }) => policies[task.name]?.error);
  const stop = <Button onPress={() => cancelTraining([task.name])}>Cancel</Button>;
  if (run && status === 'training') {
    const left = run.secondsLeft === undefined ? '' : ` · ${timeLeft(run.secondsLeft)}`;
    return (
      <Panel title="Training" help={capitalise(run.stage) + left}>
        <ProgressBar label="Training this task" fraction={run.fraction} />
        <Curves curve={run.curve} />
        <div className="row">{stop}</div>
      </Panel>
    );
  }
  const [title, text] = TEXTS[status] ?? ['', ''];
  return (
    <Panel title={title}>
      <p className="muted">{text}</p>
      {status === 'failed' && <Notice tone="bad">{error}</Notice>}
      <div className="row">
        {status === 'waiting' && stop}
        {status === 'faulty' && <Button onPress={() => goTo({ tab: 'Design' })}>See the checks</Button>}
        {['untrained', 'stale', 'failed'].includes(status) && (
          <Button icon={Sparkles} onPress={() => train([task])}>
            {status === 'failed' ? 'Try again' : 'Train now'}
          </Button>
        )}
      </div>
    </Panel>
  );
}

export function Curves({ curve }: { curve: readonly CurvePoint[] }): ReactNode {
  return (
    <div className="curves">
      <LineChart
        title="Put right in practice"
        xLabel="practice rounds"
        points={curve.map(({ episodes, solveRate }) => [episodes, solveRate])}
        yRange={[0, 1]}
        format={percent}
      />
      <LineChart
        title="Reward for good hints"
        xLabel="practice rounds"
        points={curve.map(({ episodes, reward }) => [episodes, reward])}
        format={(reward) => reward.toLocaleString('en', { maximumSignificantDigits: 3 })}
      />
    </div>
  );
}
