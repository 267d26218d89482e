import type { ReactNode } from 'react';
import { useSaving } from '../state/autosave';
import { useView } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Notice } from '../ui/surfaces';

/** It cannot be closed, since nothing done behind it could be saved. */
export function DisconnectedDialog(): ReactNode {
  const message = useView((view) => view.disconnection);
  const isUnsaved = useSaving(({ refusal }) => refusal !== undefined);
  if (!message) return null;
  return (
    <Dialog title="This tab is disconnected" submit={{ label: 'Reload', run: () => location.reload() }}>
      <p role="alert">{message}</p>
      {isUnsaved && <Notice tone="bad">Your last change here could not be saved.</Notice>}
    </Dialog>
  );
}
