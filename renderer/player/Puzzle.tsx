import { useState, type ReactNode } from 'react';
import type { Attempt } from '../../shared/formats/attempt-log';
import type { PageTask } from '../../shared/formats/page-data';
import { createHinter } from '../../shared/hints/hinter';
import { isSolved } from '../../shared/maze/task';
import { printProgram } from '../../shared/program/print';
import { say } from '../../shared/wording/catalogue';
import { PlayArea } from './PlayArea';
import { toDraft, toStacks, type TaskProgress } from './progress';
import { useHintLadder } from './use-hint-ladder';

interface PuzzleProps {
  readonly bundle: PageTask['bundle'];
  readonly heading: string;
  readonly savedStacks: readonly string[];
  readonly onProgress: (change: (before: TaskProgress) => TaskProgress) => void;
  readonly afterSolved: ReactNode;
}

/** Keeps a long lesson within the browser's storage. */
const MOST_ATTEMPTS = 500;

export function Puzzle({ bundle, heading, savedStacks, onProgress, afterSolved }: PuzzleProps): ReactNode {
  const [hinter] = useState(() => createHinter(bundle));
  const { task } = hinter;
  const [draft, setDraft] = useState(() => toDraft(task, savedStacks));
  const ladder = useHintLadder(hinter, draft.program);
  const program = printProgram(draft.program);
  const record = (attempt: Attempt): void =>
    onProgress((before) => ({ ...before, attempts: [...before.attempts, attempt].slice(-MOST_ATTEMPTS) }));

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
      </div>
      <PlayArea
        task={task}
        draft={draft}
        ladder={ladder}
        onChange={(next) => {
          setDraft(next);
          onProgress((before) => ({ ...before, stacks: toStacks(next) }));
        }}
        onRun={() => record({ kind: 'run', program, solved: isSolved(task, draft.program) })}
        onHint={(stage) => record({ kind: 'hint', program, stage })}
        onSolved={() => onProgress((before) => ({ ...before, solved: true }))}
        afterSolved={afterSolved}
      />
    </>
  );
}
