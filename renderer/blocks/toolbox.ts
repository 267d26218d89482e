import { readBlockName, type BlockName } from '../../shared/language/block-names';
import {
  ALL_COUNTS,
  BLOCKS,
  UNSET,
  belongsTo,
  isUnset,
  type BlockType,
  type Field,
  type Head,
} from '../../shared/language/blocks';
import { definitionsOf } from '../../shared/language/functions';
import type { Program } from '../../shared/language/program';
import { fieldOf, testOf } from '../../shared/language/tests';
import { NEW_FUNCTION, countMatching } from '../../shared/task/toolbox';
import type { WorkspaceOptions } from './options';

type ToolboxOptions = Pick<WorkspaceOptions, 'world' | 'toolbox' | 'limits' | 'counts'>;

export interface ToolboxEntry {
  readonly head: Head;
  readonly isUsedUp: boolean;
}

/** What a comparison says until it is changed. */
export const FIRST_COMPARISON = { comparison: '>', number: 0 } as const;

function namesOf({ world, toolbox }: ToolboxOptions): BlockName[] {
  // Whoever can define a function can call it.
  return [...toolbox, ...(toolbox.includes('function') ? ['call'] : [])]
    .map(readBlockName)
    .filter(({ type, field = null }) => belongsTo(world, { type, field }));
}

/** The choices that the toolbox names one by one. Nothing if it has the whole type, or none of it. */
function namedChoices(options: ToolboxOptions, type: BlockType): Field[] | undefined {
  const fields = namesOf(options).flatMap((name) => (name.type === type ? [name.field] : []));
  const named = fields.filter((field) => field !== undefined);
  return named.length > 0 && named.length === fields.length ? named : undefined;
}

/**
 * What a block's field can be set to. A comparison whose number is unset stands for any comparison of its
 * amount. There are none for a count that is typed in.
 */
export function choicesOf(
  options: ToolboxOptions,
  type: BlockType,
  functions: readonly Field[] = [],
): Field[] {
  const { fields } = BLOCKS[type];
  const named = namedChoices(options, type);
  if (fields === 'name') return functions.filter((name) => named?.includes(name) ?? true);
  if (named) return named;
  if (fields === 'count') return ALL_COUNTS.filter((count) => options.counts?.includes(count));
  if (fields !== 'test') return [...fields];
  return options.world.sensors.map((sensor) =>
    fieldOf(sensor.isAmount ? { sensor, comparison: '=', number: UNSET } : { sensor }),
  );
}

/** A comparison that the toolbox offers just as it is, such as `nectar > 0`. */
export function isFixedComparison(field: Field): boolean {
  return typeof testOf(field)?.number === 'number';
}

/** The toolbox for a workspace that holds these stacks, of which the first is the program. */
export function toolboxEntries(options: ToolboxOptions, stacks: readonly Program[]): ToolboxEntry[] {
  const limits = Object.entries(options.limits ?? {}).map(([name, most = Infinity]) => ({
    ...readBlockName(name),
    most,
  }));
  const reached = limits.filter((limit) => countMatching(stacks.flat(), limit) >= limit.most);
  const hasOwnLimit = (head: Head): boolean =>
    limits.some((limit) => limit.field !== undefined && limit.matches(head));
  const functions = definitionsOf(stacks[0]).map(({ field }) => field);
  const types = [...new Set(namesOf(options).map(({ type }) => type))];
  // Calls come last, so that nothing else moves when a function is made.
  return types
    .sort((a, b) => Number(a === 'call') - Number(b === 'call'))
    .flatMap((type) => headsToShow(options, type, functions, hasOwnLimit))
    .map((head) => ({ head, isUsedUp: reached.some((limit) => limit.matches(head)) }));
}

/** Each action and each call has its own block. The tests of a loop or a branch share one where they can. */
function headsToShow(
  options: ToolboxOptions,
  type: BlockType,
  functions: readonly Field[],
  hasOwnLimit: (head: Head) => boolean,
): Head[] {
  const choices = choicesOf(options, type, functions);
  const named = namedChoices(options, type);
  if (type === 'function') return (named ?? [NEW_FUNCTION]).map((field) => ({ type, field }));
  if (BLOCKS[type].fields === 'count') return [{ type, field: named?.length === 1 ? named[0] : UNSET }];
  if (BLOCKS[type].bodyCount === 0) return choices.map((field) => ({ type, field }));

  const groups = choices.map((field) => {
    const test = testOf(field);
    const isOpen = test !== undefined && isUnset({ type, field });
    const head = { type, field: isOpen ? fieldOf({ ...test, ...FIRST_COMPARISON }) : field };
    const standsAlone = isFixedComparison(field) || hasOwnLimit(head);
    return { head, group: standsAlone ? field : isOpen && named !== undefined };
  });
  return groups
    .filter(({ group }, index) => groups.findIndex((other) => other.group === group) === index)
    .map(({ head }) => head);
}
