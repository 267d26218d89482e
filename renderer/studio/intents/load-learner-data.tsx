import {
  dataEntriesOf,
  dataName,
  gridOf,
  UNNAMED,
  type DataEntry,
} from '../../../shared/lesson/data-entries';
import type { DataSurvey } from '../../../shared/lesson/lesson';
import { call } from '../connection';
import { chooseFiles, storeLearnerData } from '../files';
import { addToClass } from '../report/class-logs';
import { WhichTasksDialog } from '../review/WhichTasksDialog';
import { saveNow } from '../state/autosave';
import { currentTask, isOpenTask, titleOf, useLesson, type OpenTask } from '../state/lesson';
import { toast } from '../state/messages';
import { closeDialog, goTo, openDialog, useView } from '../state/view';
import { count } from '../ui/words';
import { changeLearnerData } from './change-learner-data';

type Named = DataSurvey['named'];

interface Loading {
  readonly task: OpenTask;
  readonly entry: DataEntry;
}

/**
 * Copies the files into the lesson for every task that they are about, and keeps no copy that is of no use.
 * Attempt logs join the class report too.
 */
export async function loadLearnerData(files: readonly File[], showsReport = false): Promise<void> {
  if (files.length === 0) return;
  const open = currentTask();
  if (!open?.file) throw new Error('Choose the task that these logs are for, then load them again.');
  const { folder, tasks: all } = useLesson.getState();
  const tasks = [open, ...all.filter(isOpenTask).filter((task) => task !== open)];
  await saveNow();
  const copy = await addToClass(await storeLearnerData(files), showsReport);
  if (copy === undefined) return;
  // The author may go on from the report while this loads.
  const isInBackground = useView.getState().screen === 'report';
  let isKept = false;
  try {
    const { named, sameAs } = await call('surveyLearnerData', {
      path: copy,
      tasks: tasks.map(({ file }) => file),
    });
    const path = sameAs ?? copy;
    const loadings = toLoadings(await settleTasks(named, open, path), tasks, path);
    if (loadings.length === 0) return;
    const fresh = loadings.filter((loading) => !isLoaded(loading));
    if (fresh.length === 0)
      return toast('info', `The lesson already has these logs, as “${dataName(path)}”.`);
    const news = await describe(fresh);
    if (useLesson.getState().folder !== folder) return;
    changeLearnerData('load logs', (entries, id) => {
      const added = fresh.find(({ task }) => task.file.id === id)?.entry;
      return added ? [...entries.filter((entry) => entry.path !== path), added] : entries;
    });
    isKept = sameAs === undefined;
    if (!isInBackground) goTo({ taskName: fresh[0].task.name, tab: 'Review' });
    useView.setState({ reviewed: 'real' });
    toast('good', news);
    // Only a copy that has been listed is taken out again by an undo.
    await saveNow();
  } finally {
    if (!isKept) await call('discardUpload', { path: copy });
  }
}

export async function chooseLearnerData(folder = false): Promise<void> {
  await loadLearnerData(await chooseFiles({ folder }));
}

/** Asks the author, if the data names tasks that Clew cannot place and none is the open one. */
function settleTasks(named: Named, open: OpenTask, path: string): Promise<Named> {
  if (named.some(({ taskId }) => taskId === open.file.id) || named.every(({ taskId }) => taskId))
    return Promise.resolve(named);
  const proposed = named.length === 1 ? [{ ...named[0], taskId: open.file.id }] : named;
  return new Promise((resolve) => {
    const onDone = (chosen: Named): void => {
      closeDialog();
      resolve(chosen);
    };
    openDialog(<WhichTasksDialog {...{ proposed, onDone }} source={dataName(path)} />);
  });
}

function toLoadings(named: Named, tasks: readonly OpenTask[], path: string): Loading[] {
  return tasks.flatMap((task) => {
    const names = named.filter(({ taskId }) => taskId === task.file.id).map(({ name }) => name);
    if (names.length === 0) return [];
    const earlier = dataEntriesOf(useLesson.getState().manifest, task.file).find(
      (entry) => entry.path === path,
    );
    const entry = { path, grid: gridOf(task.file), ...earlier };
    return { task, entry: { ...entry, names: [...new Set([...(earlier?.names ?? []), ...names])] } };
  });
}

function isLoaded({ task: { file }, entry: { path, names = [] } }: Loading): boolean {
  return dataEntriesOf(useLesson.getState().manifest, file).some((earlier) => {
    const known = earlier.names ?? [UNNAMED, file.id, file.title];
    return earlier.path === path && names.every((name) => known.includes(name));
  });
}

/** Refuses data for one task that would add nothing to it. */
async function describe([{ task, entry }, ...others]: readonly Loading[]): Promise<string> {
  if (others.length > 0) return `Loaded logs for ${count(others.length + 1, 'task')}.`;
  const earlier = dataEntriesOf(useLesson.getState().manifest, task.file).filter(
    ({ path }) => path !== entry.path,
  );
  const { entries, problems } = await call('readLearnerData', {
    file: task.file,
    entries: [...earlier, entry],
  });
  const { attempts, isUsed, isSetAside } = entries[earlier.length];
  if (attempts > 0) return `Loaded ${count(attempts, 'attempt')}.`;
  if (isUsed) return 'Loaded the logs. They hold programs, but no runs.';
  if (isSetAside)
    return 'Loaded the logs, and set them aside: they were made on another version of the grid.';
  const problem = problems.findLast((text) => text.startsWith(dataName(entry.path))) ?? '';
  throw new Error(`These files add no attempts to “${titleOf(task)}”. ${problem}`.trim());
}
