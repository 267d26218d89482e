import { useId, type ReactNode } from 'react';
import './controls.css';

export interface Segment<T> {
  readonly value: T;
  readonly label: string;
  readonly icon?: ReactNode;
  readonly tooltip?: string;
  readonly isIconOnly?: boolean;
}

interface Props<T> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly Segment<T>[];
  readonly onChange: (value: T) => void;
  /** Keeps the options' labels for screen readers only. */
  readonly isIconOnly?: boolean;
}

/** One choice among a few, all in view. */
export function Segmented<T extends string>(props: Props<T>): ReactNode {
  const { label, value, options, onChange, isIconOnly } = props;
  const name = useId();
  return (
    <div className="segmented" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} title={option.tooltip ?? (isIconOnly ? option.label : undefined)}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.icon}
          <span className={isIconOnly || option.isIconOnly ? 'unseen' : undefined}>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
