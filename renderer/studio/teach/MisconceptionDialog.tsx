import { useState, type ReactNode } from 'react';
import { parseProgram } from '../../../shared/language/parse';
import { toast } from '../state/messages';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Checkbox, TextField } from '../ui/fields';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Notice } from '../ui/surfaces';
import { keepMisconception, type Keeping, type Misconception } from './keep-misconception';

interface Props extends Keeping {
  readonly initial: Misconception;
  /** The wrong rule that it comes from. */
  readonly rule?: string;
}

export function MisconceptionDialog({ initial, index, rule, taught }: Props): ReactNode {
  const [name, setName] = useState(initial.name);
  const [message, setMessage] = useState(initial.message);
  const [programs, setPrograms] = useState(initial.programs);
  const toggle = (text: string, isChecked: boolean): void =>
    setPrograms(initial.programs.filter((other) => (other === text ? isChecked : programs.includes(other))));
  const save = (): void => {
    const saved = { ...initial, name: name.trim(), message: message.trim(), programs };
    keepMisconception(saved, { index, taught });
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
