import { Lightbulb, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Hinter } from '../../../shared/hints/hinter';
import { isSameProgram, type Program } from '../../../shared/language/program';
import { BlockEditor } from '../../blocks/BlockEditor';
import { withLocksOf } from '../../blocks/locks';
import type { Draft } from '../../blocks/workspace';
import { pinHint } from '../intents/pin-hint';
import { closeDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import { Notice } from '../ui/surfaces';
import { judgeCorrection } from './judge-correction';
import { RefusalNotice } from './RefusalNotice';
import './review.css';
import { RunEnd } from './RunEnd';

interface Props {
  readonly hinter: Hinter;
  readonly program: Program;
}

/** The author makes the edit that they would have hinted. */
export function CorrectDialog({ hinter, program }: Props): ReactNode {
  const { task } = hinter;
  const first = useMemo(
    (): Draft => ({ program: withLocksOf(task.start, program), loose: [] }),
    [task, program],
  );
  const [draft, setDraft] = useState(first);
  const [typed, setTyped] = useState<string>();
  const next = draft.program;
  // Words that were pinned with one edit do not describe another.
  const pinned = task.pins.findLast(
    (pin) => isSameProgram(pin.program, program) && isSameProgram(pin.next, next),
  );
  const message = typed ?? pinned?.message ?? '';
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
            options={{
              world: task.world,
              toolbox: task.toolbox,
              counts: task.counts,
              messages: task.messages,
            }}
            {...draft}
            onChange={setDraft}
          />
        </div>
        <div className="stack scroll">
          <RunEnd {...{ task, program }} label="Where the learner’s program ends" />
          <div aria-live="polite">
            {judgement.status === 'unchanged' ? (
              <Notice>Make the one edit that you would ask this learner to make next.</Notice>
            ) : judgement.status === 'refused' ? (
              <RefusalNotice refusal={judgement} messages={task.messages} />
            ) : (
              <Notice tone="good" icon={Lightbulb}>
                {judgement.text}
              </Notice>
            )}
          </div>
          <TextField
            label="In your own words (optional)"
            rows={2}
            placeholder={judgement.status === 'sound' ? judgement.text : undefined}
            value={message}
            onChange={setTyped}
          />
          <Button icon={RotateCcw} isDisabled={draft === first} onPress={() => setDraft(first)}>
            Back to the learner’s program
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
