import type { ReactNode } from 'react';
import { predictionOf } from '../../../shared/generate/exercises/prediction';
import type { ExerciseKind } from '../../../shared/task/exercise';
import type { TaskFile } from '../../../shared/task/task-file';
import { describeCell } from '../../../shared/world/terrain';
import { editTask } from '../state/lesson';
import { parsedTask } from '../state/parsed';
import { Select } from '../ui/fields';

const KINDS: readonly { value: ExerciseKind | ''; label: string }[] = [
  { value: '', label: 'Write a program' },
  { value: 'find-bug', label: 'Find the bug in the start code' },
  { value: 'fill-gap', label: 'Fill the gap in the start code' },
  { value: 'order-blocks', label: 'Put the start code in order' },
  { value: 'predict', label: 'Predict where the start code ends' },
];

export function ExerciseKindField({ file }: { file: TaskFile }): ReactNode {
  const task = parsedTask(file).value;
  const end = task && predictionOf(task)?.run.end;
  return (
    <section className="panel" aria-label="Kind of exercise">
      <Select
        label="Learners are asked to"
        value={file.exercise ?? ''}
        options={KINDS}
        help={end && `It ends at ${describeCell(end)}. The answers follow your changes.`}
        onChange={(kind) => editTask('kind of exercise', { exercise: kind || undefined })}
      />
    </section>
  );
}
