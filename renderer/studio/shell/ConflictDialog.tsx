import type { ReactNode } from 'react';
import { useSaving } from '../state/autosave';
import { Dialog } from '../ui/Dialog';

export function ConflictDialog(): ReactNode {
  const conflict = useSaving(({ conflicts }) => conflicts.at(0));
  if (!conflict) return null;
  return (
    <Dialog
      title="Changed by another program"
      other={{ label: 'Use their version', run: () => conflict.resolve('theirs') }}
      submit={{ label: 'Keep my version', run: () => conflict.resolve('mine') }}
    >
      <p>Another program changed {conflict.what} while you were working here. Which version do you want?</p>
      <p className="muted">The other one is kept in the lesson’s trash.</p>
    </Dialog>
  );
}
