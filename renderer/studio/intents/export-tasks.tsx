import type { ExportKind } from '../../../shared/contract';
import { call, type CallOptions } from '../connection';
import { ExportNotesDialog } from '../export/ExportNotesDialog';
import { saveOrThrow } from '../state/autosave';
import type { LessonTask } from '../state/lesson';
import { closeDialog, openDialog } from '../state/view';
import { tellDelivery } from './tell-delivery';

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
  tellDelivery(delivery);
  if (delivery.notes.length === 0) return closeDialog();
  const title = twins > 0 ? 'Tasks that lack twins' : 'What this format cannot hold';
  openDialog(<ExportNotesDialog title={title} notes={delivery.notes} />);
}
