import { BLOCKS, UNSET, headsOf, isSameHead, isUnset, type Head, type Role } from '../language/blocks';
import { functionNames, isDefinition } from '../language/functions';
import { listBlocks, type Program } from '../language/program';
import type { Task } from '../task/task';
import { placeableHeads, countMatching, limitsOf } from '../task/toolbox';
import { needsLeft, type Need } from './needs';

/**
 * A head, with what the search needs to know about it at every step. It may stand for several tests, among which
 * the search chooses only when a run tells them apart.
 */
export interface Choice extends Head {
  readonly role: Role;
  readonly bodyCount: number;
  readonly isFinal: boolean;
  /** The operation of its action, or -1. Most steps of a search need no more than this. */
  readonly action: number;
  /** Its action or its tests, as operations of the state table. For a function or a call, the number of the name. */
  readonly operations: readonly number[];
  /** The limits that it counts against, and the needs that it meets, as places in `spare`. */
  readonly uses: readonly number[];
  readonly meets: readonly number[];
}

/** The tests of one choice are the bits of a number. */
const MOST_TESTS = 30;

/** All that a search can write in one task. */
export class Choices {
  readonly operations: Head[] = [];
  /** The blocks that it may add. */
  readonly placeable: readonly Choice[];
  /** By the number of a function's name. */
  readonly definitions: readonly Choice[];
  /** What the skeleton leaves: for each need, minus the blocks that it lacks; then the room under each limit. */
  readonly spare: readonly number[];
  readonly needs: readonly Need[];
  /** Each need can be told from a choice. One for a certain count cannot. */
  readonly areNeedsSeen: boolean;
  /** No rule tells a left turn from a right one. */
  readonly areTurnsAlike: boolean;

  private readonly task: Task;
  private readonly limits: ReturnType<typeof limitsOf>;
  private readonly names: Head['field'][];
  private readonly known = new Map<string, Choice>();

  /** Grouping tests is quicker, but finds only one of the programs that differ in tests which always agree. */
  constructor(task: Task, skeleton: Program, groupsTests: boolean) {
    const heads = placeableHeads(task);
    const lockHeads = listBlocks(skeleton).flatMap(({ block }) => [
      block,
      ...headsOf(task.world, block.type),
    ]);
    this.task = task;
    this.names = [...functionNames([...skeleton, ...heads.map((head) => ({ ...head, bodies: [] }))])];
    const definitions = this.names.map((field) => ({ type: 'function', field }));
    const possible = [...heads, ...lockHeads, ...definitions];
    this.needs = needsLeft(task, skeleton);
    this.limits = limitsOf(task).filter((limit) => possible.some((head) => limit.matches(head)));
    this.spare = [
      ...this.needs.map(({ count }) => -count),
      ...this.limits.map((limit) => limit.most - countMatching(skeleton, limit)),
    ];
    // The state table needs every operation before it starts.
    for (const head of possible) this.of(head);
    this.definitions = definitions.map((head) => this.of(head));
    const singles = [...new Set(heads.filter((head) => !isDefinition(head)).map((head) => this.of(head)))];
    this.placeable = groupsTests ? groupTests(singles) : singles;
    this.areNeedsSeen = this.needs.every((need) => singles.some((choice) => need.matches(choice)));
    const turns = singles.filter(({ role }) => role === 'turn');
    this.areTurnsAlike = turns.length === 2 && haveSameRules(turns[0], turns[1]);
  }

  /** The choice that stands for just this head. Every count of `repeat` has the same one. */
  of({ type, field: given }: Head): Choice {
    const { role, bodyCount, isFinal } = BLOCKS[type];
    const head = { type, field: role === 'count' ? UNSET : given };
    const key = `${type} ${head.field}`;
    const places = (rules: readonly Pick<Need, 'matches'>[], first: number): number[] =>
      rules.flatMap((rule, index) => (rule.matches(head) ? [first + index] : []));
    const choice = this.known.get(key) ?? {
      // Not spread, which would make every step of a search slower.
      type,
      field: head.field,
      role,
      bodyCount,
      isFinal,
      action: BLOCKS[type].action ? (this.operationsOf(head).at(0) ?? -1) : -1,
      operations: this.operationsOf(head),
      uses: places(this.limits, this.needs.length),
      meets: places(this.needs, 0),
    };
    this.known.set(key, choice);
    return choice;
  }

  /** What a learner can make of a locked block whose field is free. */
  forEditable(lock: Head): Choice[] {
    const offered = BLOCKS[lock.type].fields === 'name' ? this.names : [UNSET];
    const heads = [...headsOf(this.task.world, lock.type, offered), ...(isUnset(lock) ? [] : [lock])];
    return [...new Set(heads.map((head) => this.of(head)))];
  }

  private operationsOf({ type, field }: Head): number[] {
    const { fields, action } = BLOCKS[type];
    if (fields === 'name') return [this.names.indexOf(field)];
    if (isUnset({ type, field }) || (!action && fields !== 'test')) return [];
    const operation = { type: action ? type : 'if', field };
    const index = this.operations.findIndex((other) => isSameHead(other, operation));
    return [index >= 0 ? index : this.operations.push(operation) - 1];
  }
}

function groupTests(singles: readonly Choice[]): Choice[] {
  const groups: Choice[] = [];
  for (const single of singles) {
    const at = groups.findIndex(
      (group) =>
        BLOCKS[single.type].fields === 'test' &&
        group.type === single.type &&
        group.operations.length < MOST_TESTS &&
        haveSameRules(group, single),
    );
    if (at < 0) groups.push(single);
    else groups[at] = { ...groups[at], operations: [...groups[at].operations, ...single.operations] };
  }
  return groups;
}

function haveSameRules(a: Choice, b: Choice): boolean {
  return a.uses.join() === b.uses.join() && a.meets.join() === b.meets.join();
}
