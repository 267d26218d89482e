import { expect, it } from 'vitest';
import { OPERATORS, READINGS } from '../../shared/simstudent/programs/domain';
import { FEATURES } from '../../shared/simstudent/programs/features';
import { conditions, inputs } from '../../shared/simstudent/programs/released-words.json';
import { NOTHING_TAUGHT, taughtSchema } from '../../shared/simstudent/taught';

const read = (changes) => taughtSchema.parse({ ...NOTHING_TAUGHT, ...changes });

it.each([
  ['When no other rule applies, move on without adding a block.', 'move on(=) when else'],
  [
    'When the way turns both left and right and the toolbox has an “if” with “else”, add “if path ahead … else”.',
    'if else(=ahead) when has-if-else turns-both-ways',
  ],
  [
    'When the toolbox has an “if”, I am not inside a loop and the next stretch is long, add “repeat 12 times”.',
    'repeat(=12) when !in-loop has-any-if long-stretch',
  ],
  [
    'When the way turns here, add “turn left/right”, set to the opposite of the side that the “if” tests.',
    'turn(opposite if-side) when turns-here',
  ],
  ['When pigs fly, add “wings”.', 'When pigs fly, add “wings”.'],
])('reads the confirmed rule: %s', (sentence, id) => {
  expect(read({ confirmed: [sentence, id] }).confirmed).toEqual([id, id]);
});

it('reads what the author pointed at', () => {
  const moment = { kind: 'demonstration', task: 0, program: '', cursor: [0], action: 'turn', input: 'left' };
  const { moments } = read({ moments: [{ ...moment, focus: ['the side of the next turn', 'rounds'] }] });
  expect(moments[0].focus).toEqual(['turn-side', 'rounds']);
});

it('still knows every id that a lesson may hold', () => {
  const known = [...FEATURES, ...READINGS, ...OPERATORS].map(({ id }) => id);
  const stored = Object.values({ ...conditions, ...inputs }).map((id) => id.replace('!', ''));
  expect(known).toEqual(expect.arrayContaining(stored));
});
