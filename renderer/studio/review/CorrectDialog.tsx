import { Lightbulb, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Hinter } from '../../../shared/hints/hinter';
import { isSameProgram, type Program } from '../../../shared/language/program';
import type { Pin } from '../../../shared/task/task';
import { BlockEditor } from '../../blocks/BlockEditor';
import { withLocksOf } from '../../blocks/locks';
import type { Draft } from '../../blocks/workspace';
import { pinHint } from '../intents/pin-hint';
import { closeDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { TextField } from '../ui/fields';
import { Notice } from '../ui/surfaces';
import { exactWords } from './corrections';
import { judgeCorrection } from './judge-correction';
import { RefusalNotice } from './RefusalNotice';
import './review.css';
import { RunEnd } from './RunEnd';
import { stepChoices } from './step-choices';

interface Props {
  readonly hinter: Hinter;
  readonly program: Program;
  /** A step to start from. */
  readonly chosen?: Pin;
}

const MOST_CHOICES = 6;

/** The author chooses another of Clew's steps, or makes the step that they would have hinted. */
export function CorrectDialog({ hinter, program, chosen }: Props): ReactNode {
  const { task } = hinter;
  const first = useMemo(
    (): Draft => ({ program: withLocksOf(task.start, program), loose: [] }),
    [task, program],
  );
  const draftAfter = ({ next, to = next }: Pin): Draft => ({
    program: withLocksOf(task.start, to),
    loose: [],
  });
  const [draft, setDraft] = useState(chosen ? draftAfter(chosen) : first);
  const [typed, setTyped] = useState<string>();
  const to = draft.program;
  const choices = useMemo(
    () =>
      stepChoices(hinter, program)
        .slice(0, MOST_CHOICES)
        .flatMap(({ pin }) => {
          const answer = hinter.tryPin(pin);
          return answer ? { pin, words: exactWords(answer) } : [];
        }),
    [hinter, program],
  );
  // Words that were pinned with one step do not describe another.
  const pinned = task.pins.findLast(
    (pin) => isSameProgram(pin.program, program) && isSameProgram(pin.to ?? pin.next, to),
  );
  const message = typed ?? pinned?.message ?? '';
  const judgement = useMemo(() => judgeCorrection(hinter, program, to), [hinter, program, to]);
  const run = (): void => {
    if (judgement.status !== 'sound') return;
    pinHint({ ...judgement.pin, message: message.trim() || undefined });
    closeDialog();
  };

  return (
    <Dialog
      title="Show the better step"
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
              <Notice>
                Change the blocks as you would ask this learner to next, or choose one of Clew’s steps.
              </Notice>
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
          <div className="step-choices">
            <b>Clew’s steps</b>
            <ul aria-label="Clew’s steps">
              {choices.map(({ pin, words }, index) => (
                <li key={index}>
                  <Button
                    aria-pressed={isSameProgram(pin.to ?? pin.next, to)}
                    onPress={() => setDraft(draftAfter(pin))}
                  >
                    {words}
                  </Button>
                </li>
              ))}
            </ul>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
