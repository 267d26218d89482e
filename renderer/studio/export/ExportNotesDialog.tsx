import type { ReactNode } from 'react';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';

export function ExportNotesDialog({ title, notes }: { title: string; notes: readonly string[] }): ReactNode {
  return (
    <Dialog title={title} onClose={closeDialog}>
      <ul className="dialog-list">
        {notes.map((note, index) => (
          <li key={index}>{note}</li>
        ))}
      </ul>
    </Dialog>
  );
}
