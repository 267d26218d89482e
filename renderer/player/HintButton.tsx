import { Lightbulb } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import type { HelpAllowed } from '../../shared/task/pupil-settings';
import { say, type Messages } from '../../shared/wording/catalogue';
import type { HintLadder } from './use-hint-ladder';

interface Props {
  readonly messages: Messages;
  readonly help: HelpAllowed;
  readonly ladder: HintLadder;
  /** Called with the stage that is to be shown. */
  readonly onAsk: (stage: number) => void;
  readonly ref: Ref<HTMLButtonElement>;
}

const STAGES = { all: 3, 'no-edit': 2, none: 0 } as const;

export function HintButton({ messages, help, ladder, onAsk, ref }: Props): ReactNode {
  const most = STAGES[help.amount];
  if (most === 0) return null;
  const shown = ladder.stages.length;
  const { hintsLeft, isPaidFor } = help;
  // It stays in reach of the keyboard, whose focus may be on it when the last hint closes.
  const isUsedUp = hintsLeft === 0 && !isPaidFor && shown === 0;
  const left = hintsLeft === undefined ? undefined : say(messages, 'player.hintsLeft', { count: hintsLeft });
  return (
    <button
      ref={ref}
      className="play-button play-hint"
      disabled={!ladder.isAvailable}
      aria-disabled={isUsedUp || undefined}
      title={left}
      onClick={() => !isUsedUp && onAsk(Math.min(shown + 1, most))}
    >
      <Lightbulb />
      {say(messages, 'player.hint')}
      {left && (
        <span className="play-hints-left" aria-hidden>
          {hintsLeft}
        </span>
      )}
      <span className="play-rungs" aria-hidden>
        {Array.from({ length: most }, (_, rung) => (
          <i key={rung} data-shown={rung < shown || undefined} />
        ))}
      </span>
    </button>
  );
}
