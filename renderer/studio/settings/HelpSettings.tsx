import type { ReactNode } from 'react';
import { MOST_HINTS, type HintsAllowed } from '../../../shared/task/pupil-settings';
import type { TaskFile } from '../../../shared/task/task-file';
import { editManifest, editTask, useLesson } from '../state/lesson';
import { NumberField, Select } from '../ui/fields';
import { Disclosure } from '../ui/surfaces';
import { count } from '../ui/words';

const AMOUNTS = [
  { value: 'all', label: 'Every stage of every hint' },
  { value: 'no exact edit', label: 'Hints, but no exact edit' },
  { value: 'number', label: 'A number of hints' },
  { value: 'none', label: 'No hints, as in a test' },
] as const;
const INHERITED = { value: 'lesson', label: 'As in the lesson' } as const;
const SUMMARIES = { all: 'Every stage', 'no exact edit': 'No exact edit', none: 'No hints' };
const USUAL_COUNT = 3;

export function HelpSettings({ file }: { file: TaskFile }): ReactNode {
  const inLesson = useLesson(({ manifest }) => manifest.hintsAllowed) ?? 'all';
  const allowed = file.hintsAllowed ?? inLesson;
  return (
    <Disclosure
      title="How much help"
      summary={typeof allowed === 'number' ? count(allowed, 'hint') : SUMMARIES[allowed]}
    >
      <p className="muted">
        The exact edit is a hint’s last stage, with “Do it for me”. Changing this needs no training.
      </p>
      <AmountField
        label="Help in the whole lesson"
        countLabel="Hints for each task"
        value={inLesson}
        onChange={(amount, gesture) =>
          editManifest('how much help', { hintsAllowed: amount === 'all' ? undefined : amount }, gesture)
        }
      />
      <AmountField
        label="Help in this task"
        countLabel="Hints for this task"
        canInherit
        value={file.hintsAllowed}
        onChange={(hintsAllowed, gesture) => editTask('how much help', { hintsAllowed }, gesture)}
      />
    </Disclosure>
  );
}

interface AmountProps {
  readonly label: string;
  readonly countLabel: string;
  readonly canInherit?: boolean;
  readonly value?: HintsAllowed;
  readonly onChange: (value: HintsAllowed | undefined, gesture?: string) => void;
}

function AmountField({ label, countLabel, canInherit, value, onChange }: AmountProps): ReactNode {
  return (
    <div className="row wrap">
      <Select
        label={label}
        value={typeof value === 'number' ? 'number' : (value ?? 'lesson')}
        options={canInherit ? [INHERITED, ...AMOUNTS] : AMOUNTS}
        onChange={(choice) =>
          onChange(choice === 'lesson' ? undefined : choice === 'number' ? USUAL_COUNT : choice)
        }
      />
      {typeof value === 'number' && (
        <NumberField
          label={countLabel}
          value={value}
          min={0}
          max={MOST_HINTS}
          onChange={(number) => onChange(number, countLabel)}
        />
      )}
    </div>
  );
}
