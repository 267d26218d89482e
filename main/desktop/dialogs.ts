import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import type { Delivery } from '../../shared/contract';
import { writeWhole } from '../files/write';
import { withExtension } from '../lessons/names';
import type { Output } from '../studio/host';

let lastFolder: string | undefined;

/** The safe answer is the default. */
export async function confirm(
  window: BrowserWindow,
  { message, detail, action }: { message: string; detail: string; action: string },
): Promise<boolean> {
  const buttons = ['Cancel', action];
  const options = { type: 'warning', message, detail, buttons, defaultId: 0, cancelId: 0 } as const;
  return (await dialog.showMessageBox(window, options)).response === 1;
}

export async function chooseFolder(
  window: BrowserWindow,
  options: { title: string; buttonLabel: string; defaultPath: string },
): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    properties: ['openDirectory', 'createDirectory'],
  });
  return filePaths[0];
}

export async function saveWithDialog(window: BrowserWindow, output: Output): Promise<Delivery> {
  const { name, extension, kind } = output;
  let path = join(lastFolder ?? app.getPath('documents'), name + extension);
  for (;;) {
    const { canceled, filePath: typed } = await dialog.showSaveDialog(window, {
      defaultPath: path,
      filters: [{ name: kind, extensions: extension.split('.').slice(-1) }],
      properties: ['createDirectory', 'showOverwriteConfirmation'],
    });
    if (canceled) return { status: 'cancelled' };
    path = withExtension(typed, extension);
    // The system has asked only about the name as it was typed.
    if (path === typed || !existsSync(path)) break;
    const message = `“${basename(path)}” already exists. Replace it?`;
    if (await confirm(window, { message, detail: `It is in ${dirname(path)}.`, action: 'Replace' })) break;
  }
  lastFolder = dirname(path);
  await writeWhole(path, output.data);
  return { status: 'saved', path };
}
