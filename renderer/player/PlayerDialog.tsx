import { useId, useLayoutEffect, useRef, type ReactNode } from 'react';
import { say, type Messages } from '../../shared/wording/catalogue';

interface PlayerDialogProps {
  readonly title: string;
  readonly messages: Messages;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** It is open for as long as it is rendered. */
export function PlayerDialog({ title, messages, onClose, children }: PlayerDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} className="player-dialog" aria-labelledby={heading} onClose={onClose}>
      <form method="dialog">
        <h2 id={heading}>{title}</h2>
        <button className="play-button play-small">{say(messages, 'player.close')}</button>
      </form>
      {children}
    </dialog>
  );
}
