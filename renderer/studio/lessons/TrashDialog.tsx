import { useEffect, useState, type ReactNode } from 'react';
import type { TrashEntry } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { emptyTrash, restoreTask } from '../intents/delete-task';
import { saveNow } from '../state/autosave';
import { titleOf } from '../state/lesson';
import { showFailure } from '../state/messages';
import { closeDialog, openDialog } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Thumbnail } from '../ui/Thumbnail';

export function TrashDialog(): ReactNode {
  const [entries, setEntries] = useState<readonly TrashEntry[]>();
  useEffect(() => {
    saveNow()
      .then(() => call('listTrash', {}))
      .then(setEntries, showFailure);
  }, []);
  const restore = (entry: TrashEntry): void => {
    closeDialog();
    restoreTask(entry).catch(showFailure);
  };
  const empty = { label: 'Empty the trash…', run: () => openDialog(<EmptyTrashDialog />) };
  return (
    <Dialog title="Restore a task" onClose={closeDialog} other={entries?.length ? empty : undefined}>
      <p className="muted">
        {entries?.length === 0
          ? 'The lesson’s trash is empty.'
          : 'A restored task is added at the end of the lesson. It replaces nothing.'}
      </p>
      <ul className="dialog-list">
        {entries?.map((entry, index) => (
          <li key={index} className="row">
            <Thumbnail file={entry.file} />
            <div className="grow">
              <b>{titleOf(entry)}</b>
              <p className="muted small">
                {entry.reason === 'deleted' ? 'Deleted' : 'Replaced by another version'},{' '}
                {new Date(entry.time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
              </p>
            </div>
            <Button aria-label={`Restore ${titleOf(entry)}`} onPress={() => restore(entry)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function EmptyTrashDialog(): ReactNode {
  const run = (): void => {
    closeDialog();
    emptyTrash().catch(showFailure);
  };
  return (
    <Dialog title="Empty the trash?" onClose={closeDialog} submit={{ label: 'Delete for good', run }}>
      <p>This lesson’s deleted tasks and replaced versions leave its folder, and cannot be restored.</p>
    </Dialog>
  );
}
