import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { Menu as StudioMenu } from '../../shared/contract';

type Item = StudioMenu['items'][number];

const isMac = process.platform === 'darwin';

/** The renderer's actions as the native menu bar. */
export function setMenuBar(menus: readonly StudioMenu[], onCommand: (id: string) => void): void {
  function toNative(item: Item): MenuItemConstructorOptions {
    if (!('label' in item)) return item;
    const type = item.checked === undefined ? 'normal' : 'checkbox';
    return { ...item, type, registerAccelerator: false, click: () => onCommand(item.id) };
  }
  const bar = menus.map(({ label, items }) => ({ label, submenu: items.filter(belongsHere).map(toNative) }));
  Menu.setApplicationMenu(
    Menu.buildFromTemplate(
      isMac
        ? [{ role: 'appMenu' }, ...bar, { role: 'windowMenu' }]
        : bar.map((menu) => ({ ...menu, label: `&${menu.label}` })),
    ),
  );
}

/** macOS has About and Quit in the application's own menu. */
function belongsHere(item: Item): boolean {
  return !(isMac && 'role' in item && ['about', 'quit'].includes(item.role));
}

export function offerTextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (!isEditable && !selectionText) return;
    const roles = isEditable ? (['cut', 'copy', 'paste', 'selectAll'] as const) : (['copy'] as const);
    Menu.buildFromTemplate(roles.map((role) => ({ role }))).popup({ window });
  });
}
