import { buffer } from 'node:stream/consumers';
import { readBlob, readTree, type PromiseFsClient } from 'isomorphic-git';
import { InputError } from '../../../shared/errors';
import type { Placed } from '../problems';
import type { DataFile } from '../source';
import type { CodeStates } from './code-states';
import { GIT_OBJECT } from './layout';

/** Reads the states whose ids are commits. An object is named by its contents, so all repositories can be read as one. */
export async function readGitStates(
  files: readonly DataFile[],
  states: CodeStates,
  at: Placed,
): Promise<void> {
  const store = { fs: objectStore(files), gitdir: '/', cache: {} };
  const offerTree = async (id: string, oid: string, folder: string): Promise<void> => {
    for (const entry of (await readTree({ ...store, oid })).tree) {
      const section = folder + entry.path;
      if (entry.type === 'tree') await offerTree(id, entry.oid, `${section}/`);
      if (entry.type !== 'blob') continue;
      const { blob } = await readBlob({ ...store, oid: entry.oid });
      states.offer(id, section, new TextDecoder().decode(blob), {
        place: `${at.place}, commit ${id.slice(0, 7)}`,
      });
    }
  };
  for (const id of states.byId.keys()) {
    if (!/^[\da-f]{40}$/i.test(id)) continue;
    await offerTree(id, id.toLowerCase(), '').catch((error: unknown) => {
      // A state that is not found is reported with the other missing ones.
      if ((error as { code?: string }).code === 'NotFoundError') return;
      throw new InputError(`${at.place}: The Git repository of its code states is damaged.`);
    });
  }
}

/** A read-only file system that holds nothing but the objects, wherever they lie. */
function objectStore(files: readonly DataFile[]): PromiseFsClient {
  const nameOf = (path: string): string => GIT_OBJECT.exec(path)?.[1] ?? '';
  const objects = new Map(files.filter(({ name }) => nameOf(name)).map((file) => [nameOf(file.name), file]));
  const packs = [...objects.keys()].filter((name) => name.startsWith('pack/')).map((name) => name.slice(5));
  const absent = (): Promise<never> =>
    Promise.reject(Object.assign(new Error('Not there.'), { code: 'ENOENT' }));
  return {
    promises: {
      readFile(path = '') {
        const file = objects.get(nameOf(path));
        return file ? buffer(file.chunks()) : absent();
      },
      readdir: async () => packs,
      stat: async () => ({ isDirectory: () => true, isFile: () => false }),
      ...{ lstat: absent, readlink: absent, symlink: absent },
      ...{ writeFile: absent, unlink: absent, mkdir: absent, rmdir: absent },
    },
  };
}
