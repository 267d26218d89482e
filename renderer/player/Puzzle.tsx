import { useState, type ReactNode } from 'react';
import type { Attempt } from '../../shared/interop/attempt-log';
import type { PageTask } from '../../shared/interop/page-data';
import { createHinter } from '../../shared/hints/hinter';
import { isSolved } from '../../shared/task/task';
import { printProgram } from '../../shared/language/print';
import { say } from '../../shared/wording/catalogue';
import type { Draft } from '../blocks/workspace';
import { PlayArea } from './PlayArea';
import type { Change, TaskProgress } from './progress';
import { restoreDraft, toStacks } from './saved-draft';
import { useHintLadder } from './use-hint-ladder';

interface PuzzleProps {
  readonly bundle: PageTask['bundle'];
  readonly heading: string;
  readonly saved: TaskProgress;
  readonly onProgress: (change: Change) => void;
  readonly afterSolved: ReactNode;
}

/** Keeps a long lesson within the browser's storage. */
const MOST_ATTEMPTS = 500;

export function Puzzle({ bundle, heading, saved, onProgress, afterSolved }: PuzzleProps): ReactNode {
  const [hinter] = useState(() => createHinter(bundle));
  const { task } = hinter;
  const [{ draft, newStart }, setRestored] = useState(() => restoreDraft(task, saved, saved.solved));
  const ladder = useHintLadder(hinter, draft.program);
  const program = printProgram(draft.program);
  const record = (attempt: Attempt): void =>
    onProgress((before) => ({ ...before, attempts: [...before.attempts, attempt].slice(-MOST_ATTEMPTS) }));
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

  return (
    <>
      <div className="player-brief">
        <h2 dir="auto" tabIndex={-1}>
          {heading}
        </h2>
        {task.instructions && <p dir="auto">{task.instructions}</p>}
        {task.tips.length > 0 && (
          <details>
            <summary>{say(task.messages, 'player.tips')}</summary>
            <ul>
              {task.tips.map((tip, index) => (
                <li key={index} dir="auto">
                  {tip}
                </li>
              ))}
            </ul>
          </details>
        )}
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
      </div>
      <PlayArea
        task={task}
        draft={draft}
        ladder={ladder}
        onChange={(next) => keep(next, next.program === task.start)}
        onRun={() => record({ kind: 'run', program, solved: isSolved(task, draft.program) })}
        onHint={(stage) => record({ kind: 'hint', program, stage })}
        onSolved={() => onProgress((before) => ({ ...before, solved: true, solution: program }))}
        afterSolved={afterSolved}
      />
    </>
  );
}
