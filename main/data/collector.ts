import { LRUCache } from 'lru-cache';
import { InputError } from '../../shared/errors';
import { readProgram } from '../../shared/interop/read-program';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import type { LearnerData } from '../../shared/learner-data/data';
import type { Task } from '../../shared/task/task';
import { limitOf, limitsOf } from '../../shared/task/toolbox';
import { nameOfHead } from '../../shared/language/block-names';
import { belongsTo, type Head } from '../../shared/language/blocks';
import { printProgram } from '../../shared/language/print';
import { listBlocks, type Program } from '../../shared/language/program';
import { Problems } from './problems';

const REMEMBERED_CHARACTERS = 2 ** 24;

/** Gathers what the readers find, and holds it to the task. */
export class Collector {
  readonly task: Task;
  readonly problems = new Problems();
  /** How many programs have been taken, whether they were run or not. */
  taken = 0;
  private readonly counts = new Map<string, number>();
  private readonly hinted = new Map<string, number>();
  private readonly trajectories = new Map<string, { programs: string[]; count: number }>();
  /** One copy of each program's text, however many rows hold it. */
  private readonly texts: string[] = [];
  private readonly indices = new Map<string, number>();
  private readonly typed = new LRUCache<string, string | InputError>({
    maxSize: REMEMBERED_CHARACTERS,
    sizeCalculation: (outcome, input) => input.length + (typeof outcome === 'string' ? 100 : 1000),
  });

  constructor(file: TaskFile) {
    this.task = toTask(file);
  }

  /** The canonical text of program text, Blockly XML or Blockly JSON. */
  read(input: string | object): string {
    const outcome = this.tryReading(input);
    if (outcome instanceof InputError) throw outcome;
    return outcome;
  }

  tryReading(input: string | object): string | InputError {
    if (typeof input !== 'string') return this.parse(input);
    const known = this.typed.get(input);
    if (known !== undefined) return known;
    const outcome = this.parse(input);
    this.typed.set(input, outcome);
    return outcome;
  }

  admit(program: Program): string {
    // Text that was built piece by piece keeps all its pieces alive. A copy takes a fraction of the memory.
    const text = structuredClone(printProgram(program));
    const known = this.indices.get(text);
    if (known !== undefined) return this.texts[known];
    const lacking = listBlocks(program)
      .map(({ block }) => this.nameIfLacking(block))
      .find((name) => name !== undefined);
    if (lacking)
      throw new InputError(
        `It is left out: it uses the block “${lacking}”, which this task lacks. Another task’s data can be given as related.`,
      );
    this.indices.set(text, this.texts.push(text) - 1);
    return text;
  }

  addCount(program: string, count: number): void {
    this.tally(this.counts, program, count);
  }

  /** A learner asked for a hint on this program, and never ran it. */
  addHinted(program: string): void {
    this.tally(this.hinted, program, 1);
  }

  addTrajectory(visited: readonly string[], count: number): void {
    const programs = visited.filter((program, index) => program !== visited[index - 1]);
    if (programs.length < 2 || count === 0) return;
    this.taken += programs.length;
    const key = programs.map((program) => this.indices.get(program)).join();
    this.trajectories.set(key, { programs, count: count + (this.trajectories.get(key)?.count ?? 0) });
  }

  /** What has been gathered so far. */
  get data(): LearnerData {
    return {
      counts: this.counts,
      ...(this.hinted.size > 0 && { hinted: this.hinted }),
      trajectories: [...this.trajectories.values()],
      problems: this.problems.list(),
    };
  }

  private nameIfLacking(head: Head): string | undefined {
    const { task } = this;
    const isBarred = limitsOf(task).some((limit) => limit.most === 0 && limit.matches(head));
    if (!isBarred && belongsTo(task.world, head)) return undefined;
    const isWholeType = limitOf(task, head.type) === 0 && !['while', 'until'].includes(head.type);
    return isWholeType ? head.type : nameOfHead(head);
  }

  private parse(input: string | object): string | InputError {
    try {
      return this.admit(readProgram(input, this.task.rules, this.task.world).program);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      // The line of the program's own text would be taken for a line of the file.
      return new InputError(error.message.replace(/^Line \d+: /, ''));
    }
  }

  private tally(tally: Map<string, number>, program: string, count: number): void {
    if (count === 0) return;
    this.taken++;
    tally.set(program, (tally.get(program) ?? 0) + count);
  }
}
