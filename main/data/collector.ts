import { LRUCache } from 'lru-cache';
import { InputError } from '../../shared/errors';
import { quote } from '../../shared/formats/quote';
import { readProgram } from '../../shared/formats/read-program';
import { toTask } from '../../shared/formats/task';
import type { TaskFile } from '../../shared/formats/task-file';
import type { LearnerData } from '../../shared/learner-data/data';
import { limitOf, type Task } from '../../shared/maze/task';
import { printProgram } from '../../shared/program/print';
import { listBlocks, type Program } from '../../shared/program/program';
import type { DataFile } from './source';

const MOST_PROBLEMS = 1000;
const REMEMBERED_CHARACTERS = 2 ** 24;

/** Unlike a bad line, this ends the reading: the data is for another task. */
export class OtherTaskError extends InputError {}

/** Gathers what the readers find, and holds it to the task. */
export class Collector {
  readonly task: Task;
  private readonly counts = new Map<string, number>();
  private readonly trajectories = new Map<string, { programs: string[]; count: number }>();
  private readonly problems: string[] = [];
  private problemCount = 0;
  /** One copy of each program's text, however many rows hold it. */
  private readonly texts: string[] = [];
  private readonly indices = new Map<string, number>();
  private readonly typed = new LRUCache<string, string>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (_, input) => input.length + 100,
  });

  constructor(
    readonly file: TaskFile,
    readonly isRelated = false,
  ) {
    this.task = toTask(file);
  }

  /** Runs `read`. A refusal becomes a problem at that place, and the reading goes on. */
  attempt(file: DataFile, line: number | undefined, read: () => void): void {
    try {
      read();
    } catch (error) {
      if (error instanceof OtherTaskError)
        throw new OtherTaskError(`${placeOf(file, line)}: ${error.message}`);
      if (!(error instanceof InputError)) throw error;
      this.report(file, line, error.message);
    }
  }

  report(file: DataFile, line: number | undefined, message: string): void {
    if (this.problemCount++ < MOST_PROBLEMS) this.problems.push(`${placeOf(file, line)}: ${message}`);
  }

  /** The canonical text of program text, Blockly XML or Blockly JSON. */
  read(input: string | object): string {
    const known = typeof input === 'string' ? this.typed.get(input) : undefined;
    if (known !== undefined) return known;
    try {
      const text = this.admit(readProgram(input, this.task.rules).program);
      if (typeof input === 'string') this.typed.set(input, text);
      return text;
    } catch (error) {
      // The line of the program's own text would be taken for a line of the file.
      if (error instanceof InputError) error.message = error.message.replace(/^Line \d+: /, '');
      throw error;
    }
  }

  admit(program: Program): string {
    // Text that was built piece by piece keeps all its pieces alive. A copy takes a fraction of the memory.
    const text = structuredClone(printProgram(program));
    const known = this.indices.get(text);
    if (known !== undefined) return this.texts[known];
    const lacking = listBlocks(program).find(({ block }) => limitOf(this.task, block.type) === 0);
    if (lacking)
      this.refuseAsOtherTask(`The data uses the block “${lacking.block.type}”, which this task lacks.`);
    this.indices.set(text, this.texts.push(text) - 1);
    return text;
  }

  /** Data names a task by its id, or by its title where another platform wrote it. */
  isThisTask(name: string): boolean {
    const tidy = (text: string): string => text.trim().toLowerCase().replace(/\s+/g, ' ');
    return [this.task.id, this.task.title].some((own) => own && tidy(own) === tidy(name));
  }

  refuseOtherTasks(names: readonly string[]): void {
    const listed = names.slice(0, 5).map(quote).join(', ') + (names.length > 5 ? ' and others' : '');
    const own = this.task.id === undefined ? 'has no id' : `has the id ${quote(this.task.id)}`;
    this.refuseAsOtherTask(
      `The data is for ${listed}, but this task ${own} and the title ${quote(this.task.title)}.`,
    );
  }

  addCount(program: string, count: number): void {
    if (count > 0) this.counts.set(program, (this.counts.get(program) ?? 0) + count);
  }

  addTrajectory(visited: readonly string[], count: number): void {
    const programs = visited.filter((program, index) => program !== visited[index - 1]);
    if (programs.length < 2 || count === 0) return;
    const key = programs.map((program) => this.indices.get(program)).join();
    this.trajectories.set(key, { programs, count: count + (this.trajectories.get(key)?.count ?? 0) });
  }

  finish(): LearnerData {
    const untold = this.problemCount - this.problems.length;
    return {
      counts: this.counts,
      trajectories: [...this.trajectories.values()],
      problems: untold > 0 ? [...this.problems, `There are ${untold} more problems.`] : this.problems,
    };
  }

  private refuseAsOtherTask(reason: string): void {
    if (!this.isRelated) throw new OtherTaskError(`${reason} If it is another task’s, give it as related.`);
  }
}

export function nothingUsable(path: string, what: string, [first]: readonly string[]): InputError {
  return new InputError(
    `${path}: It holds no ${what} that can be used.${first ? ` The first problem is at ${first}` : ''}`,
  );
}

function placeOf(file: DataFile, line: number | undefined): string {
  return line === undefined ? file.place : `${file.place}, line ${line}`;
}
