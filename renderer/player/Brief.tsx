import type { ReactNode } from 'react';
import type { Task } from '../../shared/task/task';
import { say } from '../../shared/wording/catalogue';
import { instructionsOf } from '../../shared/wording/exercise';
import { ReadAloud } from './ReadAloud';

interface BriefProps {
  readonly task: Task;
  readonly heading: string;
  /** Said in place of the task's instructions. */
  readonly note?: string;
  readonly children?: ReactNode;
}

/** What a pupil reads above a task. */
export function Brief({ task, heading, note, children }: BriefProps): ReactNode {
  const instructions = note ?? instructionsOf(task);
  return (
    <div className="player-brief">
      <h2 dir="auto" tabIndex={-1}>
        {heading}
      </h2>
      {instructions && (
        <div className="player-instructions">
          <p dir="auto">{instructions}</p>
          <ReadAloud text={instructions} messages={task.messages} />
        </div>
      )}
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
      {children}
    </div>
  );
}
