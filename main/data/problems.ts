import { InputError } from '../../shared/errors';

const MOST_PROBLEMS = 1000;

/** A file, or a part of one. */
export interface Placed {
  readonly place: string;
}

/** What was left out of some data and why, each with its place. */
export class Problems {
  private readonly listed = new Set<string>();
  private unlisted = 0;

  /** Runs `read`. A refusal becomes a problem at that place, and the reading goes on. */
  attempt(file: Placed, line: number | undefined, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.report(file, line, error.message);
    }
  }

  report({ place }: Placed, line: number | undefined, message: string): void {
    this.note(`${line === undefined ? place : `${place}, line ${line}`}: ${message}`);
  }

  /** For a refusal that names its own place. Any other error is thrown again. */
  reportRefusal(error: unknown): void {
    if (!(error instanceof InputError)) throw error;
    this.note(error.message);
  }

  list(): string[] {
    return [...this.listed, ...(this.unlisted > 0 ? [`There are ${this.unlisted} more problems.`] : [])];
  }

  /** For data at `path` of which nothing could be used. */
  refusal(path: string, what: string): InputError {
    const [first] = this.listed;
    const cause = first ? ` The first problem is at ${first}` : '';
    return new InputError(`${path}: It holds no ${what} that can be used.${cause}`);
  }

  private note(problem: string): void {
    if (this.listed.size < MOST_PROBLEMS) this.listed.add(problem);
    else this.unlisted++;
  }
}
