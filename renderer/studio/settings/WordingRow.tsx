import type { ReactNode } from 'react';
import { findLeftOut, findProblem, type Phrase } from '../../../shared/lesson/translatable';
import { TextField } from '../ui/fields';

interface Props {
  readonly row: Phrase;
  readonly language: string;
  readonly value: string;
  /** The task on screen has words of its own for it. */
  readonly isOverridden: boolean;
  readonly onChange: (text: string) => void;
}

const LONG_TEXT = 60;

export function WordingRow({ row, language, value, isOverridden, onChange }: Props): ReactNode {
  const { source, shipped, description } = row;
  const problem = findProblem(row, value);
  const leftOut = problem ? [] : findLeftOut(row, value);
  const notes = [
    ...(leftOut.length > 0 ? [`This leaves out ${leftOut.join(' and ')}.`] : []),
    ...(isOverridden ? ['This task has its own words, which come first.'] : []),
  ];
  return (
    <li>
      <div>
        {shipped && (
          <p lang={language} dir="auto">
            {shipped}
          </p>
        )}
        <p className={shipped && 'muted'} dir="auto">
          {source}
        </p>
        <p className="muted small">{description}</p>
      </div>
      <TextField
        label={`Your words for: ${source}`}
        isLabelHidden
        rows={source.length > LONG_TEXT || source.includes('\n') ? 3 : undefined}
        value={value}
        error={problem && `${problem} Learners will not see this.`}
        help={notes.join(' ') || undefined}
        onChange={onChange}
      />
    </li>
  );
}
