import { call } from '../connection';
import { ChangeWorldDialog } from '../design/ChangeWorldDialog';
import { NewTaskDialog } from '../design/NewTaskDialog';
import { ExportDialog } from '../export/ExportDialog';
import { ExerciseDialog } from '../generate/ExerciseDialog';
import { MoreDialog } from '../generate/MoreDialog';
import { UnitDialog } from '../generate/UnitDialog';
import { duplicateTask } from '../intents/add-task';
import { deleteTask } from '../intents/delete-task';
import { addGrid, deleteGrid } from '../intents/edit-grids';
import { exportTasks } from '../intents/export-tasks';
import { chooseLevelFolder, chooseLevels } from '../intents/import-levels';
import { chooseLearnerData } from '../intents/load-learner-data';
import { nudgeTask, showNeighbour } from '../intents/move-task';
import { openLesson, saveLessonAs } from '../intents/open-lesson';
import { cancelTraining, train, trainLesson } from '../intents/train';
import { NewLessonDialog } from '../lessons/NewLessonDialog';
import { TrashDialog } from '../lessons/TrashDialog';
import { saveSheet, showReport } from '../report/class-logs';
import { WordingDialog } from '../settings/WordingDialog';
import { saveOrThrow } from '../state/autosave';
import { currentTask, redo, undo, useLesson, type LessonTask } from '../state/lesson';
import { showFailure, toast } from '../state/messages';
import { THEMES, useTheme } from '../state/theme';
import { useTraining } from '../state/training';
import { TABS, goTo, openDialog, useView, type Tab } from '../state/view';
import { isDialogOpen } from '../ui/Dialog';
import { endTyping } from '../ui/fields';
import { capitalise } from '../ui/words';
import { focusSoon } from '../ui/focus';
import { HelpDialog } from './HelpDialog';

/** One table drives the native menus, the menus in the window and the shortcuts. */
export interface Action {
  readonly label: string | (() => string);
  /** As Electron writes it, with `Mod` for Ctrl or Command. */
  readonly shortcut?: string;
  /** Holding its shortcut down does it again and again. */
  readonly repeats?: boolean;
  readonly when?: () => boolean;
  readonly isChecked?: () => boolean;
  readonly run: () => unknown;
}

const inLesson = (): boolean => useView.getState().screen === 'lesson';
const onTask = (): boolean => inLesson() && currentTask()?.file !== undefined;
const onDesign = (): boolean => onTask() && useView.getState().tab === 'Design';
const thisTask = (): LessonTask[] => [currentTask() ?? []].flat();
const placeOfTask = (): number => useLesson.getState().tasks.findIndex((task) => task === currentTask());
const hasTaskAt = (offset: number) => () =>
  inLesson() && placeOfTask() + offset in useLesson.getState().tasks;

function showTab(tab: Tab): void {
  goTo({ tab });
  focusSoon();
}

function historyAction(verb: string, steps: 'past' | 'future', shortcut: string, run: () => void): Action {
  const next = (): string | undefined => useLesson.getState()[steps].at(-1)?.label;
  return {
    label: () => `${verb} ${next() ?? ''}`.trim(),
    shortcut,
    when: () => inLesson() && !!next(),
    run,
    repeats: true,
  };
}

export const ACTIONS: Readonly<Record<string, Action>> = {
  'new-lesson': { label: 'New lesson…', shortcut: 'Mod+Shift+N', run: () => openDialog(<NewLessonDialog />) },
  'lesson-from-solution': {
    label: 'New lesson from a solution…',
    run: () => openDialog(<UnitDialog isNewLesson />),
  },
  'open-lesson': {
    label: 'Open lesson…',
    shortcut: 'Mod+O',
    when: () => useView.getState().host === 'desktop',
    run: () => openLesson(),
  },
  lessons: {
    label: 'All lessons',
    shortcut: 'Mod+Shift+O',
    run: () => useView.setState({ screen: 'home' }),
  },
  save: {
    label: 'Save now',
    shortcut: 'Mod+S',
    when: inLesson,
    run: () => saveOrThrow().then(() => toast('info', 'Clew saves by itself after every change.')),
  },
  'save-lesson-as': { label: 'Save lesson as…', shortcut: 'Mod+Shift+S', when: inLesson, run: saveLessonAs },
  'show-folder': {
    label: 'Show the lesson’s folder',
    when: () => inLesson() && useView.getState().host === 'desktop',
    run: () => call('showLessonFolder', {}),
  },
  'save-task-as': { label: 'Save task as…', when: onTask, run: () => exportTasks(thisTask(), 'task') },
  'save-bundle': { label: 'Save bundle…', when: onTask, run: () => exportTasks(thisTask(), 'bundle') },
  import: { label: 'Import levels…', shortcut: 'Mod+I', when: inLesson, run: chooseLevels },
  'import-folder': { label: 'Import a folder of levels…', when: inLesson, run: chooseLevelFolder },
  'load-logs': { label: 'Load learner logs…', when: onTask, run: () => chooseLearnerData() },
  export: { label: 'Export…', shortcut: 'Mod+E', when: onTask, run: () => openDialog(<ExportDialog />) },
  report: { label: 'Class report', when: inLesson, run: showReport },
  sheet: { label: 'Save a teacher’s sheet…', when: onTask, run: saveSheet },
  language: { label: 'Language and wording…', when: onTask, run: () => openDialog(<WordingDialog />) },
  restore: { label: 'Restore a task…', when: inLesson, run: () => openDialog(<TrashDialog />) },

  undo: historyAction('Undo', 'past', 'Mod+Z', undo),
  redo: historyAction('Redo', 'future', 'Mod+Shift+Z', redo),

  'new-task': {
    label: 'New task…',
    shortcut: 'Mod+N',
    when: inLesson,
    run: () => openDialog(<NewTaskDialog />),
  },
  more: { label: 'More like this…', when: inLesson, run: () => openDialog(<MoreDialog />) },
  exercises: { label: 'Other kinds of exercise…', when: onTask, run: () => openDialog(<ExerciseDialog />) },
  unit: { label: 'Build a unit…', when: inLesson, run: () => openDialog(<UnitDialog />) },
  'change-world': { label: 'Change world…', when: onTask, run: () => openDialog(<ChangeWorldDialog />) },
  'add-grid': { label: 'Add a grid', when: onTask, run: () => addGrid('nothing') },
  'duplicate-grid': { label: 'Duplicate this grid', when: onDesign, run: () => addGrid('this grid') },
  'delete-grid': {
    label: 'Delete this grid',
    when: () => onDesign() && !!currentTask()?.file?.moreGrids?.length,
    run: deleteGrid,
  },
  duplicate: { label: 'Duplicate', shortcut: 'Mod+D', when: onTask, run: duplicateTask },
  rename: {
    label: 'Rename',
    shortcut: 'F2',
    when: onTask,
    // A menu that is closing gives the focus back first.
    run: () => setTimeout(() => document.querySelector<HTMLInputElement>('.task-title')?.select(), 100),
  },
  'move-up': {
    label: 'Move up',
    shortcut: 'Alt+Shift+Up',
    repeats: true,
    when: hasTaskAt(-1),
    run: () => nudgeTask(-1),
  },
  'move-down': {
    label: 'Move down',
    shortcut: 'Alt+Shift+Down',
    repeats: true,
    when: hasTaskAt(1),
    run: () => nudgeTask(1),
  },
  delete: { label: 'Delete', when: hasTaskAt(0), run: deleteTask },
  previous: {
    label: 'Previous task',
    shortcut: 'Mod+PageUp',
    repeats: true,
    when: hasTaskAt(-1),
    run: () => showNeighbour(-1),
  },
  next: {
    label: 'Next task',
    shortcut: 'Mod+PageDown',
    repeats: true,
    when: hasTaskAt(1),
    run: () => showNeighbour(1),
  },
  train: { label: 'Train this task', shortcut: 'Mod+T', when: onTask, run: () => train(thisTask()) },
  'train-lesson': {
    label: 'Train the whole lesson',
    shortcut: 'Mod+Shift+T',
    when: inLesson,
    run: trainLesson,
  },
  'stop-training': {
    label: 'Stop training',
    when: () => useTraining.getState().running !== undefined,
    run: () => cancelTraining(),
  },

  ...Object.fromEntries(
    TABS.map((tab, index): [string, Action] => [
      `tab-${tab}`,
      { label: tab, shortcut: `Mod+${index + 1}`, when: onTask, run: () => showTab(tab) },
    ]),
  ),
  'task-list': {
    label: 'Task list',
    shortcut: 'Mod+B',
    when: inLesson,
    isChecked: () => useView.getState().showsTaskList,
    run: () => useView.setState(({ showsTaskList }) => ({ showsTaskList: !showsTaskList })),
  },
  ...Object.fromEntries(
    THEMES.map((theme): [string, Action] => [
      `theme-${theme}`,
      {
        label: theme === 'system' ? 'Theme of the system' : `${capitalise(theme)} theme`,
        isChecked: () => useTheme.getState().theme === theme,
        run: () => useTheme.setState({ theme }),
      },
    ]),
  ),
  help: {
    label: 'Guide and shortcuts',
    shortcut: 'F1',
    run: () => openDialog(<HelpDialog shortcuts={listShortcuts()} />),
  },
};

export function labelOf(id: string): string {
  const { label } = ACTIONS[id];
  return typeof label === 'string' ? label : label();
}

export function isEnabled(id: string): boolean {
  return ACTIONS[id].when?.() ?? true;
}

/** Nothing may happen behind a dialog, which may hold words that the author has typed. */
export function perform(id: string): void {
  if (isDialogOpen()) return;
  endTyping();
  if (!isEnabled(id)) return;
  (async () => ACTIONS[id].run())().catch(showFailure);
}

/** A browser keeps these for itself, so they are not offered there. */
const BROWSERS_OWN = /^Mod\+(Shift\+)?(N|T|PageUp|PageDown)$/;

export function shortcutOf(id: string): string | undefined {
  const { shortcut } = ACTIONS[id];
  return useView.getState().host === 'browser' && BROWSERS_OWN.test(shortcut ?? '') ? undefined : shortcut;
}

function listShortcuts(): string[][] {
  return Object.keys(ACTIONS)
    .map((id) => [labelOf(id), shortcutOf(id) ?? ''])
    .filter(([, keys]) => keys);
}
