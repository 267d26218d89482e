import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../shared/errors';
import type { Version } from '../../shared/lesson/lesson';
import { explainFileError } from '../files/errors';
import { writeWhole } from '../files/write';
import { digest, withoutFolders } from './names';
import type { Reach } from './reach';
import { contentsOf, listLessonFiles, readContents, refusalOf, type Contents } from './read-lesson';
import { readState } from './state-file';
import { Trash } from './trash';

const editSchema = z.object({ text: z.string(), replaces: z.string().optional() });
const recoverySchema = z.array(z.tuple([z.string().refine((name) => name === basename(name)), editSchema]));
type Edit = z.infer<typeof editSchema>;

export interface Storage {
  /** Clew's own folder, for settings and for edits that a lesson's folder refuses. */
  readonly stateFolder: string;
  readonly reach: Reach;
}

export interface Replacing {
  readonly version?: Version;
  readonly force?: boolean;
}

/**
 * The text of a lesson's files. No edit is dropped: one that meets another program's change goes to the
 * trash, and one that the disk refuses is held, copied to the state folder, and written by `retry`.
 */
export class LessonFiles {
  readonly trash: Trash;
  private readonly recoveryPath: string;
  private readonly held: Map<string, Edit>;
  private cause = '';
  private heldSafely = true;

  constructor(
    private readonly folder: string,
    private readonly storage: Storage,
  ) {
    this.trash = new Trash(folder, storage.reach);
    this.recoveryPath = join(storage.stateFolder, 'recovery', `${digest(folder)}.json`);
    this.held = new Map(readState(this.recoveryPath, recoverySchema, storage.reach));
  }

  get holdsEdits(): boolean {
    return this.held.size > 0;
  }

  /** Whether some edits exist only in memory. */
  get atRisk(): boolean {
    return this.holdsEdits && !this.heldSafely;
  }

  get problem(): string | undefined {
    if (!this.holdsEdits) return undefined;
    const advice = this.heldSafely
      ? 'Clew has kept a copy of them, and saves them here as soon as it can.'
      : 'Clew keeps trying. Leave it open, or save the lesson somewhere else.';
    return `Your changes are not in the lesson folder yet. ${this.cause} ${advice}`;
  }

  /** By file name, with held edits in place of what the disk has. */
  readAll(): Map<string, Contents> {
    const all = new Map(listLessonFiles(this.folder).map((name) => [name, this.readFromDisk(name)]));
    for (const [name, { text }] of this.held) all.set(name, contentsOf(text));
    return all;
  }

  /** Gives the other program's version if there is a conflict. */
  async save(fileName: string, text: string, { version, force }: Replacing): Promise<Contents | undefined> {
    const earlier = this.held.get(fileName);
    const theirs = await this.writeOrHold(
      fileName,
      { text, replaces: earlier ? earlier.replaces : version },
      force,
    );
    if (earlier || this.held.has(fileName)) await this.writeRecovery();
    return theirs;
  }

  /** Gives the files whose held edit met a conflict. */
  async retry(): Promise<string[]> {
    const edits = [...this.held];
    const conflicts: string[] = [];
    for (const [fileName, edit] of edits) {
      if (await this.writeOrHold(fileName, edit)) conflicts.push(fileName);
    }
    if (this.held.size < edits.length || this.atRisk) await this.writeRecovery();
    return conflicts;
  }

  async delete(fileName: string): Promise<void> {
    const edit = this.held.get(fileName);
    if (edit) await this.trash.keep(fileName, edit.text, 'deleted', digest(edit.text));
    if (existsSync(join(this.folder, fileName))) {
      await this.trash.take(fileName, 'deleted', this.readFromDisk(fileName).version);
    }
    if (this.held.delete(fileName)) await this.writeRecovery();
  }

  /** For when the held edits have been saved somewhere else. */
  async release(): Promise<void> {
    this.held.clear();
    await this.writeRecovery();
  }

  readFromDisk(fileName: string): Contents {
    return readContents(join(this.folder, fileName), this.storage.reach);
  }

  private async writeOrHold(fileName: string, edit: Edit, force = false): Promise<Contents | undefined> {
    try {
      const theirs = await this.write(fileName, edit, force);
      this.held.delete(fileName);
      return theirs;
    } catch (error) {
      this.cause = withoutFolders(refusalOf(error));
      this.held.set(fileName, edit);
      return undefined;
    }
  }

  private async write(fileName: string, edit: Edit, force: boolean): Promise<Contents | undefined> {
    if (!existsSync(this.folder)) throw new InputError(`${this.folder}: The folder was moved or removed.`);
    const path = join(this.folder, fileName);
    const theirs = existsSync(path) ? this.readFromDisk(fileName) : undefined;
    if (theirs?.text === edit.text) return undefined;
    if (theirs && force) {
      // Copied where possible, so that the file is never missing.
      if (theirs.text === undefined) await this.trash.take(fileName, 'conflict', theirs.version);
      else await this.trash.keep(fileName, theirs.text, 'conflict', theirs.version);
    } else if (theirs && theirs.version !== edit.replaces) {
      await this.trash.keep(fileName, edit.text, 'conflict', `with-${theirs.version}`);
      return theirs;
    }
    await writeWhole(this.storage.reach(path), edit.text);
    return undefined;
  }

  private async writeRecovery(): Promise<void> {
    try {
      const path = this.storage.reach(this.recoveryPath);
      await (this.holdsEdits ? writeWhole(path, JSON.stringify([...this.held])) : rm(path, { force: true }));
      this.heldSafely = true;
    } catch (error) {
      refusalOf(explainFileError(error, this.recoveryPath));
      this.heldSafely = false;
    }
  }
}
