import { ArrowDown, Lightbulb, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Hinter } from '../../../shared/hints/hinter';
import { isSameProgram, type Program } from '../../../shared/program/program';
import { BlockEditor } from '../../blocks/BlockEditor';
import { withLocksOf } from '../../blocks/locks';
import type { Draft } from '../../blocks/workspace';
import { MazeView } from '../../maze/MazeView';
import { pinHint } from '../intents/pin-hint';
import { closeDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Notice } from '../ui/surfaces';
import { judgeCorrection } from './judge-correction';
import './review.css';
import { endOfRun } from './run-end';

interface Props {
  readonly hinter: Hinter;
  readonly program: Program;
  /** A next program to begin with. */
  readonly suggested?: Program;
}

/** The author makes the edit that they would have hinted. */
export function CorrectDialog({ hinter, program, suggested }: Props): ReactNode {
  const { task } = hinter;
  const first = useMemo(
    (): Draft => ({ program: withLocksOf(task.start, program), loose: [] }),
    [task, program],
  );
  const [draft, setDraft] = useState<Draft>(
    suggested ? { program: withLocksOf(task.start, suggested), loose: [] } : first,
  );
  const [message, setMessage] = useState(
    task.pins.findLast((pin) => isSameProgram(pin.program, program))?.message ?? '',
  );
  const next = draft.program;
  const judgement = useMemo(() => judgeCorrection(hinter, program, next), [hinter, program, next]);
  const run = (): void => {
    pinHint({ program, next, message: message.trim() || undefined });
    closeDialog();
  };

  return (
    <Dialog
      title="Show the better edit"
      isWide
      onClose={closeDialog}
      submit={{ label: 'Pin this hint', isDisabled: judgement.status !== 'sound', run }}
    >
      <div className="correction">
        {/* In the blocks, Escape ends a move. It must not close the dialog too. */}
        <div
          className="correction-blocks"
          onKeyDown={(event) => event.key === 'Escape' && event.stopPropagation()}
        >
          <BlockEditor
            label="The learner’s program"
            options={{ toolbox: task.toolbox, messages: task.messages }}
            {...draft}
            onChange={setDraft}
          />
        </div>
        <div className="stack scroll">
          <MazeView
            maze={task.maze}
            scene={endOfRun(task, program)}
            label="Where the learner’s program ends"
          />
          <div aria-live="polite">
            {judgement.status === 'unchanged' ? (
              <Notice>Make the one edit that you would ask this learner to make next.</Notice>
            ) : (
              <Notice
                tone={judgement.status === 'sound' ? 'good' : 'caution'}
                icon={judgement.status === 'sound' ? Lightbulb : undefined}
              >
                {judgement.text}
                {judgement.status === 'refused' && judgement.loop && (
                  <ol className="pin-loop" aria-label="The circle">
                    {judgement.loop.map((step, index) => (
                      <li key={index}>
                        {index > 0 && <ArrowDown />}
                        <ProgramBlocks program={step} messages={task.messages} />
                      </li>
                    ))}
                  </ol>
                )}
              </Notice>
            )}
          </div>
          <TextField
            label="In your own words (optional)"
            rows={2}
            placeholder={judgement.status === 'sound' ? judgement.text : undefined}
            value={message}
            onChange={setMessage}
          />
          <Button icon={RotateCcw} isDisabled={draft === first} onPress={() => setDraft(first)}>
            Back to the learner’s program
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
