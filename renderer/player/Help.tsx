import { CircleHelp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { say, type Messages, type SentenceKey } from '../../shared/wording/catalogue';
import { PlayerDialog } from './PlayerDialog';

interface HelpProps {
  readonly messages: Messages;
  /** Undefined unless the author asks for one. */
  readonly label?: string;
  readonly onLabel: (label: string) => void;
  readonly onSaveLog: () => void;
  readonly onErase?: () => void;
}

const LONGEST_LABEL = 60;

export function Help({ messages, label, onLabel, onSaveLog, onErase }: HelpProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const word = (key: SentenceKey): string => say(messages, key);
  return (
    <>
      <button
        className="play-button play-small"
        aria-label={word('player.help')}
        onClick={() => setOpen(true)}
      >
        <CircleHelp />
        <span>{word('player.help')}</span>
      </button>
      {isOpen && (
        <PlayerDialog title={word('player.help')} messages={messages} onClose={() => setOpen(false)}>
          <p>{word('player.helpText')}</p>
          <p>{word('player.helpKeys')}</p>
          {label !== undefined && (
            <label className="player-label">
              {word('player.label')}
              <input
                dir="auto"
                value={label}
                maxLength={LONGEST_LABEL}
                autoComplete="off"
                spellCheck={false}
                onChange={({ target }) => onLabel(target.value)}
              />
            </label>
          )}
          <div>
            <button className="play-button" onClick={onSaveLog}>
              {word('player.saveLog')}
            </button>
            {onErase && (
              <button
                className="play-button"
                onClick={() => {
                  if (!confirm(word('player.confirmForget'))) return;
                  setOpen(false);
                  onErase();
                }}
              >
                {word('player.forget')}
              </button>
            )}
          </div>
          <small>{word(label === undefined ? 'player.logNote' : 'player.labelNote')}</small>
        </PlayerDialog>
      )}
    </>
  );
}
