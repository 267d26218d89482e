import { useState, type ReactNode } from 'react';
import { parseProgram } from '../../../shared/language/parse';
import { currentTask } from '../state/lesson';
import { toast } from '../state/messages';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Select, TextField } from '../ui/fields';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Notice } from '../ui/surfaces';
import { withTick } from '../ui/ticks';
import { OtherMatches } from './OtherMatches';
import { keepMisconception, type KeepOptions, type Misconception } from './keep-misconception';

interface Props extends KeepOptions {
  readonly initial: Misconception;
  /** The wrong rule that it comes from. */
  readonly rule?: string;
}

const REACHES = [
  { value: 'lesson', label: 'The same mistake, anywhere in the lesson' },
  { value: 'task', label: 'The same mistake, in this task' },
  { value: 'programs', label: 'Only these very programs' },
] as const;

export function MisconceptionDialog({ initial, index, rule, taught }: Props): ReactNode {
  const [name, setName] = useState(initial.name);
  const [message, setMessage] = useState(initial.message);
  const [programs, setPrograms] = useState(initial.programs);
  const [reach, setReach] = useState(initial.reach);
  const [open] = useState(currentTask);
  const edited = {
    ...initial,
    name: name.trim(),
    message: message.trim(),
    programs,
    ...(reach && { reach }),
  };
  const toggle = (text: string, isChecked: boolean): void =>
    setPrograms(withTick(initial.programs, programs, text, isChecked));
  const save = (): void => {
    keepMisconception(edited, { index, taught });
    closeDialog();
    toast('good', `“${edited.name}” is kept with the task.`);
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
        help="It is the first thing that Hint says about this mistake. If it says “turn left”, the mirror image of the mistake does not get it."
        rows={2}
        value={message}
        onChange={setMessage}
        autoFocus={Boolean(initial.name)}
      />
      <Select label="It matches" value={reach ?? 'lesson'} options={REACHES} onChange={setReach} />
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
      {open?.file && reach !== 'programs' && programs.length > 0 && (
        <OtherMatches open={open} misconception={edited} />
      )}
    </Dialog>
  );
}
