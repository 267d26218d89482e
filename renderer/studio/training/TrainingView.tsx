import { BookOpen, Sparkles } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Bundle } from '../../../shared/bundle/bundle';
import { exportTasks } from '../intents/export-tasks';
import { trainLesson } from '../intents/train';
import { GrammarDialog } from '../preview/GrammarDialog';
import { HintSettings } from '../settings/HintSettings';
import { StatusLabel } from './StatusLabel';
import { useLesson, type OpenTask } from '../state/lesson';
import { showFailure } from '../state/messages';
import { statusOf, useStatus, useTraining } from '../state/training';
import { useFreshBundle } from '../state/use-bundle';
import { openDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Panel } from '../ui/surfaces';
import { count, percent } from '../ui/words';
import { Curves } from './Curves';
import { Gain } from './Gain';
import { TrainingCard } from './TrainingCard';

export function TrainingView({ task }: { task: OpenTask }): ReactNode {
  const bundle = useFreshBundle(task);
  const status = useStatus(task);
  return (
    <div className="page training-view">
      <div className="stack">
        {bundle && status === 'ready' ? <Report task={task} bundle={bundle} /> : <TrainingCard task={task} />}
        <LessonPanel />
      </div>
      <HintSettings task={task} />
    </div>
  );
}

function Report({ task, bundle: { report, grammar } }: { task: OpenTask; bundle: Bundle }): ReactNode {
  const { demonstrations, examplesUsed = demonstrations } = report;
  const figures = [
    [report.episodes.toLocaleString('en'), 'practice rounds'],
    [percent(report.solveRate), 'of test programs put right'],
    [percent(report.rejectedShare), 'of edits ruled out as odd'],
    ...(demonstrations > 0 ? [[`${examplesUsed} of ${demonstrations}`, 'examples used']] : []),
  ];
  return (
    <Panel title="Hints ready" help="From any program, they lead to a solution.">
      <dl className="figures">
        {figures.map(([figure, meaning]) => (
          <div key={meaning}>
            <dt className="muted small">{meaning}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {report.gain && report.inputs.reinforce && <Gain gain={report.gain} />}
      <Curves curve={report.curve} />
      <p className="muted small">
        Some rounds start from harder programs than others, so the lines can go up and down.
      </p>
      <div className="row wrap">
        <Button onPress={() => exportTasks([task], 'bundle').catch(showFailure)}>Save bundle…</Button>
        {grammar && (
          <Button icon={BookOpen} onPress={() => openDialog(<GrammarDialog grammar={grammar} />)}>
            Read the grammar
          </Button>
        )}
      </div>
    </Panel>
  );
}

function LessonPanel(): ReactNode {
  const tasks = useLesson((lesson) => lesson.tasks);
  const training = useTraining();
  const statuses = tasks.map((task) => statusOf(task, training));
  return (
    <Panel
      title="The whole lesson"
      help="Once trained, a task trains again by itself when you change it."
      actions={
        <Button icon={Sparkles} onPress={trainLesson}>
          Train all
        </Button>
      }
    >
      <ul className="stack tight">
        {[...new Set(statuses)].sort().map((status) => (
          <li key={status} className="row">
            <StatusLabel status={status} />
            <span className="muted small">
              {count(statuses.filter((other) => other === status).length, 'task')}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
