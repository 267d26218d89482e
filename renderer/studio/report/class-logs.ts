import { create } from 'zustand';
import { call } from '../connection';
import { storeLearnerData } from '../files';
import { tellDelivery } from '../intents/tell-delivery';
import { saveOrThrow } from '../state/autosave';
import { toast } from '../state/messages';
import { useView } from '../state/view';

const HOW_TO_PRINT = 'Open it in a browser to print it.';

/** Counts the changes to the class's logs, which lie outside the lesson. */
export const useClassLogs = create(() => ({ revision: 0 }));

const noteChange = (): void => useClassLogs.setState(({ revision }) => ({ revision: revision + 1 }));

export function showReport(): void {
  useView.setState({ screen: 'report' });
}

/**
 * Gives the class report the attempt logs in an upload. Returns the path of what may be trained on: the upload
 * itself, or in its place a copy of its logs without pupils' names, or nothing.
 */
export async function addToClass(upload: string, showsReport: boolean): Promise<string | undefined> {
  const discard = (): Promise<void> => call('discardUpload', { path: upload });
  const { isAdded, anonymous } = await call('addClassLogs', { path: upload }).catch(
    async (error: unknown) => {
      await discard();
      throw error;
    },
  );
  if (isAdded) noteChange();
  if (isAdded && (showsReport || anonymous === '')) showReport();
  if (anonymous === undefined) return upload;
  await discard();
  return anonymous === '' ? undefined : storeLearnerData([new File([anonymous], 'Class logs.jsonl')]);
}

export async function forgetClass(): Promise<void> {
  await call('forgetClass', {});
  noteChange();
  toast(
    'info',
    'Removed Clew’s copy of the class. What the hints learn from is under Review › Real learners.',
  );
}

export async function saveReport(as: 'csv' | 'html'): Promise<void> {
  await saveOrThrow();
  tellDelivery(await call('saveClassReport', { as }), as === 'html' ? HOW_TO_PRINT : '');
}

export async function saveSheet(): Promise<void> {
  await saveOrThrow();
  tellDelivery(await call('saveSheet', {}), HOW_TO_PRINT);
}
