import { Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import { cancelTraining, train } from '../intents/train';
import type { OpenTask } from '../state/lesson';
import { canBeTrained, useStatus, useTraining, type Status } from '../state/training';
import { goTo } from '../state/view';
import { Button } from '../ui/Button';
import { Notice, Panel, ProgressBar } from '../ui/surfaces';
import { capitalise, timeLeft } from '../ui/words';
import { Curves } from './Curves';
import './training.css';

const TEXTS: Partial<Record<Status, readonly [title: string, text: string]>> = {
  untrained: [
    'No hints yet',
    'Clew works out hints by practising this task. It needs no learners, and takes only a moment.',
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
        {canBeTrained(status) && (
          <Button icon={Sparkles} onPress={() => train([task])}>
            {status === 'failed' ? 'Try again' : 'Train now'}
          </Button>
        )}
      </div>
    </Panel>
  );
}
