import { chooseFiles, importLevels, type ImportOutcome } from '../files';
import { ImportReportDialog } from '../lessons/ImportReportDialog';
import { openDialog } from '../state/view';
import { addTasks } from './add-task';

const TASK_FILE_ENDING = /\.(level|clew\.json)$/i;

async function addLevels(files: readonly File[]): Promise<void> {
  if (files.length > 0) addImported(await importLevels(files));
}

export function addImported(outcomes: readonly ImportOutcome[]): void {
  addTasks(
    'import',
    outcomes.flatMap(({ fileName, file }) =>
      file ? { name: fileName.replace(TASK_FILE_ENDING, '').replace(/\.xml$/i, ''), file } : [],
    ),
  );
  openDialog(<ImportReportDialog outcomes={outcomes} />);
}

export async function chooseLevels(): Promise<void> {
  await addLevels(await chooseFiles({ accept: '.level,.xml,.json' }));
}

export async function chooseLevelFolder(): Promise<void> {
  const files = await chooseFiles({ folder: true });
  const levels = files.filter(({ name }) => TASK_FILE_ENDING.test(name));
  if (files.length > 0 && levels.length === 0) throw new Error('This folder has no .level files.');
  await addLevels(levels);
}
