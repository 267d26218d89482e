import { useState, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/formats/task-file';
import { parseProgram } from '../../../shared/program/parse';
import { editTask } from '../state/lesson';
import { toast } from '../state/messages';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Checkbox, TextField } from '../ui/fields';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Notice } from '../ui/surfaces';

type Misconception = NonNullable<TaskFile['misconceptions']>[number];

interface Props {
  readonly initial: Misconception;
  /** Which of the task's misconceptions to replace. With none, it is a new one. */
  readonly index?: number;
  /** The wrong rule that it comes from. */
  readonly rule?: string;
  readonly onSaved?: () => void;
}

export function MisconceptionDialog({ initial, index, rule, onSaved }: Props): ReactNode {
  const [name, setName] = useState(initial.name);
  const [message, setMessage] = useState(initial.message);
  const [programs, setPrograms] = useState(initial.programs);
  const toggle = (text: string, isChecked: boolean): void =>
    setPrograms(initial.programs.filter((other) => (other === text ? isChecked : programs.includes(other))));
  const save = (): void => {
    const saved = { ...initial, name: name.trim(), message: message.trim(), programs };
    // The first match is the one shown, so the newest goes in front.
    editTask('the misconception', ({ misconceptions = [] }) => ({
      misconceptions: index === undefined ? [saved, ...misconceptions] : misconceptions.with(index, saved),
    }));
    onSaved?.();
    closeDialog();
    toast('good', `“${saved.name}” is kept with the task.`);
  };
  const isDisabled = !name.trim() || !message.trim() || programs.length === 0;
  return (
    <Dialog
      title={index === undefined ? 'Keep as a misconception' : 'Edit the misconception'}
      isWide
      onClose={closeDialog}
      submit={{ label: 'Keep', isDisabled, run: save }}
    >
      {rule && <p className="muted">The wrong rule: {rule}</p>}
      <TextField
        label="Name"
        help="Only you see it."
        value={name}
        onChange={setName}
        autoFocus={!initial.name}
      />
      <TextField
        label="Message to the learner"
        help="It is the first thing that Hint says about these programs."
        rows={2}
        value={message}
        onChange={setMessage}
        autoFocus={Boolean(initial.name)}
      />
      {initial.programs.length === 0 && (
        <Notice tone="caution">
          On this task the rule leads to no program that fails, so there is nothing to match.
        </Notice>
      )}
      <ul className="teach-cards" aria-label="Programs that match">
        {initial.programs.map((text, at) => (
          <li key={text} className="stack tight card">
            <Checkbox isChecked={programs.includes(text)} onChange={(isChecked) => toggle(text, isChecked)}>
              Match program {at + 1}
            </Checkbox>
            <ProgramBlocks program={parseProgram(text)} />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
