import { Menu, type BrowserWindow, type MenuItemConstructorOptions } from 'electron';
import type { Menu as StudioMenu } from '../../shared/contract';

type Item = StudioMenu['items'][number];

const isMac = process.platform === 'darwin';

/** The renderer's actions as the native menu bar. */
export function setMenuBar(menus: readonly StudioMenu[], onCommand: (id: string) => void): void {
  function toNative(item: Item | StudioMenu): MenuItemConstructorOptions {
    if (!('label' in item)) return item;
    // A lesson's title may hold an ampersand, which would mark an access key.
    const label = item.label.replaceAll('&', '&&');
    if ('items' in item) return { label, submenu: item.items.filter(belongsHere).map(toNative) };
    const type = item.checked === undefined ? 'normal' : 'checkbox';
    return { ...item, label, type, registerAccelerator: false, click: () => onCommand(item.id) };
  }
  const bar = menus.map(toNative);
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
