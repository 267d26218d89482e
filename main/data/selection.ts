import { loggedHashesOf } from '../../shared/interop/logged-hashes';
import { quote } from '../../shared/quote';
import type { TaskFile } from '../../shared/task/task-file';
import { UNNAMED } from '../../shared/lesson/data-entries';
import type { Collector } from './collector';
import type { Placed } from './problems';

const MOST_LISTED = 5;

/** A task as the data names it. */
export interface Label {
  readonly name: string;
  /** Attempt logs give these too. */
  readonly logged?: {
    readonly id?: string;
    readonly title: string;
    readonly taskHash: string;
    /** Another task of the same logs has this title, so the title does not say which this is. */
    readonly isNamesake: boolean;
  };
}

export type Wanted = (label: Label) => boolean;

/** The same for names that differ only in how they are typed. */
export const nameKey = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, ' ').normalize();

export function namedAs(names: readonly (string | undefined)[]): Wanted {
  const keys = new Set(names.flatMap((name) => (name === undefined ? [] : nameKey(name))));
  return ({ name }) => keys.has(nameKey(name));
}

/** Data names a task by its id, or by its title where another platform wrote it. */
export function about(file: TaskFile): Wanted {
  const isNamed = namedAs([UNNAMED, file.id, file.title]);
  const hashes = loggedHashesOf(file);
  return ({ name, logged }) => {
    if (!logged) return isNamed({ name });
    if (logged.id !== undefined && file.id !== undefined) return logged.id === file.id;
    return (
      hashes.includes(logged.taskHash) ||
      (!logged.isNamesake && !!logged.title && isNamed({ name: logged.title }))
    );
  };
}

/** An author knows a task by its title, not by its id. */
export function titleOf({ name, logged }: Label): string {
  return logged?.id === undefined ? name : logged.title || 'Untitled';
}

export function listTitles(labels: readonly Label[]): string {
  const listed = labels.slice(0, MOST_LISTED).map((label) => quote(titleOf(label)));
  return listed.join(', ') + (labels.length > MOST_LISTED ? ' and others' : '');
}

/** Decides which parts of one source are read: those of this task that have not been counted already. */
export class Selection {
  /** Every task that the source names. */
  readonly labels = new Map<string, Label>();
  isEmpty = true;
  /** Whether some logs were left out as another grid's. */
  hasSetAside = false;
  hasProgSnap = false;
  private readonly copies = new Map<string, number>();

  /** `counted` is shared by all the sources of a task. */
  constructor(
    readonly collector: Collector,
    private readonly wanted: Wanted,
    private readonly counted = new Map<string, number>(),
    readonly isGridConfirmed = false,
  ) {}

  /** Asks without recording that the source names it. */
  wouldWant(name: string): boolean {
    return this.wanted({ name });
  }

  wants(label: Label): boolean {
    if (!this.labels.has(label.name)) this.labels.set(label.name, label);
    const isWanted = this.wanted(label);
    if (isWanted) this.isEmpty = false;
    return isWanted;
  }

  /** A pupil's later log begins with their earlier one. Gives how many of its attempts other sources had. */
  takeAttempts(logId: string, attempts: number): number {
    const key = `log ${logId}`;
    const counted = this.counted.get(key) ?? 0;
    this.counted.set(key, Math.max(counted, attempts));
    return counted;
  }

  /**
   * Whether this task's part of a file with these contents is still to be counted. Logs are anonymous, so two
   * learners may write the very same one: like logs that came together each count, but only the first time.
   */
  isNew(file: Placed, digest: string, name: string, isOneLearners = false): boolean {
    const key = digest + name;
    const copy = isOneLearners ? (this.copies.get(key) ?? 0) + 1 : 1;
    this.copies.set(key, copy);
    const isNew = copy > (this.counted.get(key) ?? 0);
    if (isNew) this.counted.set(key, copy);
    else
      this.collector.problems.report(
        file,
        undefined,
        'The same data was given before, so it is counted once.',
      );
    return isNew;
  }
}
