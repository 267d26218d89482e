import { open, readdir, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';

/** A draft names the process that is writing it, so that one left by a killed process can be told. */
const DRAFT = /^\.clew-(\d+)-\d+\.tmp$/;
/** Virus scanners, indexers and backup programs hold a new file for a moment. */
const LOCKED = ['EPERM', 'EACCES', 'EBUSY'];
const PAUSES_MS = [20, 50, 100, 200, 400, 800, 1500];

let drafts = 0;
const sweptFolders = new Set<string>();
const lastWrites = new Map<string, Promise<void>>();

/** Writes a draft beside the file, and renames it. Writes to one path land in the order of their calls. */
export function replaceFile(path: string, data: string | Uint8Array): Promise<void> {
  const key = resolve(path);
  const write = (): Promise<void> => writeThroughDraft(key, data);
  const turn = (lastWrites.get(key) ?? Promise.resolve()).then(write, write).finally(() => {
    if (lastWrites.get(key) === turn) lastWrites.delete(key);
  });
  lastWrites.set(key, turn);
  return turn;
}

async function writeThroughDraft(path: string, data: string | Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const earlier = await stat(target).catch(() => undefined);
  const draft = join(dirname(target), `.clew-${process.pid}-${++drafts}.tmp`);
  await sweep(dirname(target));
  const file = await open(draft, 'w', earlier?.mode);
  try {
    try {
      await file.writeFile(data);
      // Not every user or disk can keep these.
      if (earlier) await Promise.allSettled([file.chown(earlier.uid, earlier.gid), file.chmod(earlier.mode)]);
      await file.sync();
    } finally {
      await file.close();
    }
    await renameWhenFree(draft, target);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => {});
    throw error;
  }
}

async function renameWhenFree(from: string, to: string): Promise<void> {
  for (const milliseconds of PAUSES_MS) {
    try {
      return await rename(from, to);
    } catch (error) {
      if (!LOCKED.includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
      await pause(milliseconds);
    }
  }
  await rename(from, to);
}

/** A folder that cannot be listed or tidied may still take the file. */
async function sweep(folder: string): Promise<void> {
  if (sweptFolders.has(folder)) return;
  sweptFolders.add(folder);
  const abandoned = (await readdir(folder).catch(() => [])).filter((name) => {
    const writer = DRAFT.exec(name)?.[1];
    return writer !== undefined && !isRunning(Number(writer));
  });
  await Promise.allSettled(abandoned.map((name) => rm(join(folder, name))));
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
