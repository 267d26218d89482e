import { DIRECTIONS } from '../../maze/maze';
import { limitOf } from '../../maze/task';
import { BLOCKS, isLoop, type Behaviour, type BlockType } from '../../program/blocks';
import type { Block } from '../../program/program';
import type { Address, Domain, Situation } from '../core/domain';
import { hasPath } from './route';
import type { View } from './view';

/** Something that can be so or not, in words for both cases. */
interface Feature {
  readonly yes: string;
  readonly no: string;
  readonly holds: (view: View) => boolean;
}

/** Something that a block's field can be worked out from. */
interface Reading {
  readonly name: string;
  readonly type: 'side' | 'number' | 'direction';
  readonly read: (view: View) => string | number | null | undefined;
}

const LONG_STRETCH = 3;
const SIDES = [undefined, 'right', 'right', 'left'];

const feature = (yes: string, no: string, holds: Feature['holds']): Feature => ({ yes, no, holds });
const is = (text: string, holds: Feature['holds']): Feature =>
  feature(text, text.replace(/\b(is|am)\b/, '$1 not'), holds);
const does = (block: Block | undefined, ...what: Behaviour['does'][]): boolean =>
  block !== undefined && what.includes(BLOCKS[block.type].behaviour.does);
const offers = (name: string, ...types: BlockType[]): Feature =>
  feature(`the toolbox has ${name}`, `the toolbox lacks ${name}`, ({ task }) =>
    types.some((type) => limitOf(task, type) > 0),
  );
const path = (where: string, side: number): Feature =>
  feature(`there is a path ${where}`, `there is no path ${where}`, ({ maze, pose }) =>
    hasPath(maze, pose, side),
  );
const turnsOf = ({ way }: View): number[] => way.map(({ turn }) => turn).filter((turn) => turn > 0);

/** Of two that tell examples apart equally well, the learner takes the earlier. */
export const FEATURES: readonly Feature[] = [
  feature('the way goes straight on', 'the way does not go straight on', ({ way }) => way[0]?.turn === 0),
  feature('the way turns here', 'the way does not turn here', ({ way }) => way[0]?.turn > 0),
  feature(
    'my program reaches the goal',
    'my program does not reach the goal yet',
    (view) => view.outcome === 'won',
  ),
  is('I am inside a loop', ({ around }) => around.some(isLoop)),
  is('I am inside an “if”', ({ around }) => does(around[0], 'branch')),
  feature('nothing comes before this place', 'a block comes before this place', ({ previous }) => !previous),
  feature(
    'a given block comes next',
    'no given block comes next',
    ({ following }) => following !== undefined,
  ),
  is('I am in an “else”', ({ isInElse }) => isInElse),
  offers('“repeat until goal”', 'repeat until goal'),
  offers('“repeat”', 'repeat'),
  offers('an “if”', 'if', 'if else'),
  offers('an “if” with “else”', 'if else'),
  offers('“while path ahead”', 'while path ahead'),
  is('I am inside “repeat”', ({ around }) => does(around[0], 'count')),
  is('the block before is a move', ({ previous }) => does(previous, 'step', 'face and step')),
  is('the block before is a turn', ({ previous }) => does(previous, 'turn')),
  is('the block before is an “if”', ({ previous }) => does(previous, 'branch')),
  is('the “if” is about the path ahead', ({ around }) => around[0]?.field === 'ahead'),
  is('the goal is in a straight line', ({ way }) => way.length === 1),
  is('the next stretch is long', ({ way }) => way[0]?.steps >= LONG_STRETCH),
  feature('the way repeats a pattern', 'the way has no pattern', (view) => view.patternRounds !== undefined),
  feature(
    'the way turns both left and right',
    'the way turns to one side at most',
    (view) => new Set(turnsOf(view)).size > 1,
  ),
  feature('my program crashes', 'my program does not crash', ({ outcome }) => outcome === 'crashed'),
  is('the way is behind me', ({ way }) => way[0]?.turn === 2),
  path('ahead', 0),
  path('to the left', 3),
  path('to the right', 1),
  is('the next turn is to the left', (view) => turnsOf(view)[0] === 3),
  feature('the way has many turns', 'the way has few turns', (view) => turnsOf(view).length > 3),
  offers('a plain “if”', 'if'),
];

export const READINGS: readonly Reading[] = [
  { name: 'the side of the next turn', type: 'side', read: (view) => SIDES[turnsOf(view)[0]] },
  {
    name: 'the side that the “if” tests',
    type: 'side',
    read: ({ around: [block] }) =>
      does(block, 'branch') && block.field !== 'ahead' ? block.field : undefined,
  },
  { name: 'the length of the next stretch', type: 'number', read: ({ way }) => way[0]?.steps },
  { name: 'the number of times the pattern repeats', type: 'number', read: (view) => view.patternRounds },
  { name: 'the direction of the way', type: 'direction', read: ({ way }) => DIRECTIONS[way[0]?.heading] },
];

/** The gap in the program. The readings follow it under the root. */
export const GAP: Address = [0];

export const MAZE_DOMAIN: Domain = {
  operators: [
    {
      name: 'the opposite of %',
      takes: ['side'],
      gives: 'side',
      apply: (side) => (side === 'left' ? 'right' : 'left'),
    },
    { name: 'one more than %', takes: ['number'], gives: 'number', apply: (count) => `${Number(count) + 1}` },
    { name: 'one less than %', takes: ['number'], gives: 'number', apply: (count) => `${Number(count) - 1}` },
  ],
  predicates: new Map(FEATURES.map(({ yes }) => [yes, 0])),
  longestExplanation: 1,
};

export function perceive(view: View): Situation {
  const readings = READINGS.map(({ name, type, read }) => {
    const text = read(view)?.toString();
    return { kind: name, value: text === undefined ? undefined : { type, text }, children: [] };
  });
  return {
    root: { kind: 'screen', children: [{ kind: 'gap', children: [] }, ...readings] },
    facts: new Map(FEATURES.filter(({ holds }) => holds(view)).map(({ yes }) => [yes, [[]]])),
  };
}

/** The addresses of the named readings, or of all of them. */
export function focusOn(names?: readonly string[]): Address[] {
  return READINGS.flatMap(({ name }, index) => (!names || names.includes(name) ? [[index + 1]] : []));
}
