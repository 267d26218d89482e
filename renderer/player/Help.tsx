import { CircleHelp } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { say, type Messages, type SentenceKey } from '../../shared/wording/catalogue';

interface HelpProps {
  readonly messages: Messages;
  readonly onSaveLog: () => void;
  readonly onErase?: () => void;
}

export function Help({ messages, onSaveLog, onErase }: HelpProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const word = (key: SentenceKey): string => say(messages, key);
  return (
    <>
      <button className="play-button play-small" onClick={() => dialog.current?.showModal()}>
        <CircleHelp />
        {word('player.help')}
      </button>
      <dialog ref={dialog} className="player-help" aria-labelledby="help-heading">
        <form method="dialog">
          <h2 id="help-heading">{word('player.help')}</h2>
          <button className="play-button play-small">{word('player.close')}</button>
        </form>
        <p>{word('player.helpText')}</p>
        <p>{word('player.helpKeys')}</p>
        <div>
          <button className="play-button" onClick={onSaveLog}>
            {word('player.saveLog')}
          </button>
          {onErase && (
            <button
              className="play-button"
              onClick={() => {
                if (!confirm(word('player.confirmForget'))) return;
                dialog.current?.close();
                onErase();
              }}
            >
              {word('player.forget')}
            </button>
          )}
        </div>
        <small>{word('player.logNote')}</small>
      </dialog>
    </>
  );
}
