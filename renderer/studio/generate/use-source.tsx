import { useMemo, useState, type ReactNode } from 'react';
import { sourceFromSolution } from '../../../shared/generate/source';
import type { TaskFile } from '../../../shared/task/task-file';
import { WORLDS } from '../../../shared/worlds';
import { toResult } from '../state/parsed';
import { worldOf } from '../world';
import { Labelled, Select, TextField } from '../ui/fields';
import { Segmented } from '../ui/Segmented';
import { ExampleSolutions } from './ExampleSolutions';

interface Source {
  /** Missing until what is typed makes sense. */
  readonly file?: TaskFile;
  readonly isTyped: boolean;
  /** The choice between the task and a typed solution, if there is a task. */
  readonly choice: ReactNode;
  readonly fields: ReactNode;
}

const ORIGINS = [
  { value: 'task', label: 'This task' },
  { value: 'typed', label: 'A solution' },
] as const;

/** What new tasks are made from: a task, or a solution that the author types. */
export function useSource(task: TaskFile | undefined, help: string): Source {
  const [origin, setOrigin] = useState<'task' | 'typed'>(task ? 'task' : 'typed');
  const [text, setText] = useState(task?.solutions?.[0] ?? '');
  const [world, setWorld] = useState(task ? worldOf(task).name : '');
  const typed = useMemo(
    () => (text.trim() ? toResult(() => sourceFromSolution(text, { world: world || undefined })) : undefined),
    [text, world],
  );
  const isTyped = origin === 'typed';
  const guess = typed?.value && !world ? `${worldOf(typed.value).title}, from the blocks` : 'From the blocks';
  const choose = (example: string, worldName: string): void => {
    setText(example);
    setWorld(worldName);
  };
  const fields = (
    <div className="source-fields">
      <TextField
        label="Solution"
        isCode
        rows={2}
        autoFocus
        help={help}
        error={typed?.error}
        value={text}
        onChange={setText}
      />
      <Select
        label="World"
        value={world}
        options={[
          { value: '', label: guess },
          ...WORLDS.map(({ name, title }) => ({ value: name, label: title })),
        ]}
        onChange={setWorld}
      />
    </div>
  );
  return {
    file: isTyped ? typed?.value : task,
    isTyped,
    choice: task && (
      <Labelled label="From">
        <Segmented label="From" value={origin} options={ORIGINS} onChange={setOrigin} />
      </Labelled>
    ),
    fields: isTyped && (
      <>
        {fields}
        {!typed?.value && <ExampleSolutions worldName={world} onChoose={choose} />}
      </>
    ),
  };
}
