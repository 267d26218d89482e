import type { KnownMisconception } from '../mistakes/misconception';
import type { Reason } from '../mistakes/reasons';
import type { NamedMistake } from '../task/task';
import type { Mistake } from './report';

/** A name for each kind of mistake, and words for a teacher that do not give the answer away. */
const BY_REASON: Readonly<Record<Reason, readonly [name: string, advice: string]>> = {
  'right-so-far': [
    'Stops before the end',
    '“That much is right. Put your finger where it stops. What has to happen next?”',
  ],
  'left-right': [
    'Mixes up left and right',
    '“Stand up and face the way that it faces. Which of your hands points where it has to go?”',
  ],
  count: [
    'Miscounts',
    '“Press Step and count aloud. How many times did it happen, and how many times does it need to?”',
  ],
  'missing-block': [
    'Leaves out a step',
    '“Act out the whole way with your finger, and name each step. Which one is not in your program?”',
  ],
  'needless-blocks': [
    'Adds blocks that do not help',
    '“Tell me the job of each block. What would happen without this one?”',
  ],
  'wrong-action': [
    'Picks the wrong block',
    '“Press Step until it goes wrong. What does this block do, and what is needed on this square?”',
  ],
  'wrong-order': [
    'Puts blocks in the wrong order',
    '“You have the blocks that you need. What has to happen first? And then?”',
  ],
  'wrong-route': [
    'Takes the wrong way',
    '“Leave the blocks for a moment. Show me the whole way with your finger. Where does your program leave it?”',
  ],
  'loop-boundary': [
    'Mixes up inside and outside',
    '“Point at the blocks that are inside, and those that are outside. Which should happen every time, and which not?”',
  ],
  'wrong-condition': [
    'Checks the wrong thing',
    '“Stop on the square where it must decide. What question should it ask there? What does it ask now?”',
  ],
  'swapped-branches': [
    'Swaps “if” and “else”',
    '“Read it aloud: if the answer is yes, then what? If it is no, then what? Is that what you want?”',
  ],
  'same-branches': [
    'Does the same in “if” and “else”',
    '“What happens when the answer is yes? And when it is no? What should be different?”',
  ],
  'needs-loop': [
    'Does not use a loop',
    '“Say the steps aloud. Which part do you keep saying? Which block could do that part again for you?”',
  ],
  'needs-condition': [
    'Acts without checking',
    '“Is that the right thing to do every time? How could the program find out before it acts?”',
  ],
  'needs-function': [
    'Does not use a function',
    '“Which blocks do you need in more than one place? What name would you give to them?”',
  ],
  'start-again': [
    'Gets lost in a long program',
    '“Press Step until it first goes wrong. Keep the blocks up to there, and let us go on one at a time.”',
  ],
};

/** By a misconception's id, where the words for its kind of mistake would miss the point. */
const BY_MISCONCEPTION: Readonly<Partial<Record<string, string>>> = {
  'turn-steps': '“Stand up and turn. Did you get anywhere? What must come after a turn?”',
  'move-turns': '“Stop at the corner. Which way does it face? Where will the next move take it?”',
  'counts-own-square': '“Count the hops, not the squares. Does it hop onto the square where it starts?”',
  'works-once': '“Look at the number on that square. How much does one block do?”',
  'works-early': '“Press Step. Which square is it on when this block runs?”',
  'needless-turns': '“Do these turns yourself. Which way did you face before, and which way now?”',
  'else-is-other-turn': '“When does the ‘else’ part happen? What should it do on such a square?”',
  'while-for-until': '“Read the loop aloud. Does it go on when the answer is yes, or when it is no?”',
  'no-loop': '“How many times does an ‘if’ ask its question? What would make it ask again?”',
  'if-for-while': '“How many times does an ‘if’ ask its question? Is once enough here?”',
  'count-for-test': '“Will it always be that many? How could the program tell when to stop?”',
  'empty-loop': '“A loop repeats only what it holds. What is yours holding?”',
  'loop-repeats-earlier': '“A loop repeats only what it holds. What is yours holding?”',
  'never-calls': '“A function is like a recipe. Which block says to cook it?”',
};

const MISTAKES = Object.fromEntries(
  Object.entries(BY_REASON).map(([reason, [name, advice]]) => [reason, { reason, name, advice }]),
) as Readonly<Record<Reason, Mistake>>;

export const mistakeOfReason = (reason: Reason): Mistake => MISTAKES[reason];

export function mistakeOfMisconception({ id, name, reason }: KnownMisconception): Mistake {
  return { reason, name, advice: BY_MISCONCEPTION[id] ?? MISTAKES[reason].advice };
}

/** What the author left blank comes from `diagnosed`. */
export function authorsMistake({ name, message }: NamedMistake, diagnosed: Mistake): Mistake {
  return {
    name: name.trim() || diagnosed.name,
    advice: message.trim() ? `“${message.trim()}”` : diagnosed.advice,
  };
}

/** For pupils whose need is not a mistake. */
export const NOT_STARTED = {
  name: 'Has not started',
  advice: 'Their log shows no run and no hint. Check that they can drag a block and press Run.',
};
export const LEANS_ON_HINTS = {
  name: 'Lets the hints do the work',
  advice: '“Before you press Hint, tell me what you think the next block is. Then try it, and run it.”',
};

export const MISREADS: Mistake = {
  name: 'Misreads a program',
  advice: '“Put one finger on the first block, and one on the grid. Move them together, a block at a time.”',
};
