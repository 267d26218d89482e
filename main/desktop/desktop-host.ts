import { join } from 'node:path';
import { app, nativeTheme, shell, utilityProcess, type BrowserWindow } from 'electron';
import type { StartWorker } from '../jobs/protocol';
import { createJobRunner } from '../jobs/run-job';
import { anywhere } from '../lessons/reach';
import type { Host } from '../studio/host';
import { chooseFolder, saveWithDialog } from './dialogs';
import { setMenuBar } from './menu';

/** The fuses forbid running the app as Node, so `fork` cannot be used here. */
const startUtilityProcess: StartWorker = (path, { onMessage, onExit }) => {
  const child = utilityProcess.fork(path, [], { serviceName: 'Clew worker' });
  // Running out of memory emits “error” before “exit”, and would end this process too if nothing listened.
  child.on('message', onMessage).on('exit', onExit).on('error', onExit);
  return {
    send: (request) => child.postMessage(request),
    setBusy: () => {},
    kill: () => child.kill() || child.once('spawn', () => child.kill()),
  };
};

export function desktopHost(window: BrowserWindow, onCommand: (id: string) => void): Host {
  const libraryFolder = process.env.CLEW_LIBRARY ?? join(app.getPath('documents'), 'Clew');
  return {
    libraryFolder,
    stateFolder: app.getPath('userData'),
    reach: anywhere,
    runJob: createJobRunner(startUtilityProcess),
    deliver: (output) => saveWithDialog(window, output),
    desktop: {
      chooseFolder: (title, buttonLabel) =>
        chooseFolder(window, { title, buttonLabel, defaultPath: libraryFolder }),
      showFolder: (folder) => shell.showItemInFolder(folder),
      setMenu: (menus) => setMenuBar(menus, onCommand),
      setTheme: (theme) => (nativeTheme.themeSource = theme),
    },
  };
}
