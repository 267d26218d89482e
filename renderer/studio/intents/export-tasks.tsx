import type { ExportKind } from '../../../shared/contract';
import { call } from '../connection';
import { ExportNotes } from '../export/ExportNotes';
import { saveOrThrow } from '../state/autosave';
import type { LessonTask } from '../state/lesson';
import { toast } from '../state/messages';
import { closeDialog, openDialog } from '../state/view';
import { describePlace } from '../ui/words';

/** The main process refuses stale hints. */
export async function exportTasks(tasks: readonly LessonTask[], as: ExportKind): Promise<void> {
  await saveOrThrow();
  const delivery = await call('exportTasks', { names: tasks.map(({ name }) => name), as });
  if (delivery.status === 'cancelled') return;
  toast(
    'good',
    delivery.status === 'saved'
      ? `Saved ${describePlace(delivery.path)}.`
      : `Downloaded ${delivery.fileName}`,
  );
  if (delivery.notes.length > 0) openDialog(<ExportNotes notes={delivery.notes} />);
  else closeDialog();
}
