import { useState, type ReactNode } from 'react';
import type { HintAnswer } from '../../../shared/hints/answer';
import type { Hinter } from '../../../shared/hints/hinter';
import { parseProgram } from '../../../shared/language/parse';
import type { Program } from '../../../shared/language/program';
import { pinHint } from '../intents/pin-hint';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import { exactWords, pinOf } from './corrections';
import { ProgramChange } from './ProgramChange';

interface Props {
  readonly hinter: Hinter;
  readonly program: Program;
  readonly answer: HintAnswer;
}

export function RewordDialog({ hinter, program, answer }: Props): ReactNode {
  const [message, setMessage] = useState(exactWords(answer));
  const pin = pinOf(program, answer);
  const usual = exactWords(hinter.tryPin(pin) ?? answer);
  const run = (): void => {
    const words = message.trim();
    pinHint({ ...pin, message: words && words !== usual ? words : undefined });
    closeDialog();
  };
  return (
    <Dialog title="Reword this hint" onClose={closeDialog} submit={{ label: 'Pin these words', run }}>
      <ProgramChange
        from={program}
        to={parseProgram(answer.step.to)}
        marks={answer.stages.at(-1)}
        messages={hinter.task.messages}
      />
      <TextField
        label="What the learner reads"
        rows={3}
        autoFocus
        placeholder={usual}
        help="This is for this one program. To reword a kind of hint everywhere, see Language and wording, in the File menu."
        value={message}
        onChange={setMessage}
      />
    </Dialog>
  );
}
