import { X } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { useFindings } from '../checks/use-findings';
import { cancelTraining } from '../intents/train';
import { titleOf, useLesson, type LessonTask } from '../state/lesson';
import { noteFindings, useStatus, useTraining } from '../state/training';
import { IconButton } from '../ui/Button';
import { ProgressBar } from '../ui/surfaces';
import { timeLeft } from '../ui/words';
import { StatusLabel } from '../training/StatusLabel';

/** The queue's progress while there is one, and else the state of the task's hints. */
export function TrainingStrip({ task }: { task: LessonTask }): ReactNode {
  const isReady = useStatus(task) === 'ready';
  return (
    <>
      {task.file && !isReady && <FollowChecks file={task.file} />}
      <Progress task={task} />
    </>
  );
}

/** The strip is on every tab, so the task's status follows its checks wherever it is edited. */
function FollowChecks({ file }: { file: TaskFile }): null {
  const { value, isPending } = useFindings(file);
  useEffect(() => {
    if (value && !isPending) noteFindings(file, value);
  }, [file, value, isPending]);
  return null;
}

function Progress({ task }: { task: LessonTask }): ReactNode {
  const { running, waiting, finished, secondsLeft } = useTraining();
  const status = useStatus(task);
  const taskInTraining = useLesson(({ tasks }) => tasks.find(({ name }) => name === running?.name));
  if (!running) return <StatusLabel status={status} />;
  const total = finished + 1 + waiting.length;
  const what =
    total > 1
      ? `${finished + 1} of ${total}`
      : taskInTraining && taskInTraining !== task
        ? `“${titleOf(taskInTraining)}”`
        : '';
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
