import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { cancelTraining } from '../intents/train';
import { titleOf, useLesson, type LessonTask } from '../state/lesson';
import { useStatus, useTraining } from '../state/training';
import { IconButton } from '../ui/Button';
import { ProgressBar } from '../ui/surfaces';
import { timeLeft } from '../ui/words';
import { StatusLabel } from './StatusLabel';

/** The queue's progress while there is one, and else the state of the task's hints. */
export function TrainingStrip({ task }: { task: LessonTask }): ReactNode {
  const { running, waiting, finished, secondsLeft } = useTraining();
  const status = useStatus(task);
  const trainee = useLesson(({ tasks }) => tasks.find(({ name }) => name === running?.name));
  if (!running) return <StatusLabel status={status} />;
  const total = finished + 1 + waiting.length;
  const what =
    total > 1 ? `${finished + 1} of ${total}` : trainee && trainee !== task ? `“${titleOf(trainee)}”` : '';
  return (
    <div className="row small training-strip">
      <span className="clip muted">
        Training {what}
        {secondsLeft !== undefined && ` · ${timeLeft(secondsLeft)}`}
      </span>
      <ProgressBar label="Training" fraction={(finished + running.fraction) / total} />
      <IconButton icon={X} label="Stop training" onPress={() => cancelTraining()} />
    </div>
  );
}
