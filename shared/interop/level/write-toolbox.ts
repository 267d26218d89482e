import { sumOf } from '../../collections';
import { readBlockName } from '../../language/block-names';
import { BLOCKS, UNSET, isUnset, type BlockType, type Field, type Head } from '../../language/blocks';
import { functionNames } from '../../language/functions';
import { makeBlock } from '../../language/program';
import { COMPARISONS, fieldOf, testOf } from '../../language/tests';
import type { Task } from '../../task/task';
import { countMatching } from '../../task/toolbox';
import { toBlockState, type BlockState } from '../blockly/json';
import type { Naming } from '../blockly/spellings';
import { PICK_ONE } from './block-lists';
import {
  choiceOf,
  choicesIn,
  headOfChoice,
  narrowestOffer,
  offersOf,
  typeOfName,
  type BlockOffer,
} from './choices';
import { blockLines, element } from './write-blocks';

/** A Code.org block of the toolbox. */
export interface Entry extends BlockOffer {
  readonly type: BlockType;
  readonly limit?: number;
}

/** The Code.org blocks that come nearest to the task's toolbox and limits. */
export function chooseEntries(task: Task): Entry[] {
  return [...new Set(task.toolbox.map(typeOfName))].flatMap((type) => {
    const names = task.toolbox.filter((name) => typeOfName(name) === type);
    const wanted = [...new Set(names.flatMap((name) => choicesIn(task.world, name)))];
    const offers = chooseOffers(task, wanted);
    const limit = task.limits[type];
    const shares = limit === undefined ? [] : shareOut(task, limit, offers);
    return offers.map((offer, index): Entry => {
      const own = sumOf(offer.choices, (choice) => task.limits[choice] ?? Infinity);
      const most = Math.min(shares[index] ?? Infinity, own);
      return { ...offer, type, limit: most < Infinity ? most : undefined };
    });
  });
}

/** Takes the widest blocks that offer only what is wanted. A choice with a limit of its own wants its own block. */
function chooseOffers({ world, limits }: Task, wanted: readonly string[]): BlockOffer[] {
  const chosen: BlockOffer[] = [];
  const isCovered = (choice: string): boolean => chosen.some(({ choices }) => choices.includes(choice));
  const fits = ({ choices }: BlockOffer): boolean =>
    choices.every((choice) => wanted.includes(choice) && !isCovered(choice) && limits[choice] === undefined);
  const byFewestBlocks = wanted.toSorted((a, b) => offersOf(world, a).length - offersOf(world, b).length);
  for (const choice of byFewestBlocks) {
    const widest = offersOf(world, choice)
      .filter(fits)
      .sort((a, b) => b.choices.length - a.choices.length);
    const offer = widest.at(0) ?? narrowestOffer(world, choice);
    if (offer && !isCovered(choice)) chosen.push(offer);
  }
  const rank = ({ choices }: BlockOffer): number => wanted.findIndex((choice) => choices.includes(choice));
  return chosen.sort((a, b) => rank(a) - rank(b));
}

/** Code.org limits each of its blocks apart, so each gets what the solution needs and a share of the rest. */
function shareOut(
  { solutions: [solution = []] }: Task,
  limit: number,
  offers: readonly BlockOffer[],
): number[] {
  if (offers.length === 1) return [limit];
  const needs = offers.map(({ choices }) =>
    sumOf(choices, (choice) => countMatching(solution, readBlockName(choice))),
  );
  const spare = Math.max(0, limit - sumOf(needs, (need) => need));
  return needs.map((need, index) => need + Math.floor((spare + index) / offers.length));
}

/** Only the category of functions gives calls for those that a learner makes, and it needs the rest in one too. */
export function toolboxLines(task: Task, entries: readonly Entry[]): string[] {
  const linesOf = (some: readonly Entry[]): string[] => some.flatMap((entry) => entryLines(task, entry));
  const defining = entries.find(({ type }) => type === 'function');
  if (!defining) return linesOf(entries);
  const limited = defining.limit === undefined ? [] : [defining];
  return [
    ...element('category', { name: 'Blocks' }, linesOf(entries.filter((entry) => entry !== defining))),
    ...element('category', { name: 'Functions', custom: 'PROCEDURE' }, linesOf(limited)),
  ];
}

/** Tests are chosen in a dropdown. Turns get a block for each way, and calls one for each function. */
function entryLines(task: Task, { type, blocklyType, choices, limit }: Entry): string[] {
  const naming: Naming = { dialect: 'code.org', world: task.world, preferred: [blocklyType] };
  return choices
    .flatMap((choice) => withFunctionNames(task, headOfChoice(choice)))
    .slice(0, BLOCKS[type].bodyCount > 0 ? 1 : undefined)
    .flatMap((head) => blockLines(stateOf(head, naming), task.counts, limit));
}

/** The lines of a level's required or recommended blocks. A name that Code.org has no block for is skipped. */
export function blockListLines(task: Task, lists: readonly (readonly string[])[], naming: Naming): string[] {
  return lists.flatMap((names) => {
    const states = names
      .flatMap((name) => headsIn(task, name))
      .filter((head) => offersOf(task.world, choiceOf(head)).length > 0)
      .map((head) => stateOf(head, naming));
    const stack = states.reduceRight<BlockState | undefined>(
      (next, state) => ({ ...state, ...(next && { next: { block: next } }) }),
      undefined,
    );
    if (!stack) return [];
    const entry =
      states.length > 1 ? { type: PICK_ONE.type, inputs: { [PICK_ONE.input]: { block: stack } } } : stack;
    return blockLines(entry, task.counts);
  });
}

/** Code.org's `???` matches any number, but not any comparison or function. */
function headsIn(task: Task, name: string): Head[] {
  const { type, field } = readBlockName(name);
  if (field !== undefined && !isUnset({ type, field })) return [{ type, field }];
  return choicesIn(task.world, name)
    .map(headOfChoice)
    .flatMap((head) => {
      const test = testOf(head.field);
      if (!test?.comparison) return withFunctionNames(task, head);
      return COMPARISONS.map((comparison) => ({ type, field: fieldOf({ ...test, comparison }) }));
    });
}

function withFunctionNames({ start, solutions: [solution = []] }: Task, head: Head): Head[] {
  if (BLOCKS[head.type].fields !== 'name' || head.field !== UNSET) return [head];
  const names: Field[] = [...functionNames([...start, ...solution])];
  return (names.length > 0 ? names : ['']).map((field) => ({ ...head, field }));
}

function stateOf({ type, field }: Head, naming: Naming): BlockState {
  return toBlockState([makeBlock(type, field)], naming) as BlockState;
}
