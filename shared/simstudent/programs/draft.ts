import type { Edit } from '../../language/edit';
import { legalEditorFor, type LegalEditor } from '../../edits/legal';
import { LIMITS } from '../../limits';
import type { Task } from '../../task/task';
import { BLOCKS, BLOCK_TYPES, belongsTo, headText, isUnset, roleOf, type Head } from '../../language/blocks';
import { countDefinitions, findDefinition, isDefinition, placeForDefinition } from '../../language/functions';
import { testOf } from '../../language/tests';
import { offeredHeads } from '../../mistakes/offered';
import { blockAt, indexOf, parentAt, type Path, type Program } from '../../language/program';
import type { Act, WorkingMemory } from '../core/domain';
import { GAP, perceive } from './domain';
import { givenBlocks, isReadyMade } from './given';
import { observe, type Observation } from './observation';

/** Add the block of type `action` with the field `input`, or move on to the next gap. */
export type WritingStep = Pick<Act, 'action' | 'input'>;

export const MOVE_ON: Act = { selection: GAP, action: 'move on', input: '' };

/** Every block that works on a square is one action, whose input is the block. So one rule serves in any world. */
export const WORK = 'work';

const WORK_HEADS = new Map(
  BLOCK_TYPES.flatMap((type) => {
    const { role, fields } = BLOCKS[type];
    return role === 'work' && typeof fields !== 'string'
      ? fields.map((field): Head => ({ type, field }))
      : [];
  }).map((head) => [headText(head), head]),
);

export function actOf(head: Head): Act {
  return roleOf(head) === 'work'
    ? { selection: GAP, action: WORK, input: headText(head) }
    : { selection: GAP, action: head.type, input: `${head.field ?? ''}` };
}

/** Undefined for moving on, and for a field that the block cannot have. */
export function headOf({ action: type, input }: WritingStep): Head | undefined {
  if (type === WORK) return WORK_HEADS.get(input);
  if (!Object.hasOwn(BLOCKS, type)) return undefined;
  const { fields } = BLOCKS[type];
  const head = { type, field: input };
  if (fields === 'name') return input === '' ? undefined : head;
  if (fields === 'test') return testOf(input) && !isUnset(head) ? head : undefined;
  const counts = /^\d+$/.test(input) && Number(input) <= LIMITS.repeatCount ? [Number(input)] : [];
  const field = (fields === 'count' ? counts : fields).find((choice) => `${choice ?? ''}` === input);
  return field === undefined ? undefined : { type, field };
}

/** Says why the grammar cannot produce what an edit would write, or undefined if it can. */
export type EditCheck = (program: Program, edit: Edit) => string | undefined;

interface TriedStep extends WritingStep {
  readonly edit: Edit | undefined;
  readonly next: Draft | undefined;
  checkedBy: EditCheck | undefined;
  objection: string | undefined;
}

/** A program being written in reading order. It remembers what it has worked out, since many learners pass by. */
export class Draft {
  readonly task: Task;
  readonly program: Program;
  /** The gap where the next block goes; empty once the program is done. */
  readonly cursor: Path;
  private readonly tried: TriedStep[] = [];
  private needed?: number;
  private editIfLegal?: LegalEditor;
  private seen?: Observation;
  private perceived?: WorkingMemory;

  constructor(task: Task, program: Program, cursor: Path) {
    this.task = task;
    this.program = program;
    this.cursor = cursor;
  }

  /** The learner clears away all but the given blocks. */
  static begin(task: Task): Draft {
    const draft = new Draft(task, givenBlocks(task), [0]);
    return countDefinitions(draft.program) > 0 ? draft.atFirstRoom() : draft;
  }

  get isDone(): boolean {
    return this.cursor.length === 0;
  }

  /** Its blocks, and one for each empty body. */
  get sizeWhenFilled(): number {
    return (this.needed ??= sizeWhenFilled(this.program));
  }

  get observation(): Observation {
    return (this.seen ??= observe(this.task, this.program, this.cursor));
  }

  get memory(): WorkingMemory {
    return (this.perceived ??= perceive(this.observation));
  }

  editFor(step: WritingStep): Edit | undefined {
    const head = headOf(step);
    return head && belongsTo(this.task.world, head) ? this.editToAdd(head) : undefined;
  }

  /** Functions are written before the main program, and each goes to its place among the others. */
  private editToAdd(head: Head): Edit | undefined {
    const { program, cursor } = this;
    const definitions = countDefinitions(program);
    if (!isDefinition(head)) {
      return cursor.length === 1 && cursor[0] < definitions ? undefined : { kind: 'add', at: cursor, head };
    }
    const isNew = cursor.length === 1 && cursor[0] <= definitions && findDefinition(program, head.field) < 0;
    return isNew ? { kind: 'add', at: [placeForDefinition(program, head.field)], head } : undefined;
  }

  /** Undefined if the task does not allow the step. Gaps where no block can go are passed over. */
  after(step: WritingStep): Draft | undefined {
    return this.tryStep(step).next;
  }

  /** Why reflection stops the step, if it does. Without a check, the learner does not reflect. */
  objectionTo(step: WritingStep, check?: EditCheck): string | undefined {
    const tried = this.tryStep(step);
    if (tried.checkedBy !== check) {
      tried.checkedBy = check;
      tried.objection = tried.edit && check?.(this.program, tried.edit);
    }
    return tried.objection;
  }

  private tryStep(step: WritingStep): TriedStep {
    const { action, input } = step;
    for (const tried of this.tried) if (tried.action === action && tried.input === input) return tried;
    const edit = this.isDone ? undefined : this.editFor(step);
    const next = this.isDone ? undefined : this.take(step, edit);
    const tried = { action, input, edit, next, checkedBy: undefined, objection: undefined };
    this.tried.push(tried);
    return tried;
  }

  private take(step: WritingStep, edit: Edit | undefined): Draft | undefined {
    const program = step.action === MOVE_ON.action ? this.leave() : edit && this.apply(edit);
    return program && new Draft(this.task, program, nextGap(program, edit?.at ?? this.cursor)).atFirstRoom();
  }

  private atFirstRoom(): Draft {
    const { task, program, cursor } = this;
    return this.isDone || this.hasRoom()
      ? this
      : new Draft(task, program, nextGap(program, cursor)).atFirstRoom();
  }

  /** A body cannot be left empty. */
  private leave(): Program | undefined {
    const isEmptyBody =
      this.cursor.length > 1 && indexOf(this.cursor) === 0 && !blockAt(this.program, this.cursor);
    return isEmptyBody ? undefined : this.program;
  }

  private apply(edit: Edit): Program | undefined {
    return (this.editIfLegal ??= legalEditorFor(this.task, this.program))(edit);
  }

  private hasRoom(): boolean {
    const { task, program, cursor } = this;
    const given = task.start.find(
      (block) => isDefinition(block) && block.field === program[cursor[0]]?.field,
    );
    if (cursor.length > 1 && given && isDefinition(program[cursor[0]]) && isReadyMade(task, given))
      return false;
    // A new function can be begun after the last one, so the gaps between them are only for following a solution.
    const isBetweenFunctions = cursor.length === 1 && cursor[0] < countDefinitions(program);
    const hasOtherHere = (solution: Program): boolean =>
      solution[cursor[0]]?.field !== program[cursor[0]].field;
    if (isBetweenFunctions && !task.solutions.some(hasOtherHere)) return false;
    return offeredHeads(task).some((head) => {
      const edit = this.editToAdd(head);
      return edit && this.apply(edit);
    });
  }
}

function sizeWhenFilled(program: Program): number {
  let size = program.length;
  for (const { bodies } of program) for (const body of bodies) size += Math.max(1, sizeWhenFilled(body));
  return size;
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
