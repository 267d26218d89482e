import { useState, type ReactNode } from 'react';
import type { DataSurvey } from '../../../shared/lesson/lesson';
import { isOpenTask, titleOf, useLesson } from '../state/lesson';
import { Dialog } from '../ui/Dialog';
import { Select } from '../ui/fields';

const MOST_SHOWN = 300;

type Named = DataSurvey['named'];

interface Props {
  readonly source: string;
  readonly proposed: Named;
  /** With nothing, if the author cancels. */
  readonly onDone: (chosen: Named) => void;
}

/** Lets the author say which of the lesson's tasks each name in some learner data stands for. */
export function WhichTasksDialog({ source, proposed, onDone }: Props): ReactNode {
  const [named, setNamed] = useState(proposed);
  const tasks = useLesson((lesson) => lesson.tasks).filter(isOpenTask);
  const options = [
    { value: '', label: 'Leave it out' },
    ...tasks.map((task) => ({ value: task.file.id, label: titleOf(task) })),
  ];
  return (
    <Dialog
      title="Which task is this data for?"
      onClose={() => onDone([])}
      submit={{ label: 'Load', isDisabled: !named.some(({ taskId }) => taskId), run: () => onDone(named) }}
    >
      <p className="muted">“{source}” has its own names for tasks. Choose the task that each one means.</p>
      {named.slice(0, MOST_SHOWN).map((one, index) => (
        <Select
          key={one.name}
          label={one.title || 'Rows that name no task'}
          value={one.taskId ?? ''}
          options={options}
          onChange={(id) => setNamed(named.with(index, { ...one, taskId: id || undefined }))}
        />
      ))}
      {named.length > MOST_SHOWN && <p className="muted">Only the first {MOST_SHOWN} names are shown.</p>}
    </Dialog>
  );
}
