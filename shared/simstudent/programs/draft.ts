import type { Edit } from '../../edits/edit';
import { refereeFor, type Referee } from '../../edits/legal';
import { LIMITS } from '../../limits';
import type { Task } from '../../task/task';
import { BLOCKS, BLOCK_TYPES, headsOf, type BlockType, type Head } from '../../language/blocks';
import { lockSkeleton } from '../../language/locks';
import { blockAt, indexOf, parentAt, type Path, type Program } from '../../language/program';
import type { Act, Situation } from '../core/domain';
import { GAP, perceive } from './domain';
import { lookAt, type View } from './view';

/** Add the block of type `action` with the field `input`, or move on to the next gap. */
export type Step = Pick<Act, 'action' | 'input'>;

export const MOVE_ON: Act = { selection: GAP, action: 'move on', input: '' };

export function actOf({ type, field }: Head): Act {
  return { selection: GAP, action: type, input: `${field ?? ''}` };
}

/** Undefined for moving on, and for a field that the block cannot have. */
export function headOf({ action, input }: Step): Head | undefined {
  const type = action as BlockType;
  if (!BLOCK_TYPES.includes(type)) return undefined;
  const counts = /^\d+$/.test(input) && Number(input) <= LIMITS.repeatCount ? [Number(input)] : [];
  return headsOf(type, counts).find(({ field }) => `${field ?? ''}` === input);
}

/** A program being written in reading order. It remembers what it has worked out, since many learners pass by. */
export class Draft {
  readonly task: Task;
  readonly program: Program;
  /** The gap where the next block goes; empty once the program is done. */
  readonly cursor: Path;
  private readonly sequels = new Map<string, Draft | undefined>();
  private referee?: Referee;
  private seen?: View;
  private perceived?: Situation;

  constructor(task: Task, program: Program, cursor: Path) {
    this.task = task;
    this.program = program;
    this.cursor = cursor;
  }

  /** The learner clears away all but the locked blocks. */
  static begin(task: Task): Draft {
    return new Draft(task, lockSkeleton(task.start), [0]);
  }

  get isDone(): boolean {
    return this.cursor.length === 0;
  }

  get view(): View {
    return (this.seen ??= lookAt(this.task, this.program, this.cursor));
  }

  get situation(): Situation {
    return (this.perceived ??= perceive(this.view));
  }

  editFor(step: Step): Edit | undefined {
    const head = headOf(step);
    return head && { kind: 'add', at: this.cursor, head };
  }

  /** Undefined if the task does not allow the step. Gaps where no block can go are passed over. */
  after(step: Step): Draft | undefined {
    const key = `${step.action} ${step.input}`;
    if (!this.sequels.has(key)) this.sequels.set(key, this.isDone ? undefined : this.take(step));
    return this.sequels.get(key);
  }

  private take(step: Step): Draft | undefined {
    const edit = this.editFor(step);
    const program = step.action === MOVE_ON.action ? this.leave() : edit && this.apply(edit);
    if (!program) return undefined;
    let next = new Draft(this.task, program, nextGap(program, this.cursor));
    while (!next.isDone && !next.hasRoom())
      next = new Draft(this.task, program, nextGap(program, next.cursor));
    return next;
  }

  /** A body cannot be left empty. */
  private leave(): Program | undefined {
    const isEmptyBody =
      this.cursor.length > 1 && indexOf(this.cursor) === 0 && !blockAt(this.program, this.cursor);
    return isEmptyBody ? undefined : this.program;
  }

  private apply(edit: Edit): Program | undefined {
    return (this.referee ??= refereeFor(this.task, this.program))(edit);
  }

  private hasRoom(): boolean {
    return BLOCK_TYPES.some((type) =>
      this.apply({ kind: 'add', at: this.cursor, head: headsOf(type, [2])[0] }),
    );
  }
}

/** Into or past the block at the gap, or else out of the body. */
function nextGap(program: Program, gap: Path): Path {
  const block = blockAt(program, gap);
  if (block) return block.bodies.length > 0 ? [...gap, 0, 0] : gap.with(-1, indexOf(gap) + 1);
  const parent = parentAt(program, gap);
  if (!parent) return [];
  const path = gap.slice(0, -2);
  const body = gap[gap.length - 2] + 1;
  return body < BLOCKS[parent.type].bodyCount ? [...path, body, 0] : path.with(-1, indexOf(path) + 1);
}
