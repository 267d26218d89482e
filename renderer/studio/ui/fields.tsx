import { useId, useState, type ReactNode } from 'react';
import { Input, Label, NumberField as AriaNumberField, Text } from 'react-aria-components';
import './controls.css';

interface Captions {
  readonly label: string;
  readonly help?: ReactNode;
  /** Keeps the label for screen readers only. */
  readonly isLabelHidden?: boolean;
}

interface FieldProps<T> extends Captions {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

interface FrameProps extends Captions {
  readonly error?: string;
  readonly children: (links: { id: string; 'aria-describedby'?: string }) => ReactNode;
}

/** A label above a native control, and a note under it. */
function Field({ label, help, error, isLabelHidden, children }: FrameProps): ReactNode {
  const id = useId();
  const note = error ?? help;
  return (
    <div className="field">
      <label htmlFor={id} className={isLabelHidden ? 'unseen' : 'field-label'}>
        {label}
      </label>
      {children({ id, 'aria-describedby': note ? `${id}-note` : undefined })}
      {note && (
        <p id={`${id}-note`} className={error ? 'field-error' : 'field-help'} aria-live="polite">
          {note}
        </p>
      )}
    </div>
  );
}

/** For a control that names itself to screen readers. */
export function Labelled({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <div className="field">
      <span className="field-label" aria-hidden>
        {label}
      </span>
      {children}
    </div>
  );
}

interface TextProps extends FieldProps<string> {
  readonly placeholder?: string;
  /** Makes it a text area. */
  readonly rows?: number;
  readonly error?: string;
  readonly isCode?: boolean;
  readonly autoFocus?: boolean;
}

export function TextField(props: TextProps): ReactNode {
  const { value, onChange, placeholder, rows, error, isCode, autoFocus } = props;
  const Control = rows ? 'textarea' : 'input';
  return (
    <Field {...props}>
      {(links) => (
        <Control
          {...{ ...links, value, placeholder, rows, autoFocus }}
          className={isCode ? 'input input-code' : 'input'}
          spellCheck={false}
          dir={isCode ? undefined : 'auto'}
          aria-invalid={error !== undefined}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </Field>
  );
}

interface NumberProps extends FieldProps<number | undefined> {
  readonly min: number;
  readonly max: number;
  readonly step?: number;
  /** What an empty field means. */
  readonly placeholder?: string;
}

/** A number counts as it is typed, so that what is on screen is what is saved. */
export function NumberField(props: NumberProps): ReactNode {
  const { label, value, onChange, help, isLabelHidden, min, max, step = 1, placeholder } = props;
  // The field rewrites its text when its value changes, so it is given the earlier one during typing.
  const [beforeTyping, setBeforeTyping] = useState<{ value: number | undefined }>();
  const earlier = beforeTyping ? beforeTyping.value : value;
  const take = (typed: number): void => {
    const whenEmpty = placeholder ? undefined : earlier;
    const number = Number.isNaN(typed) ? whenEmpty : Math.min(max, Math.max(min, typed));
    if (number !== value) onChange(number);
  };
  return (
    <AriaNumberField
      className="field"
      value={earlier ?? NaN}
      minValue={min}
      maxValue={max}
      step={step}
      formatOptions={{ maximumFractionDigits: 6, useGrouping: false }}
      isWheelDisabled
      onChange={(number) => {
        take(number);
        setBeforeTyping(undefined);
      }}
      onBlur={() => setBeforeTyping(undefined)}
    >
      <Label className={isLabelHidden ? 'unseen' : 'field-label'}>{label}</Label>
      <Input
        className="input input-number"
        placeholder={placeholder}
        onChange={({ target }) => {
          setBeforeTyping({ value: earlier });
          take(Math.round(parseFloat(target.value) / step) * step);
        }}
      />
      {help && (
        <Text slot="description" className="field-help">
          {help}
        </Text>
      )}
    </AriaNumberField>
  );
}

/** Lets the number field that is being typed in follow its value again, as it must before an undo. */
export function endTyping(): void {
  const field = document.querySelector<HTMLElement>('.input-number:focus');
  field?.blur();
  field?.focus();
}

interface SelectProps<T> extends FieldProps<T> {
  readonly options: readonly { readonly value: T; readonly label: string }[];
}

export function Select<T extends string>(props: SelectProps<T>): ReactNode {
  const { value, onChange, options } = props;
  return (
    <Field {...props}>
      {(links) => (
        <select
          {...links}
          className="input"
          value={value}
          onChange={(event) => onChange(event.target.value as T)}
        >
          {options.map((option) => (
            <option key={option.value} value={option.value}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

interface CheckboxProps {
  readonly isChecked: boolean;
  readonly isDisabled?: boolean;
  readonly onChange: (isChecked: boolean) => void;
  readonly children: ReactNode;
}

export function Checkbox({ isChecked, isDisabled, onChange, children }: CheckboxProps): ReactNode {
  return (
    <label className="checkbox">
      <input
        type="checkbox"
        checked={isChecked}
        disabled={isDisabled}
        onChange={(event) => onChange(event.target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
