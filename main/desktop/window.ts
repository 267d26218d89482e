import { join } from 'node:path';
import { BrowserWindow, nativeTheme, screen } from 'electron';
import { APP_ROOT } from '../files/app-root';
import { Studio } from '../studio/studio';
import { desktopHost } from './desktop-host';
import { confirm } from './dialogs';
import { offerTextMenu } from './menu';
import { SAFE_PREFERENCES, STUDIO_URL } from './safety';

function createWindow(): BrowserWindow {
  const { width, height } = screen.getPrimaryDisplay().workAreaSize;
  return new BrowserWindow({
    title: 'Clew',
    icon: join(APP_ROOT, 'out/renderer/icon.png'),
    width: Math.min(width, 1440),
    height: Math.min(height, 900),
    minWidth: 960,
    minHeight: 600,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#17191f' : '#ffffff',
    webPreferences: SAFE_PREFERENCES,
  });
}

/** The only IPC there is. It hears the studio's own page, and no other frame or window. */
function connect(studio: Studio, { webContents }: BrowserWindow): void {
  studio.connect({
    send: (message) =>
      webContents.isDestroyed() || webContents.isCrashed() || webContents.send('clew', message),
    listen: (listener) =>
      webContents.ipc.removeAllListeners('clew').on('clew', ({ senderFrame }, message: unknown) => {
        const isStudio = senderFrame === webContents.mainFrame && senderFrame.url.startsWith(STUDIO_URL);
        if (isStudio && typeof message === 'string') listener(message);
      }),
  });
}

function saveBeforeClosing(studio: Studio, window: BrowserWindow): void {
  let closing = false;
  window.on('close', async (event) => {
    event.preventDefault();
    if (closing) return;
    closing = true;
    closing =
      (await studio.saveEverything()) ||
      (await confirm(window, {
        message: 'Your latest changes could not be saved.',
        detail: 'To keep them, cancel and save the lesson somewhere else.',
        action: 'Close and lose them',
      }));
    if (!closing) return;
    await studio.close();
    window.destroy();
  });
}

export async function openStudioWindow(): Promise<void> {
  const window = createWindow();
  const { webContents } = window;
  const studio = new Studio(
    desktopHost(window, async (id) => {
      // A page may open a file chooser only after a gesture, and a native menu does not count as one.
      await webContents.executeJavaScript('', true);
      studio.renderer?.tell('command', id);
    }),
  );
  connect(studio, window);
  webContents.on('did-start-navigation', ({ url, isSameDocument }) => {
    if (url === STUDIO_URL && !isSameDocument) connect(studio, window);
  });
  webContents.on('render-process-gone', async () => {
    studio.renderer?.close();
    const message = 'The window stopped unexpectedly.';
    const detail = 'Your lesson is saved, apart from the last moment’s changes.';
    if (await confirm(window, { message, detail, action: 'Reopen' })) webContents.reload();
    else window.close();
  });
  offerTextMenu(window);
  saveBeforeClosing(studio, window);
  await window.loadURL(STUDIO_URL);
}
