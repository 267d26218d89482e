import { getOrCreate, sumOf } from '../collections';
import { LIMITS } from '../limits';
import { readBlockName, type BlockName } from '../language/block-names';
import {
  BLOCKS,
  blockTypesOf,
  headsOf,
  isSameHead,
  isUnset,
  type BlockType,
  type Field,
  type Head,
} from '../language/blocks';
import { functionNames } from '../language/functions';
import { allBlocks, countOf, listBlocks, sizeOf, type Program } from '../language/program';
import { testOf } from '../language/tests';
import { drawnGrids } from '../world/grid';
import type { Task } from './task';

/** A cap on the blocks that a name stands for. */
export interface Limit extends BlockName {
  readonly most: number;
}

interface Toolbox {
  readonly offered: readonly BlockName[];
  readonly limits: readonly Limit[];
}

/** What a learner's function is called until they name it. */
export const NEW_FUNCTION = 'do something';

const known = new WeakMap<Task, Toolbox>();

function toolboxOf(task: Task): Toolbox {
  return getOrCreate(known, task, () => readToolbox(task));
}

const isWholeType = ({ field }: BlockName): boolean => field === undefined;

function readToolbox(task: Task): Toolbox {
  // Whoever can define a function can call it.
  const offered = [...task.toolbox, ...(task.toolbox.includes('function') ? ['call'] : [])].map(
    readBlockName,
  );
  const given = allBlocks(task.start);
  const stated = Object.entries(task.limits).map(([name, most = Infinity]) => ({
    ...readBlockName(name),
    most,
  }));
  const implied = blockTypesOf(task.world).flatMap((type): Limit[] => {
    const names = [...offered, ...stated].filter((name) => name.type === type);
    // A type that the toolbox lacks can be used as often as the start program has it.
    if (names.length === 0) return [{ ...readBlockName(type), most: countOf(task.start, type) }];
    const choices = offered.filter((name) => name.type === type);
    if (names.some(isWholeType) && choices.every(isWholeType)) return [];
    // Only some of its choices are offered. The same holds for the others.
    const isOther = (head: Head): boolean =>
      head.type === type &&
      !isUnset(head) &&
      !(choices.length > 0 ? choices : names).some((name) => name.matches(head));
    return [
      { name: `other ${type}`, type, field: null, matches: isOther, most: given.filter(isOther).length },
    ];
  });
  return { offered, limits: [...stated, ...implied] };
}

/** Every cap that the toolbox and the task's `limits` set. A block that is not offered has a cap of 0. */
export function limitsOf(task: Task): readonly Limit[] {
  return toolboxOf(task).limits;
}

/** The most blocks of a type that a program may have, whatever their fields. */
export function limitOf(task: Task, type: BlockType): number {
  const limits = limitsOf(task).filter((limit) => limit.type === type);
  if (limits.length === 0) return blockTypesOf(task.world).includes(type) ? Infinity : 0;
  const whole = limits.filter(isWholeType).map(({ most }) => most);
  const choices = toolboxOf(task).offered.filter((name) => name.type === type);
  const each = limits.filter(({ field }) => field !== undefined);
  const isEachCapped =
    each.length > 0 && choices.every(({ name }) => each.some((limit) => limit.name === name));
  return Math.min(...whole, isEachCapped ? sumOf(each, ({ most }) => most) : Infinity);
}

export function countMatching(program: Program, name: Pick<BlockName, 'matches'>): number {
  let count = 0;
  for (const block of program) {
    if (name.matches(block)) count++;
    for (const body of block.bodies) count += countMatching(body, name);
  }
  return count;
}

function typesIn(program: Program, found: BlockType[] = []): BlockType[] {
  for (const { type, bodies } of program) {
    if (!found.includes(type)) found.push(type);
    for (const body of bodies) typesIn(body, found);
  }
  return found;
}

/** The first limit that the program exceeds: the total, or one on some kind of block. */
export function findBrokenLimit(task: Task, program: Program): Limit | 'total' | undefined {
  if (sizeOf(program) > (task.blockLimit ?? Infinity)) return 'total';
  // Most limits are on types that the toolbox lacks, and that the program does not have.
  const types = typesIn(program);
  return limitsOf(task).find(
    (limit) => types.includes(limit.type) && countMatching(program, limit) > limit.most,
  );
}

const ownHeads = (task: Task): Head[] =>
  [task.start, ...task.solutions, ...task.milestones].flatMap((program) =>
    listBlocks(program).map(({ block: { type, field } }) => ({ type, field })),
  );

/** The repeat counts that hints and the solver propose. */
export function proposedCounts(task: Task): number[] {
  if (task.counts) return [...new Set(task.counts)].sort((a, b) => a - b);
  const drawn = drawnGrids(task.grids);
  const longerSide = Math.max(...drawn.map(({ width, height }) => Math.max(width, height)));
  const usual = Array.from({ length: longerSide - 1 }, (_, index) => index + 2);
  const amounts = drawn.flatMap(({ items, goals, after }) => [
    ...items.map(({ amount }) => Math.abs(amount)),
    ...Object.values(goals),
    ...new Set(after?.amounts),
  ]);
  const own = ownHeads(task).flatMap(({ field }) => (typeof field === 'number' ? [field] : []));
  const likely = amounts.filter((amount) => amount > 1 && amount <= LIMITS.repeatCount);
  return [...new Set([...usual, ...likely, ...own])].sort((a, b) => a - b);
}

/** Every head that a hint or the solver may place. */
export function placeableHeads(task: Task): Head[] {
  const counts = proposedCounts(task);
  const own = ownHeads(task).filter((head) => !isUnset(head));
  const names: Field[] = [...functionNames([task.start, ...task.solutions].flat())];
  if (names.length === 0 && task.toolbox.includes('function')) names.push(NEW_FUNCTION);
  const named = toolboxOf(task).offered.flatMap(({ type, field }) =>
    field !== undefined && testOf(field)?.comparison && !isUnset({ type, field }) ? [{ type, field }] : [],
  );
  return blockTypesOf(task.world)
    .flatMap((type) => {
      const { fields } = BLOCKS[type];
      const usual = headsOf(task.world, type, fields === 'name' ? names : counts);
      const extra = fields === 'test' ? [...own, ...named].filter((head) => head.type === type) : [];
      return [...usual, ...extra].filter(
        (head, index, all) => all.findIndex((other) => isSameHead(other, head)) === index,
      );
    })
    .filter((head) => limitsOf(task).every((limit) => limit.most > 0 || !limit.matches(head)));
}

/** Whether a learner can take this block from the toolbox, limits apart. */
export function isOffered(task: Task, head: Head): boolean {
  return toolboxOf(task).offered.some(
    (name) => name.matches(head) || (name.type === head.type && isUnset(head)),
  );
}
