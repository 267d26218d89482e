import { DIRECTIONS } from '../../world/terrain';
import { limitOf } from '../../task/task';
import { headText, isLoop, roleOf, type BlockType, type Role } from '../../language/blocks';
import type { Block } from '../../language/program';
import type { Address, Domain, Operator, WorkingMemory } from '../core/domain';
import { testsSquare } from '../../mistakes/offered';
import { hasPath } from '../../mistakes/way';
import { passes, type Observation } from './observation';

/** Something that can be so or not, in words for both cases. */
interface Feature {
  readonly yes: string;
  readonly no: string;
  readonly holds: (observation: Observation) => boolean;
}

/** Something that a block's field can be worked out from. */
interface Reading {
  readonly id: string;
  readonly name: string;
  readonly type: 'side' | 'number' | 'direction' | 'work' | 'test' | 'function';
  readonly read: (observation: Observation) => string | number | null | undefined;
}

const LONG_STRETCH = 3;
const SIDES = [undefined, 'right', 'right', 'left'];

const feature = (yes: string, no: string, holds: Feature['holds']): Feature => ({ yes, no, holds });
const is = (text: string, holds: Feature['holds']): Feature =>
  feature(text, text.replace(/\b(is|am)\b/, '$1 not'), holds);
const does = (block: Block | undefined, ...what: Role[]): boolean =>
  block !== undefined && what.includes(roleOf(block));
const offers = (name: string, ...types: BlockType[]): Feature =>
  feature(`the toolbox has ${name}`, `the toolbox lacks ${name}`, ({ task }) =>
    types.some((type) => limitOf(task, type) > 0),
  );
const path = (where: string, side: number): Feature =>
  feature(`there is a path ${where}`, `there is no path ${where}`, ({ state }) =>
    hasPath(state.grid, state, side),
  );
const turnsOf = ({ way }: Observation): number[] => way.map(({ turn }) => turn).filter((turn) => turn > 0);

/** Of two that tell examples apart equally well, the learner takes the earlier. Lessons store the ids. */
export const FEATURES: readonly (Feature & { readonly id: string })[] = Object.entries({
  'straight-on': feature(
    'the way goes straight on',
    'the way does not go straight on',
    ({ chore, way }) => !chore && way[0]?.turn === 0,
  ),
  'turns-here': feature(
    'the way turns here',
    'the way does not turn here',
    ({ chore, way }) => !chore && way[0]?.turn > 0,
  ),
  'reaches-goal': feature(
    'my program wins',
    'my program does not win yet',
    (observation) => observation.outcome === 'won',
  ),
  'in-loop': is('I am inside a loop', ({ around }) => around.some(isLoop)),
  'in-if': is('I am inside an “if”', ({ around }) => does(around[0], 'branch')),
  'at-start': feature(
    'nothing comes before this place',
    'a block comes before this place',
    ({ previous }) => !previous,
  ),
  'given-next': feature(
    'a given block comes next',
    'no given block comes next',
    ({ following }) => following !== undefined,
  ),
  'in-else': is('I am in an “else”', ({ isInElse }) => isInElse),
  'has-until': offers('“repeat until goal”', 'repeat until goal'),
  'has-repeat': offers('“repeat”', 'repeat'),
  'has-any-if': offers('an “if”', 'if', 'if else'),
  'has-if-else': offers('an “if” with “else”', 'if else'),
  'has-while': offers('“while”', 'while'),
  'in-repeat': is('I am inside “repeat”', ({ around }) => does(around[0], 'count')),
  'after-move': is('the block before is a move', ({ previous }) => does(previous, 'move')),
  'after-turn': is('the block before is a turn', ({ previous }) => does(previous, 'turn')),
  'after-if': is('the block before is an “if”', ({ previous }) => does(previous, 'branch')),
  'if-ahead': is(
    'the “if” is about the path ahead',
    ({ around }) => does(around[0], 'branch') && around[0].field === 'ahead',
  ),
  'goal-in-line': is('the rest of the way is straight', ({ way }) => way.length === 1),
  'long-stretch': is('the next stretch is long', ({ chore, way }) => !chore && way[0]?.steps >= LONG_STRETCH),
  pattern: feature(
    'the way repeats a pattern',
    'the way has no pattern',
    (observation) => observation.patternRounds !== undefined,
  ),
  'turns-both-ways': feature(
    'the way turns both left and right',
    'the way turns to one side at most',
    (observation) => new Set(turnsOf(observation)).size > 1,
  ),
  crashes: feature('my program crashes', 'my program does not crash', ({ outcome }) => outcome === 'crashed'),
  'way-behind': is('the way is behind me', ({ way }) => way[0]?.turn === 2),
  'path-ahead': path('ahead', 0),
  'path-left': path('to the left', 3),
  'path-right': path('to the right', 1),
  'next-turn-left': is('the next turn is to the left', (observation) => turnsOf(observation)[0] === 3),
  'many-turns': feature(
    'the way has many turns',
    'the way has few turns',
    (observation) => turnsOf(observation).length > 3,
  ),
  'has-if': offers('a plain “if”', 'if'),
  // None of the rest holds on a single plain maze, so they leave the rules of older lessons as they were.
  'work-here': feature(
    'there is work to do here',
    'there is no work to do here',
    ({ chore }) => chore !== undefined,
  ),
  'much-work': feature(
    'the work here takes several goes',
    'the work here takes one go at most',
    ({ chore }) => (chore?.times ?? 0) > 1,
  ),
  'unsure-kind': feature(
    'I cannot be sure what lies here',
    'I know what lies here',
    ({ unsure }) => unsure === 'kind',
  ),
  'unsure-amount': feature(
    'I cannot be sure how much lies here',
    'the amount here is not in doubt',
    ({ unsure }) => unsure === 'amount',
  ),
  'in-square-test': is('I am inside a block that tests this square', ({ around }) => testsSquare(around[0])),
  'after-work': feature('the block before does work', 'the block before does no work', ({ previous }) =>
    does(previous, 'work'),
  ),
  'function-fits': feature(
    'a function does what comes next',
    'no function does what comes next',
    ({ fittingFunction }) => fittingFunction !== undefined,
  ),
  'in-function': is('I am inside a function', ({ around }) => does(around.at(-1), 'function')),
  'after-call': is('the block before is a call', ({ previous }) => does(previous, 'call')),
  'has-function': offers('functions', 'function'),
  'has-until-test': offers('“until”', 'until'),
  'several-grids': feature(
    'there are several grids',
    'there is only one grid',
    ({ task }) => task.grids.length > 1,
  ),
}).map(([id, known]) => ({ id, ...known }));

export const READINGS: readonly Reading[] = [
  {
    id: 'turn-side',
    name: 'the side of the next turn',
    type: 'side',
    read: (observation) => SIDES[turnsOf(observation)[0]],
  },
  {
    id: 'if-side',
    name: 'the side that the “if” tests',
    type: 'side',
    read: ({ around: [block] }) =>
      does(block, 'branch') && SIDES.includes(`${block.field}`) ? block.field : undefined,
  },
  { id: 'stretch', name: 'the length of the next stretch', type: 'number', read: ({ way }) => way[0]?.steps },
  {
    id: 'rounds',
    name: 'the number of times the pattern repeats',
    type: 'number',
    read: (observation) => observation.patternRounds,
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

export function perceive(observation: Observation): WorkingMemory {
  const readings = READINGS.map(({ name, type, read }) => {
    const text = read(observation)?.toString();
    return { kind: name, value: text === undefined ? undefined : { type, text }, children: [] };
  });
  return {
    root: { kind: 'screen', children: [{ kind: 'gap', children: [] }, ...readings] },
    facts: new Map(FEATURES.filter(({ holds }) => holds(observation)).map(({ yes }) => [yes, [[]]])),
  };
}

/** The addresses of the readings with these ids, or of all of them. */
export function focusOn(ids?: readonly string[]): Address[] {
  return READINGS.flatMap(({ id }, index) => (!ids || ids.includes(id) ? [[index + 1]] : []));
}
