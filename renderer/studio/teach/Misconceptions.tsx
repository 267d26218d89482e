import { Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { unlessEmpty } from '../../../shared/collections';
import type { TaskFile } from '../../../shared/task/task-file';
import { editTask } from '../state/lesson';
import { openDialog } from '../state/view';
import { IconButton } from '../ui/Button';
import { Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { MisconceptionDialog } from './MisconceptionDialog';

export function Misconceptions({ file: { misconceptions = [] } }: { file: TaskFile }): ReactNode {
  if (misconceptions.length === 0) return null;
  const remove = (index: number): void =>
    editTask('removing a misconception', {
      misconceptions: unlessEmpty(misconceptions.toSpliced(index, 1)),
    });
  return (
    <Panel
      title="This task’s misconceptions"
      help="A program with the same mistake gets your message. Edit one to see what it catches."
    >
      <ul className="teach-list" data-field="misconceptions">
        {misconceptions.map((known, index) => (
          <li key={index} className="row">
            <div className="grow">
              <b>{known.name}</b>{' '}
              <span className="muted small teach-support">{count(known.programs.length, 'program')}</span>
              <p>{known.message}</p>
            </div>
            <IconButton
              icon={Pencil}
              label={`Edit ${known.name}`}
              onPress={() => openDialog(<MisconceptionDialog initial={known} index={index} />)}
            />
            <IconButton icon={Trash2} label={`Remove ${known.name}`} onPress={() => remove(index)} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
