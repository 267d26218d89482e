import { Check, Lightbulb, RotateCcw, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { headOf } from '../../../shared/simstudent/programs/draft';
import type { Answered } from '../../../shared/simstudent/programs/replay';
import { describeRule, describeStep } from '../../../shared/simstudent/programs/words';
import { programsOfWrongRule } from '../../../shared/simstudent/programs/wrong-rule';
import { DIRECTIONS, describeCell } from '../../../shared/world/terrain';
import { isSolved } from '../../../shared/task/task';
import { runDraft } from '../../../shared/language/run';
import { blockWords } from '../../../shared/wording/names';
import { describeOutcome } from '../../../shared/wording/outcome';
import { AfterView, GridView } from '../../grid/GridView';
import { sceneOf } from '../../grid/scene';
import { openDialog } from '../state/view';
import { Button } from '../ui/Button';
import { BlockChip, ProgramBlocks } from '../ui/ProgramBlocks';
import { Notice, Panel } from '../ui/surfaces';
import { remarksOn } from './History';
import { MisconceptionDialog } from './MisconceptionDialog';
import { StepPalette } from './StepPalette';
import type { Teaching } from './use-teaching';

interface Props {
  readonly teaching: Teaching;
  readonly history: readonly Answered[];
}

/** The learner at work, and the ways to answer it. */
export function LearnerPanel({ teaching, history }: Props): ReactNode {
  const { draft, proposal, stopped, startAgain } = teaching;
  const { task, program, cursor, isDone } = draft;
  const state = isDone ? runDraft(task, program).end : draft.observation.state;
  const head = proposal && headOf(proposal.act);
  const content = (
    <div className="teach-gap" data-filled={head && true}>
      {head ? (
        <BlockChip head={head}>{blockWords(task.messages, head)}</BlockChip>
      ) : proposal ? (
        'nothing more here'
      ) : (
        'what goes here?'
      )}
    </div>
  );
  return (
    <Panel
      className="teach-learner"
      title="Teach a simulated learner"
      help="It writes block by block. What it learns carries to other tasks."
      actions={
        <Button variant={isDone ? 'primary' : 'quiet'} icon={RotateCcw} onPress={startAgain}>
          Start the task again
        </Button>
      }
    >
      <div className="teach-work">
        <div className="teach-grids">
          <figure>
            <GridView
              world={task.world}
              grid={state.grid}
              scene={sceneOf(state)}
              label={`The learner pictures itself at ${describeCell(state)}, facing ${DIRECTIONS[state.heading]}.`}
            />
            {task.grids.length > 1 && (
              <figcaption className="muted small">
                Grid {state.grid.index + 1} of {task.grids.length.toLocaleString('en')}
              </figcaption>
            )}
          </figure>
          {state.grid.after && (
            <figure>
              <AfterView world={task.world} grid={state.grid} />
              <figcaption className="muted small">How it must be left</figcaption>
            </figure>
          )}
        </div>
        <div className="scroll teach-program" role="group" aria-label="The learner’s program" tabIndex={0}>
          <ProgramBlocks
            program={program}
            messages={task.messages}
            slot={isDone ? undefined : { at: cursor, content }}
          />
        </div>
      </div>
      <div className="stack tight" role="status">
        {remarksOn(history, history.length - 1).map((remark) => (
          <Notice key={remark} tone="caution">
            {remark}
          </Notice>
        ))}
        {stopped.map(({ act, reason }, at) => (
          <Notice key={at} icon={Lightbulb}>
            <b>It stopped itself.</b> Its first thought was: {describeStep(draft, act)} {reason}
          </Notice>
        ))}
        {isDone ? (
          <Notice tone={isSolved(task, program) ? 'good' : 'caution'}>
            {isSolved(task, program)
              ? 'Its program solves the task. Start again to see if it can do it unaided, or choose another task.'
              : `Its program does not solve the task. A learner would be told: ${describeOutcome(task, program).text}`}
          </Notice>
        ) : (
          <div className="teach-speech">
            <p>
              {proposal
                ? `${describeStep(draft, proposal.act)} Is that right?`
                : 'I don’t know what comes next. Can you show me?'}
            </p>
            {proposal && <p className="muted small">My rule: {describeRule(proposal)}</p>}
          </div>
        )}
      </div>
      {!isDone && <Verdicts teaching={teaching} />}
      {!isDone && <StepPalette teaching={teaching} />}
    </Panel>
  );
}

/** The buttons stay while there is nothing to judge, so that the layout and the focus hold still. */
function Verdicts({ teaching }: { teaching: Teaching }): ReactNode {
  const { draft, student, editCheck, proposal, answer, taughtWith } = teaching;
  // The second click of a double click would judge a step that the author has not seen.
  const isRepeat = useRef(false);
  const judge = (kind: 'yes' | 'no'): void => {
    if (proposal && !isRepeat.current) answer({ kind, step: proposal.act });
  };
  const keep = (): void =>
    proposal &&
    openDialog(
      <MisconceptionDialog
        rule={describeRule(proposal)}
        initial={{
          name: '',
          message: '',
          programs: programsOfWrongRule(student, draft, proposal, editCheck),
        }}
        taught={taughtWith({ kind: 'no', step: proposal.act })}
      />,
    );
  return (
    <div
      className="row wrap"
      onClickCapture={({ detail }) => (isRepeat.current = detail > 1)}
      onKeyDownCapture={() => (isRepeat.current = false)}
    >
      <Button variant="primary" icon={Check} isDisabled={!proposal} onPress={() => judge('yes')}>
        Yes
      </Button>
      <Button icon={X} isDisabled={!proposal} onPress={() => judge('no')}>
        No
      </Button>
      <Button variant="quiet" isDisabled={!proposal} onPress={keep}>
        No, and keep it as a misconception…
      </Button>
    </div>
  );
}
