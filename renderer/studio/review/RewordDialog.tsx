import { useState, type ReactNode } from 'react';
import type { HintAnswer } from '../../../shared/hints/answer';
import type { Task } from '../../../shared/task/task';
import { parseProgram } from '../../../shared/language/parse';
import type { Program } from '../../../shared/language/program';
import { describeEdit } from '../../../shared/wording/edit-words';
import { pinHint } from '../intents/pin-hint';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import { ProgramBlocks } from '../ui/ProgramBlocks';

export function RewordDialog({
  task,
  program,
  answer,
}: {
  task: Task;
  program: Program;
  answer: HintAnswer;
}): ReactNode {
  const [message, setMessage] = useState(answer.message);
  const usual = describeEdit(task, program, answer.edit);
  const run = (): void => {
    const words = message.trim();
    pinHint({
      program,
      next: parseProgram(answer.next),
      message: words && words !== usual ? words : undefined,
    });
    closeDialog();
  };
  return (
    <Dialog title="Reword this hint" onClose={closeDialog} submit={{ label: 'Pin these words', run }}>
      <ProgramBlocks program={program} highlighted={answer.stages.at(-1)?.blocks} messages={task.messages} />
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
