import { base64 } from '@scure/base';
import { InputError } from '../../shared/errors';
import type { ImportedLevel } from '../../shared/interop/level/import';
import { parseTaskFile } from '../../shared/task/task-file';
import { isClutter } from '../../shared/learner-data/clutter';
import { LIMITS } from '../../shared/limits';
import { call } from './connection';

const PIECE_BYTES = 2 ** 21;
const START_BYTES = 2 ** 12;

/** A dropped file does not know which of the dropped folders it was in. */
const droppedPaths = new WeakMap<File, string>();

function partsOf(file: File): string[] {
  return (droppedPaths.get(file) ?? (file.webkitRelativePath || file.name)).split('/').filter(Boolean);
}

const isVisible = (file: File): boolean => !isClutter(partsOf(file).join('/'));
/** A repository of code states is copied as plain files, which Git would not take for the lesson's own. */
const storedParts = (file: File): string[] => partsOf(file).map((part) => part.replace(/^\./, '_'));
const encode = async (blob: Blob): Promise<string> => base64.encode(new Uint8Array(await blob.arrayBuffer()));

/** Shows the system's file chooser. Gives no files if the author cancels. */
export function chooseFiles({ accept = '', folder = false } = {}): Promise<File[]> {
  const input = document.createElement('input');
  Object.assign(input, { type: 'file', multiple: true, accept, webkitdirectory: folder });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])].filter(isVisible));
    input.click();
  });
}

async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle));
    droppedPaths.set(file, entry.fullPath);
    return [file];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return files;
    for (const inner of batch) files.push(...(await filesIn(inner)));
  }
}

/** Includes what dropped folders hold. Call it while the drop event is being handled. */
export async function droppedFiles({ items }: DataTransfer): Promise<File[]> {
  const found = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
  });
  return (await Promise.all(found)).flat().filter(isVisible);
}

export async function textOf(file: File): Promise<string> {
  if (file.size > LIMITS.fileBytes) throw new InputError('The file is larger than the limit of 5 MB.');
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError('The file is not UTF-8 text. Save it as UTF-8 and try again.');
  }
}

/** Goes by what the file holds, where its name leaves a doubt: Blockly's XML is a learner's program, not a level. */
export async function holdsTask(file: File): Promise<boolean> {
  if (/\.(level|clew\.json)$/i.test(file.name)) return true;
  if (!/\.(xml|json)$/i.test(file.name) || /(^|\/)(codestates?|asts)\//i.test(partsOf(file).join('/')))
    return false;
  const start = await file.slice(0, START_BYTES).text();
  if (/\.json$/i.test(file.name)) return /"format"\s*:\s*"clew-task\//i.test(start);
  const root = /<([a-z][\w.-]*)/i.exec(start.replace(/<!--.*?-->/gs, ''))?.[1];
  return root !== 'xml' && root !== 'block';
}

export type ImportOutcome = { readonly fileName: string } & (
  (ImportedLevel & { readonly error?: undefined }) | { readonly file?: undefined; readonly error: string }
);

/** Reads Code.org levels and Clew's own task files, in name order. One bad file does not stop the rest. */
export function importLevels(files: readonly File[]): Promise<ImportOutcome[]> {
  const inOrder = files.toSorted((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
  return Promise.all(
    inOrder.map(async (file): Promise<ImportOutcome> => {
      const fileName = file.name;
      try {
        const text = await textOf(file);
        if (/\.json$/i.test(fileName))
          return { fileName, file: { ...parseTaskFile(text), id: undefined }, report: [] };
        return { fileName, ...(await call('importLevel', { fileName, text })) };
      } catch (error) {
        return { fileName, error: (error as Error).message };
      }
    }),
  );
}

/**
 * Copies learner data into the lesson, and gives its path from the lesson folder. If it turns out to be
 * of no use, pass that path to `discardUpload`.
 */
export async function storeLearnerData(files: readonly File[]): Promise<string> {
  const [first, ...others] = new Set(files.map((file) => partsOf(file)[0]));
  const name =
    first.replace(/(\.attempts)?\.[^.]*$/, '') + (others.length > 0 ? ` and ${others.length} more` : '');
  const { folder } = await call('beginUpload', { name });
  try {
    for (const file of files) {
      for (let start = 0; start < Math.max(file.size, 1); start += PIECE_BYTES) {
        const piece = await encode(file.slice(start, start + PIECE_BYTES));
        await call('upload', { folder, path: storedParts(file), base64: piece });
      }
    }
  } catch (error) {
    await call('discardUpload', { path: folder });
    throw error;
  }
  return files.length === 1 ? [folder, ...storedParts(files[0])].join('/') : folder;
}
