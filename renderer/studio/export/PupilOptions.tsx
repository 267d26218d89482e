import type { ReactNode } from 'react';
import { MOST_TWINS, USUAL_SCORING, type Scoring } from '../../../shared/task/pupil-settings';
import { editManifest, useLesson } from '../state/lesson';
import { Checkbox, NumberField, Select } from '../ui/fields';
import { count } from '../ui/words';

const SCORED: readonly (readonly [keyof Scoring, string])[] = [
  ['hinted', 'After hints'],
  ['doneFor', 'After “Do it for me”'],
  ['missed', 'After a wrong prediction'],
];

interface PupilOptionsProps {
  readonly isScorm: boolean;
  readonly twins: number;
  readonly onTwins: (twins: number) => void;
}

/** The choices for a page or a SCORM package. All but the twins are saved with the lesson. */
export function PupilOptions({ isScorm, twins, onTwins }: PupilOptionsProps): ReactNode {
  const { askForLabel = false, scoring } = useLesson((lesson) => lesson.manifest);
  return (
    <>
      <Select
        label="Extra practice"
        help="A learner who needed the exact edit is offered a twin: a new task like that one."
        value={String(twins)}
        options={Array.from({ length: MOST_TWINS + 1 }, (_, number) => ({
          value: String(number),
          label: number === 0 ? 'No twins' : `${count(number, 'twin')} of each task`,
        }))}
        onChange={(value) => onTwins(Number(value))}
      />
      {isScorm && (
        <fieldset className="row wrap">
          <legend className="muted">What a solved task scores, out of 100</legend>
          {SCORED.map(([name, label]) => (
            <NumberField
              key={name}
              label={label}
              value={scoring?.[name] ?? USUAL_SCORING[name]}
              min={0}
              max={100}
              onChange={(value) => editManifest('scoring', { scoring: { ...scoring, [name]: value } }, name)}
            />
          ))}
        </fieldset>
      )}
      <Checkbox
        isChecked={askForLabel}
        onChange={(isOn) => editManifest('asking for a label', { askForLabel: isOn || undefined })}
      >
        Let learners put a name or code in the log that they save
      </Checkbox>
    </>
  );
}
