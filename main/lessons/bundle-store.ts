import { existsSync, readdirSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type { Bundle, SavedBundle } from '../../shared/bundle/bundle';
import { ENGINE } from '../../shared/bundle/engine';
import { BUNDLE_EXTENSION, readSavedBundle, writeBundle } from '../files/bundle';
import { explainFileError } from '../files/errors';
import { digest, PRIVATE_FOLDER } from './names';
import type { Reach } from './reach';
import { refusalOf } from './read-lesson';

export const BUNDLES_FOLDER = join(PRIVATE_FOLDER, 'bundles');

export interface StoredBundle {
  readonly owner: string;
  /** Of its engine, and of what it was trained from. */
  readonly fingerprint: string;
  readonly version: string;
  /** Set if the folder refused it, so that a read-only lesson can still be previewed and exported. */
  readonly inMemory?: Bundle;
}

export interface TaskIdentity {
  readonly name: string;
  readonly id?: string;
}

const ENGINE_MARK = `${digest(ENGINE).slice(0, 8)}_`;

export const storedFingerprint = (sourcesHash: string): string => ENGINE_MARK + digest(sourcesHash);
export const isFromThisEngine = ({ fingerprint }: StoredBundle): boolean =>
  fingerprint.startsWith(ENGINE_MARK);

/** One bundle for each task, named OWNER.FINGERPRINT, so that a listing says which are stale. */
export class BundleStore {
  private readonly folder: string;
  private readonly byOwner = new Map<string, StoredBundle>();

  constructor(
    lessonFolder: string,
    private readonly reach: Reach,
  ) {
    this.folder = join(lessonFolder, BUNDLES_FOLDER);
    try {
      this.list();
    } catch (error) {
      // The tasks show as untrained.
      refusalOf(explainFileError(error, this.folder));
    }
  }

  /** A task may have been trained before its first save gave it an id. */
  find({ id, name }: TaskIdentity): StoredBundle | undefined {
    return this.byOwner.get(digest(id ?? name)) ?? this.byOwner.get(digest(name));
  }

  /** A bundle that cannot be read is forgotten, so that its task can be trained again. */
  read(stored: StoredBundle): SavedBundle {
    try {
      return stored.inMemory ?? readSavedBundle(this.pathOf(stored));
    } catch (error) {
      this.byOwner.delete(stored.owner);
      throw error;
    }
  }

  async write(task: TaskIdentity, fingerprint: string, bundle: Bundle): Promise<void> {
    const earlier = this.find(task);
    const stored = {
      owner: digest(task.id ?? task.name),
      fingerprint,
      version: `${fingerprint}.${Date.now()}`,
    };
    try {
      await writeBundle(this.pathOf(stored), bundle);
      this.byOwner.set(stored.owner, stored);
      if (earlier && this.pathOf(earlier) !== this.pathOf(stored))
        await rm(this.pathOf(earlier), { force: true });
    } catch (error) {
      refusalOf(explainFileError(error, this.folder));
      this.byOwner.set(stored.owner, { ...stored, inMemory: bundle });
    }
    if (earlier && earlier.owner !== stored.owner) this.byOwner.delete(earlier.owner);
  }

  private list(): void {
    if (!existsSync(this.reach(this.folder))) return;
    const found = readdirSync(this.folder)
      .filter((name) => /^\w+\.\w+\.\w+$/.test(name) && name.endsWith(BUNDLE_EXTENSION))
      .map((name) => ({ name, time: statSync(join(this.folder, name)).mtimeMs }))
      .sort((a, b) => a.time - b.time);
    for (const { name, time } of found) {
      const [owner, fingerprint] = name.split('.');
      this.byOwner.set(owner, { owner, fingerprint, version: `${fingerprint}.${time}` });
    }
  }

  private pathOf({ owner, fingerprint }: StoredBundle): string {
    return this.reach(join(this.folder, `${owner}.${fingerprint}${BUNDLE_EXTENSION}`));
  }
}
