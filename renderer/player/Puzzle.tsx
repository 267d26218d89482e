import { useState, type ReactNode } from 'react';
import { predictionOf } from '../../shared/generate/exercises/prediction';
import type { PackedBundle } from '../../shared/interop/packed-bundle';
import { helpAllowedIn } from '../../shared/task/pupil-settings';
import { isSolved, type Task } from '../../shared/task/task';
import { printProgram } from '../../shared/language/print';
import { say } from '../../shared/wording/catalogue';
import type { Draft } from '../blocks/workspace';
import { Brief } from './Brief';
import { answering, applyingHint, findHintFor, logging, seeingHint, solving } from './progress/changes';
import { PlayArea } from './PlayArea';
import { PredictionArea } from './PredictionArea';
import type { Change, TaskProgress } from './progress/progress';
import { restoreDraft, toStacks } from './progress/saved-draft';
import { useHintLadder } from './use-hint-ladder';
import { useLazyHinter } from './use-lazy-hinter';

interface PuzzleProps {
  readonly task: Task;
  readonly bundle: PackedBundle;
  readonly heading: string;
  readonly note?: string;
  /** A button to go with the note. */
  readonly action?: ReactNode;
  readonly saved: TaskProgress;
  readonly onProgress: (change: Change) => void;
  readonly afterSolved: ReactNode;
}

export function Puzzle(props: PuzzleProps): ReactNode {
  const { task, bundle, heading, note, action, saved, onProgress, afterSolved } = props;
  const [prediction] = useState(() => predictionOf(task));
  const [{ draft, newStart }, setRestored] = useState(() => restoreDraft(task, saved, saved.solved));
  const program = printProgram(draft.program);
  const earlierHint = findHintFor(saved, program);
  const help = { ...helpAllowedIn(bundle.task, saved.used.hints), isPaidFor: earlierHint >= 0 };
  // Where hints are rationed, the one that is free to see again must be the same one.
  const isRepeat = help.isPaidFor && help.hintsLeft !== undefined;
  const history = isRepeat ? saved.attempts.slice(0, earlierHint) : saved.attempts;
  const hasHints = !prediction && help.amount !== 'none';
  const hinter = useLazyHinter(task, bundle, hasHints ? draft.program : undefined);
  const ladder = useHintLadder(hinter, draft.program, history);
  const keep = (next: Draft, isSettled: boolean): void => {
    // The offer of new start code stands until it is answered, even through a reload.
    const isOffered = newStart === 'offered' && !isSettled;
    setRestored({ draft: next, newStart: isOffered ? newStart : undefined });
    onProgress((before) => ({
      ...before,
      stacks: toStacks(next),
      start: isOffered ? before.start : printProgram(task.start, true),
    }));
  };

  if (prediction) {
    return (
      <>
        <Brief {...{ task, heading }} />
        <PredictionArea
          {...{ task, prediction, afterSolved }}
          onAnswer={(answer) => onProgress(answering(prediction.program, answer))}
        />
      </>
    );
  }
  return (
    <>
      <Brief {...{ task, heading, note }}>
        {action}
        {!saved.solved && saved.solution !== undefined && (
          <p className="player-news">{say(task.messages, 'player.changed')}</p>
        )}
        {newStart === 'imposed' && <p className="player-news">{say(task.messages, 'player.setAside')}</p>}
        {newStart === 'offered' && (
          <p className="player-news">
            <span>{say(task.messages, 'player.newStart')}</span>
            <button
              className="play-button play-small"
              onClick={() => keep({ program: task.start, loose: [] }, true)}
            >
              {say(task.messages, 'player.useNewStart')}
            </button>
            <button className="play-button play-small" onClick={() => keep(draft, true)}>
              {say(task.messages, 'player.keepBlocks')}
            </button>
          </p>
        )}
      </Brief>
      <PlayArea
        {...{ task, draft, ladder, help, afterSolved }}
        onChange={(next) => keep(next, next.program === task.start)}
        onRun={() => onProgress(logging({ kind: 'run', program, solved: isSolved(task, draft.program) }))}
        onHint={(stage, answer) => onProgress(seeingHint(program, stage, answer))}
        onApply={(answer) => onProgress(applyingHint(program, answer))}
        onSolved={() => onProgress(solving(program))}
      />
    </>
  );
}
