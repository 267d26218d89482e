import type { Menu } from '../../../shared/contract';
import { call } from '../connection';
import { useLesson } from '../state/lesson';
import { showFailure } from '../state/messages';
import { THEMES, useTheme } from '../state/theme';
import { useTraining } from '../state/training';
import { TABS, useView } from '../state/view';
import { ACTIONS, isEnabled, labelOf } from './actions';

type Role = Extract<Menu['items'][number], { role: string }>['role'];

/** Action ids, in groups with a line between them. */
export type Groups = readonly (readonly string[])[];

export const GENERATING = ['more', 'exercises', 'unit'];

export const TASK_GROUPS: Groups = [
  ['rename', 'duplicate'],
  GENERATING,
  ['move-up', 'move-down'],
  ['train', 'save-bundle'],
  ['delete'],
];

/** `roles` are the system's own items, which only a native menu has. */
export const MENUS: readonly { label: string; groups: Groups; roles?: readonly Role[] }[] = [
  {
    label: 'File',
    groups: [
      ['new-lesson', 'lesson-from-solution', 'open-lesson', 'lessons', 'show-folder'],
      ['save', 'save-lesson-as', 'save-task-as', 'restore'],
      ['import', 'import-folder', 'load-logs'],
      ['language', 'export', 'save-bundle'],
      ['report', 'sheet'],
    ],
    roles: ['quit'],
  },
  { label: 'Edit', groups: [['undo', 'redo']], roles: ['cut', 'copy', 'paste', 'selectAll'] },
  {
    label: 'Task',
    groups: [
      ['new-task', 'duplicate', 'rename', 'delete'],
      GENERATING,
      ['change-world', 'add-grid', 'duplicate-grid', 'delete-grid'],
      ['previous', 'next', 'move-up', 'move-down'],
      ['train', 'train-lesson', 'stop-training'],
    ],
  },
  {
    label: 'View',
    groups: [TABS.map((tab) => `tab-${tab}`), ['task-list'], THEMES.map((theme) => `theme-${theme}`)],
    roles: ['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'],
  },
  { label: 'Help', groups: [['help']], roles: ['about'] },
];

/** Keeps the menu bar's labels and states up to date from now on. */
export function driveNativeMenus(): void {
  let sent = '';
  const update = (): void => {
    const menus = MENUS.map(({ label, groups, roles }): Menu => {
      const parts = [
        ...groups.map((ids) => ids.map(toItem)),
        ...(roles ? [roles.map((role) => ({ role }))] : []),
      ];
      return { label, items: parts.flatMap((items) => [{ type: 'separator' } as const, ...items]).slice(1) };
    });
    const text = JSON.stringify(menus);
    if (text !== sent) call('setMenu', { menus }).catch(showFailure);
    sent = text;
  };
  for (const store of [useLesson, useView, useTraining, useTheme]) store.subscribe(update);
  update();
}

function toItem(id: string): Menu['items'][number] {
  const { shortcut, isChecked } = ACTIONS[id];
  const accelerator = shortcut?.replace('Mod', 'CmdOrCtrl');
  return { id, label: labelOf(id), accelerator, enabled: isEnabled(id), checked: isChecked?.() };
}
