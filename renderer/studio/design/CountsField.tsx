import { useState, type ReactNode } from 'react';
import { parseCounts, printCounts } from '../../../shared/interop/blockly/counts';
import type { TaskFile } from '../../../shared/task/task-file';
import { editTask } from '../state/lesson';
import { toResult } from '../state/parsed';
import { TextField } from '../ui/fields';

export function CountsField({ file }: { file: TaskFile }): ReactNode {
  // What was typed stands only beside the counts that it left, so an undo or another task shows its own.
  const [typed, setTyped] = useState<{ text: string; left: string }>();
  if (!file.toolbox.includes('repeat') && !file.counts && !/repeat\s*[\d?]/i.test(file.start ?? ''))
    return null;
  const stateOf = (counts: readonly number[] = []): string => `${file.id} ${printCounts(counts)}`;
  const text = typed?.left === stateOf(file.counts) ? typed.text : printCounts(file.counts ?? []);
  return (
    <div data-field="counts">
      <TextField
        label="Counts that repeat offers"
        placeholder="Any, typed in"
        help="A list such as 2-5, 8 makes the count a dropdown. Hints keep to it."
        value={text}
        error={toResult(() => parseCounts(text)).error}
        onChange={(changed) => {
          const { value: counts = file.counts } = toResult(() => parseCounts(changed));
          setTyped({ text: changed, left: stateOf(counts) });
          editTask('counts', { counts: counts?.length ? counts : undefined }, 'counts');
        }}
      />
    </div>
  );
}
