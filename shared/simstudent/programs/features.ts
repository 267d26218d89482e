import { getOrCreate } from '../../collections';
import type { Task } from '../../task/task';
import { limitOf } from '../../task/toolbox';
import { isLoop, roleOf, type BlockType, type Role } from '../../language/blocks';
import type { Block } from '../../language/program';
import { testsSquare } from '../../mistakes/offered';
import { hasPath } from './way';
import type { Observation } from './observation';

/** Something that can be so or not, in words for both cases. */
interface Feature {
  readonly yes: string;
  readonly no: string;
  readonly holds: (observation: Observation) => boolean;
}

const LONG_STRETCH = 3;

const feature = (yes: string, no: string, holds: Feature['holds']): Feature => ({ yes, no, holds });
const is = (text: string, holds: Feature['holds']): Feature =>
  feature(text, text.replace(/\b(is|am)\b/, '$1 not'), holds);
const does = (block: Block | undefined, role: Role): boolean => block !== undefined && roleOf(block) === role;
const offers = (name: string, ...types: BlockType[]): Feature => {
  const known = new WeakMap<Task, boolean>();
  return feature(`the toolbox has ${name}`, `the toolbox lacks ${name}`, ({ task }) =>
    getOrCreate(known, task, () => types.some((type) => limitOf(task, type) > 0)),
  );
};
const path = (where: string, side: number): Feature =>
  feature(`there is a path ${where}`, `there is no path ${where}`, ({ state }) =>
    hasPath(state.grid, state, side),
  );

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
    ({ outcome }) => outcome === 'won',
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
    ({ patternRounds }) => patternRounds !== undefined,
  ),
  'turns-both-ways': feature(
    'the way turns both left and right',
    'the way turns to one side at most',
    ({ turns }) => turns.some((turn) => turn !== turns[0]),
  ),
  crashes: feature('my program crashes', 'my program does not crash', ({ outcome }) => outcome === 'crashed'),
  'way-behind': is('the way is behind me', ({ way }) => way[0]?.turn === 2),
  'path-ahead': path('ahead', 0),
  'path-left': path('to the left', 3),
  'path-right': path('to the right', 1),
  'next-turn-left': is('the next turn is to the left', ({ turns }) => turns[0] === 3),
  'many-turns': feature('the way has many turns', 'the way has few turns', ({ turns }) => turns.length > 3),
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

/** A rule's condition names a feature by its words for “yes”. */
export function featureOf(predicate: string): (typeof FEATURES)[number] {
  return FEATURES.find(({ yes }) => yes === predicate)!;
}
