import { useState, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/formats/task-file';
import { printProgram } from '../../../shared/program/print';
import type { Path, Program } from '../../../shared/program/program';
import { BlockEditor } from '../../blocks/BlockEditor';
import { editTask } from '../state/lesson';
import type { Attempt } from '../state/parsed';
import type { Slot } from '../state/view';
import { TextField } from '../ui/fields';
import { layOut, nameOf, textAt, withText } from './slots';

interface Props {
  readonly file: TaskFile;
  readonly slot: Slot;
  readonly mode: 'blocks' | 'text';
  readonly parsed: Attempt<Program>;
  readonly highlighted?: readonly Path[];
  readonly running?: Path;
  readonly help: string;
}

export function ProgramEditor({ file, slot, mode, parsed, highlighted, running, help }: Props): ReactNode {
  const [typed, setTyped] = useState<string>();
  const [hasLoose, setHasLoose] = useState(false);
  const name = nameOf(slot);
  const stored = textAt(file, slot);
  const canLock = slot.field === 'start';
  const store = (text: string, gesture?: string): void =>
    editTask(name.toLowerCase(), (now) => withText(now, slot, text), gesture);

  if (mode === 'text' || !parsed.value) {
    // Text is saved as typed, mistakes and all. Only what Clew wrote on one line is laid out.
    const isClews = parsed.value && stored !== typed && stored === printProgram(parsed.value, true);
    return (
      <div className="program-text">
        <TextField
          label={`${name} as text`}
          isLabelHidden
          isCode
          rows={8}
          placeholder={'move\nturn left\nrepeat 3 {\n  move\n}'}
          value={isClews ? layOut(parsed.value) : stored}
          error={parsed.error}
          help={help}
          onChange={(text) => {
            setTyped(text);
            store(text, name);
          }}
        />
      </div>
    );
  }
  const shown = parsed.value;
  return (
    <>
      <div className="program-blocks">
        <BlockEditor
          label={name}
          options={{ toolbox: file.toolbox, messages: file.messages, canLock }}
          program={shown}
          {...{ highlighted, running }}
          onChange={({ program, loose }) => {
            setHasLoose(loose.length > 0);
            if (printProgram(program, canLock) !== printProgram(shown, canLock))
              store(printProgram(program, canLock));
          }}
        />
      </div>
      <p className="muted small canvas-help">
        {hasLoose
          ? 'Blocks that are not joined to “when run” are not part of the program, and are not saved.'
          : help}
      </p>
    </>
  );
}
