import type { ExportKind } from '../../../shared/contract';
import { call, type CallOptions } from '../connection';
import { ExportNotesDialog } from '../export/ExportNotesDialog';
import { saveOrThrow } from '../state/autosave';
import type { LessonTask } from '../state/lesson';
import { toast } from '../state/messages';
import { closeDialog, openDialog } from '../state/view';
import { describePlace } from '../ui/words';

/** The main process refuses stale hints. */
export async function exportTasks(
  tasks: readonly LessonTask[],
  as: ExportKind,
  twins = 0,
  options?: CallOptions,
): Promise<void> {
  await saveOrThrow();
  const delivery = await call('exportTasks', { names: tasks.map(({ name }) => name), as, twins }, options);
  if (delivery.status === 'cancelled') return;
  toast(
    'good',
    delivery.status === 'saved'
      ? `Saved ${describePlace(delivery.path)}.`
      : `Downloaded ${delivery.fileName}`,
  );
  if (delivery.notes.length > 0)
    openDialog(
      <ExportNotesDialog
        title={twins > 0 ? 'Tasks that lack twins' : 'What this format cannot hold'}
        notes={delivery.notes}
      />,
    );
  else closeDialog();
}
