import { getOrCreate } from '../../collections';
import { headText, isBranch } from '../../language/blocks';
import type { Task } from '../../task/task';
import { DIRECTIONS } from '../../world/terrain';
import type { Tuple } from '../core/clause';
import type { Address, Domain, Element, Operator, WorkingMemory } from '../core/domain';
import { FEATURES } from './features';
import { passes, type Observation } from './observation';

/** Something that a block's field can be worked out from. */
interface Reading {
  readonly id: string;
  readonly name: string;
  readonly type: 'side' | 'number' | 'direction' | 'work' | 'test' | 'function';
  readonly read: (observation: Observation) => string | number | null | undefined;
}

/** By the number of quarter turns to the right. */
const SIDES = [undefined, 'right', 'right', 'left'];

export const READINGS: readonly Reading[] = [
  {
    id: 'turn-side',
    name: 'the side of the next turn',
    type: 'side',
    read: ({ turns }) => SIDES[turns[0]],
  },
  {
    id: 'if-side',
    name: 'the side that the “if” tests',
    type: 'side',
    read: ({ around: [block] }) =>
      isBranch(block) && SIDES.includes(`${block.field}`) ? block.field : undefined,
  },
  { id: 'stretch', name: 'the length of the next stretch', type: 'number', read: ({ way }) => way[0]?.steps },
  {
    id: 'rounds',
    name: 'the number of times the pattern repeats',
    type: 'number',
    read: ({ patternRounds }) => patternRounds,
  },
  {
    id: 'direction',
    name: 'the direction of the way',
    type: 'direction',
    read: ({ way }) => DIRECTIONS[way[0]?.heading],
  },
  {
    id: 'work',
    name: 'the work that this square needs',
    type: 'work',
    read: ({ chore }) => chore && headText(chore.head),
  },
  {
    id: 'goes',
    name: 'the number of goes that the work here takes',
    type: 'number',
    read: ({ chore }) => chore?.times,
  },
  {
    id: 'square-test',
    name: 'the test that fits this square',
    type: 'test',
    read: ({ fittingTests }) => fittingTests[0],
  },
  {
    id: 'work-test',
    name: 'the test that holds until the work here is done',
    type: 'test',
    read: ({ chore, fittingTests }) => chore && fittingTests.find((field) => !passes(field, chore.done)),
  },
  {
    id: 'function',
    name: 'the function that does what comes next',
    type: 'function',
    read: ({ fittingFunction }) => fittingFunction,
  },
];

/** The gap in the program. The readings follow it under the root. */
export const GAP: Address = [0];

export const OPERATORS: readonly (Operator & { readonly id: string })[] = [
  {
    id: 'opposite',
    name: 'the opposite of %',
    takes: ['side'],
    gives: 'side',
    apply: (side) => (side === 'left' ? 'right' : 'left'),
  },
  {
    id: 'plus-one',
    name: 'one more than %',
    takes: ['number'],
    gives: 'number',
    apply: (count) => `${Number(count) + 1}`,
  },
  {
    id: 'minus-one',
    name: 'one less than %',
    takes: ['number'],
    gives: 'number',
    apply: (count) => `${Number(count) - 1}`,
  },
];

export const PROGRAM_DOMAIN: Domain = {
  operators: OPERATORS,
  predicates: new Map(FEATURES.map(({ yes }) => [yes, 0])),
  longestExplanation: 1,
};

/** The facts of a predicate that has no arguments, and is true. */
const TRUE: readonly Tuple[] = [[]];

/** Gaps with the same readings share one tree, and so all that rules have worked out from it. */
const roots = new WeakMap<Task, Map<string, Element>>();

export function perceive(observation: Observation): WorkingMemory {
  const texts = READINGS.map(({ read }) => read(observation)?.toString());
  const known = getOrCreate(roots, observation.task, () => new Map());
  const facts = new Map<string, readonly Tuple[]>();
  for (const { yes, holds } of FEATURES) if (holds(observation)) facts.set(yes, TRUE);
  return { root: getOrCreate(known, texts.join('\n'), () => toRoot(texts)), facts };
}

function toRoot(texts: readonly (string | undefined)[]): Element {
  const readings = READINGS.map(({ name, type }, index) => {
    const text = texts[index];
    return { kind: name, value: text === undefined ? undefined : { type, text }, children: [] };
  });
  return { kind: 'screen', children: [{ kind: 'gap', children: [] }, ...readings] };
}

/** The addresses of the readings with these ids, or of all of them. */
export function focusOn(ids?: readonly string[]): Address[] {
  return READINGS.flatMap(({ id }, index) => (!ids || ids.includes(id) ? [[index + 1]] : []));
}
