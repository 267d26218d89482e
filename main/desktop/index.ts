import { app, BrowserWindow, Menu } from 'electron';
import { lockDownApp, lockDownSession } from './safety';
import { openStudioWindow } from './window';

function showWindow(): void {
  const [window] = BrowserWindow.getAllWindows();
  if (window?.isMinimized()) window.restore();
  window?.focus();
}

// Two copies would train the same lesson and overwrite each other's recovery files.
if (app.requestSingleInstanceLock()) {
  lockDownApp();
  Menu.setApplicationMenu(null);
  app.setAboutPanelOptions({ applicationName: 'Clew', applicationVersion: app.getVersion() });
  app.on('second-instance', showWindow).on('window-all-closed', () => app.quit());
  void app.whenReady().then(lockDownSession).then(openStudioWindow);
} else {
  console.error('Clew is already open.');
  app.quit();
}
