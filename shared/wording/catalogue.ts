import { BLOCKS, BLOCK_TYPES, isBranch } from '../language/blocks';
import { SENSORS, sensorText } from '../language/tests';
import { PATH_SENSORS } from '../world/kit';
import type { Message } from '../world/world';
import { WORLDS } from '../worlds';
import { CHOICE, type Messages, type Values } from './message';
import { Speaker } from './speaker';

export type { Messages, Values };

const SENTENCES = {
  'run.empty': 'Your program has no blocks yet.',
  'run.noCount': '{block} has no count yet. It needs a number.',
  'run.noChoice': '{block} is not filled in yet.',
  'run.noFunction': '{block} has no function to run.',
  'run.emptyBody': 'There is nothing {inside} yet.',
  'run.wall': '{block} bumps into a wall.',
  'run.obstacle': '{block} bumps into something that is in the way.',
  'run.edge': '{block} goes off the edge of the maze.',
  'run.stopped': 'Your program ends before it gets to the goal.',
  'run.neverMoved': 'Your program ends without leaving the start.',
  'run.passedGoal': 'Your program gets to the goal, but then it keeps going.',
  'run.endless': '{block} goes on and on, and never gets to the goal.',
  'run.neverEnds': '{block} goes on and on, and never ends.',
  'run.otherGrid': 'Your program works on some grids, but not on this one.',
  'run.tooLong':
    'You got to the goal! You used {used, plural, one {# block} other {# blocks}}. Can you do it with {ideal}?',
  'run.overTotal':
    'You have {used, plural, one {# block} other {# blocks}}, but this puzzle allows only {limit}.',
  'run.overLimit': 'You have {used} {name} blocks, but this puzzle allows only {limit}.',
  'run.notOffered': '{name} is not one of the blocks for this puzzle.',
  'run.lockMissing': 'This puzzle starts with {name}, and that block has to stay in its place.',
  'run.needsLoop': 'Your program works! Now do it with a loop.',
  'run.needsNestedLoop': 'Your program works! Now do it with a loop inside a loop.',
  'run.needsCondition': 'Your program works! Now do it with an “if”.',
  'run.needsNestedCondition': 'Your program works! Now do it with an “if” inside an “if”.',
  'run.needsFunction': 'Your program works! Now do it with a function.',
  'run.needsBlock': 'Your program works! Now do it with {name}.',
  'run.inRound': 'That happens on round {round} of {loop}.',
  'run.otherDrawing': 'Your program works on grid 1, but not on grid {number}.',
  'run.solved': 'You solved the puzzle!',

  'why.right-so-far': 'Your blocks are right so far.',
  'why.left-right': 'Left and right are mixed up.',
  'why.count': 'Count again: something happens too often, or not often enough.',
  'why.missing-block': 'Something is left out along the way.',
  'why.needless-blocks': 'Some of your blocks do not help.',
  'why.wrong-action': 'One of your blocks does the wrong job.',
  'why.wrong-order': 'You have the right blocks, but in the wrong order.',
  'why.wrong-route': 'This way does not take you where you need to go.',
  'why.loop-boundary': 'It matters which blocks are inside, and which are outside.',
  'why.wrong-condition': 'Your program checks the wrong thing.',
  'why.swapped-branches': 'The two parts of your “if” are the wrong way round.',
  'why.same-branches': 'Both parts of your “if” do the same thing, so its check changes nothing.',
  'why.needs-loop': 'Something has to happen again and again. A loop can do that for you.',
  'why.needs-condition': 'Your program needs to look before it acts.',
  'why.needs-function': 'The same blocks are needed more than once. A function can hold them.',
  'why.start-again': 'Your program gets lost. Go back to where it was still right.',

  'look.first': 'Look at where you start. What should happen first?',
  'look.add': 'A block is missing {place}.',
  'look.remove': 'Look at {block}. Do you need it?',
  'look.count': 'Look at {block}. How many times should it repeat?',
  'look.choice': 'Look at {block}. Is that the right way?',
  'look.test': 'Look at {block}. Is that the right thing to check?',
  'look.replace': 'Look at {block}. Would another block work better?',
  'look.loop': 'Look at {blocks}. Could a loop help here?',
  'look.branch': 'Look at {blocks}. Should that happen every time?',
  'look.move': 'Look at {blocks}. Is that the right place?',
  'look.define': 'Some blocks are needed more than once. Could a function help?',
  'look.function': 'Look at {blocks}. Could a function do this?',
  'look.cut': 'Look at the marked blocks. Do you need them?',
  'look.marked': 'Look at the marked blocks. Do they do what you want?',
  'look.repeats': 'Look at the marked blocks. Can you see what repeats?',
  'look.loopMarked': 'Look at the marked blocks. Could a loop do their job?',
  'look.copies': 'Look at the marked blocks. Could one function do each of these jobs?',
  'look.flip': 'Look at the marked blocks. Imagine standing there: which way is left?',
  'look.swap': 'Look at {block}. Which part runs when the answer is yes?',
  'look.again': 'Try it another way. Stand on the marked square. The next thing to do there is {name}.',
  'look.againStop': 'Try it another way. Stand on the marked square. Your program does too much from there.',
  'look.inline': 'Look at {block}. Do you need a function here?',

  'edit.add': 'Add {name} {place}.',
  'edit.remove': 'Remove {block}.',
  'edit.removeAll': 'Remove {block}, with all the blocks it holds.',
  'edit.fillCount': 'Fill in the count: change {block} to {name}.',
  'edit.change': 'Change {block} to {name}.',
  'edit.replace': 'Replace {block} with {name}.',
  'edit.replaceAround': 'Replace {block} with {name}. Keep the blocks it holds.',
  'edit.fillChoice': 'Fill it in: change {block} to {name}.',
  'edit.replaceLocked': '{block} is locked, so replace it. Take it out, then put {name} in its place.',
  'edit.wrap': 'Put a new {name} around {blocks}.',
  'edit.wrapTop': 'Put a new {name} around {blocks}. Leave its {else} part empty for now.',
  'edit.unwrap': 'Remove {block}, but keep the blocks it holds.',
  'edit.move': 'Move {blocks} so that it is {place}.',
  'edit.moveMany': 'Move {blocks} so that they are {place}.',
  'edit.define': 'Make a new function: {name}.',
  'edit.extract': 'Make a new function out of {blocks}, and put {name} in that place.',
  'edit.reuse': 'Replace {blocks} with {name}, which does the same.',
  'edit.inline': 'Replace {block} with the blocks that its function holds.',

  'step.cut': 'Remove the {count, plural, one {marked block} other {# marked blocks}}.',
  'step.cutTail':
    'Keep your start. Remove the {count, plural, one {marked block} other {# marked blocks}}, and go on from there.',
  'step.removeRest': 'Then remove the other marked blocks.',
  'step.foldRest': 'Then remove the other marked blocks. The loop does their job.',
  'step.keepOne': 'Keep just the first marked block of each kind. Remove the other marked blocks.',
  'step.flip': 'Swap left and right in every marked block.',
  'step.swap': 'Swap the two parts of {block}.',
  'step.callEach': 'Use {name} in place of each marked copy.',
  'step.addAfter': 'Then add {name} right after it.',

  'place.first': 'as your first block',
  'place.before': 'before {block}',
  'place.after': 'after {block}',
  'place.below': 'below the end of {block}',
  'place.inside': 'inside {block}',
  'place.insideTop': 'in the top part of {block}',
  'place.insideElse': 'in the {else} part of {block}',
  'place.main': 'under {start}',
  'place.within': '{what} {inside}',

  'name.quoted': '“{words}”',
  'name.contractions': 'none',
  'name.twoParts': '{top} … {else}',
  'name.ordinals': 'first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth',
  'name.nth': 'the {ordinal} {name}',
  'name.last': 'the last {name}',
  'name.numbered': '{name} number {number}',
  'name.marked': 'the marked {name}',
  'name.markedBlocks': 'the marked blocks',
  'name.firstCopy': 'the blocks marked 1',
  'name.pair': '{first} and {last}',
  'name.range': 'the blocks from {first} to {last}',
  'name.wholeBody': 'all the blocks {inside}',
  'name.wholeProgram': 'all your blocks',

  'note.loose': 'Blocks that are not joined to your program do not run.',
  'note.comment': 'Comments do not run.',
  'note.disabled': 'Blocks that are turned off do not run.',

  'player.language': 'en',
  'player.lesson': 'Lesson',
  'player.noScript': 'This lesson needs JavaScript.',
  'player.close': 'Close',
  'player.run': 'Run',
  'player.pause': 'Pause',
  'player.step': 'Step',
  'player.reset': 'Reset',
  'player.hint': 'Hint',
  'player.apply': 'Do it for me',
  'player.showMe': 'Show me',
  'player.readAloud': 'Read aloud',
  'player.stopReading': 'Stop reading',
  'player.hintsLeft': 'Hints left: {count}',
  'player.startOver': 'Start over',
  'player.ready': 'Your program looks right. Run it!',
  'player.blocks': 'Blocks',
  'player.used': '{name}: {used} of {limit}',
  'player.locked': 'locked',
  'player.undeletable': 'cannot be deleted',
  'player.unmovable': 'cannot be moved',
  'player.uneditable': 'cannot be changed',
  'player.maze':
    'A maze. You are in row {row}, column {column}, facing {facing}. The goal is in row {goalRow}, column {goalColumn}.',
  'player.mazeRow': 'Row {row}: {tiles}.',
  'player.tiles': 'wall, path, rock, start, goal',
  'player.puzzles': 'Puzzles',
  'player.puzzle': 'Puzzle {number}',
  'player.puzzleSolved': 'Puzzle {number}, solved',
  'player.next': 'Next puzzle',
  'player.finished': 'You solved every puzzle!',
  'player.tips': 'Tips',
  'player.help': 'Help',
  'player.helpText': 'Drag blocks under “when run”, then press Run. To throw a block away, drag it back.',
  'player.helpKeys':
    'With the keyboard: Tab to the blocks. T goes to the toolbox and W to your program. Arrows choose, Enter picks up and puts down, M moves a block, Delete removes it.',
  'player.saveLog': 'Save my attempts',
  'player.logNote': 'The file has your programs, but not your name.',
  'player.forget': 'Erase my progress',
  'player.confirmForget': 'Erase your work on every puzzle?',
  'player.notSaved': 'Your progress cannot be saved here. It lasts until you close this page.',
  'player.noLms':
    'This lesson cannot reach your course, so it gets no grade. Your work is saved only in this browser. Tell your teacher.',
  'player.lmsUnread':
    'Your saved work could not be fetched from your course, so nothing is being recorded. Open the lesson again, or tell your teacher.',
  'player.lmsUnsaved':
    'Your latest work has not reached your course. Keep this page open while it tries again.',
  'player.preview': 'This is a preview. Nothing is recorded.',
  'player.review': 'You are reviewing this lesson. Nothing is recorded.',
  'player.changed': 'Your earlier program does not solve this puzzle now. Solve it again.',
  'player.newStart': 'This puzzle has new starting blocks.',
  'player.useNewStart': 'Use them',
  'player.keepBlocks': 'Keep my blocks',
  'player.setAside': 'This puzzle has new starting blocks. Your own are below them.',
  'player.pupils': 'Who is playing?',
  'player.pupilsText': 'Each player on this computer has their own work. Choose yours, or start afresh.',
  'player.pupil': 'Player {number}',
  'player.pupilProgress': 'Puzzles solved: {solved} of {total}',
  'player.newPupil': 'Start afresh as a new player',
  'player.label': 'The name or code that your teacher asked for',
  'player.labelNote': 'The file has your programs and what you type here.',
  'player.practise': 'Try one like it',
  'player.practiceTitle': 'Practice: {title}',
  'player.practiceNote': 'This is like the puzzle that you had help with. Try it on your own.',
  'player.practiceUnaided': 'You solved this one all by yourself!',
  'player.practiceBack': 'Back to the puzzle',
  'player.answers': 'Where the program ends',
  'player.letters': 'A, B, C, D, E, F',
  'player.answerPlace': '{letter}: row {row}, column {column}',
  'player.answerPose': '{letter}: row {row}, column {column}, facing {facing}',
  'player.answerFirst': 'Choose an answer first.',
  'player.answerRight': 'Yes! The program ends at {letter}.',
  'player.answerWrong':
    'The program does not end as {letter} shows. Look at where it stopped, and choose again.',
  'player.countRange': 'Type a whole number from 0 to {most}.',

  'grid.label': 'A grid. You are in row {row}, column {column}, facing {facing}.',
  'grid.amount': '{item} ({count})',
  'grid.unknownAmount': '{item} (amount unknown)',
  'grid.endlessAmount': '{item} (never runs out)',
  'grid.tileWithItem': '{tile} with {item}',
  'grid.ran': '{block} has run.',
  'grid.loop': '{block} checks whether to go round.',
  'grid.yes': 'The answer to “{test}” is yes.',
  'grid.no': 'The answer to “{test}” is no.',
  'grid.place': 'You are in row {row}, column {column}, facing {facing}.',
  'grid.underfoot': 'This square has: {item}.',
  'grid.after': 'Make it look like this',
  'grid.afterLabel': 'The grid as it must be left. You end in row {row}, column {column}, facing {facing}.',
  'grid.total': '{name}: {have} of {need}',
  'grid.list': 'Grids',
  'grid.number': 'Grid {number}',
  'grid.numberWon': 'Grid {number}, where your program works',
  'grid.numberLost': 'Grid {number}, where your program does not work',
  'grid.several': 'One program must work on all {count} grids.',
  'grid.unknown': 'Each “?” can be different every time you run.',
  'grid.loses': 'Your program does not work here yet.',
  'grid.winsAll': 'Your program works on all {count} grids.',
  'grid.winsAlways': 'Your program works whatever each “?” is.',

  'exercise.find-bug': 'This program has a bug. Run it, find the bug and fix it.',
  'exercise.fill-gap': 'This program is not finished. Fill in what is missing.',
  'exercise.order-blocks': 'These are all the blocks you need. Put each one in its right place.',
  'exercise.predict': 'Read the program. Where will you be when it stops?',
  'predict.leftRight': 'Imagine standing there. Which way is left, and which is right?',
  'predict.count': 'Count again, one step at a time.',
  'predict.early': 'The program does not stop there. Follow it to its last block.',
  'predict.skipped': 'Follow every block, and do only what it says.',
  'predict.inside': 'Look at which blocks are inside, and which are outside.',
  'predict.rounds': 'A loop runs its blocks again and again. How many times?',
  'predict.check': 'Look at what the program checks. What is the answer each time?',
  'predict.branch': 'Only one part of an “if” runs each time. Which one?',
  'predict.turn': 'A turn does not take a step. You stay on the same square.',
  'predict.goal': 'Not every program gets to the goal. Follow its blocks.',
  'predict.follow': 'Follow the blocks one at a time, with your finger on the grid.',
  'title.find-bug': 'Find the bug: {title}',
  'title.find-bugAlone': 'Find the bug',
  'title.fill-gap': 'Fill the gap: {title}',
  'title.fill-gapAlone': 'Fill the gap',
  'title.order-blocks': 'Put in order: {title}',
  'title.order-blocksAlone': 'Put it in order',
  'title.predict': 'Predict: {title}',
  'title.predictAlone': 'Where does it stop?',
  'title.steps': 'Step by step',
  'idea.steps': 'Put one block under another. They run from top to bottom.',
  'title.work': 'Get to work',
  'idea.work': 'Go to the right square first. Then do the work there.',
  'title.count': 'Again and again',
  'idea.count': 'Use a loop to do the same thing many times.',
  'title.goalLoop': 'Until you get there',
  'idea.goalLoop': 'Use a loop that keeps going until you are done.',
  'title.testLoop': 'As long as it takes',
  'idea.testLoop': 'Use a loop that checks each time whether to go on.',
  'title.pattern': 'Spot the pattern',
  'idea.pattern': 'Find the blocks that repeat. Put them all in one loop.',
  'title.aroundLoop': 'Inside and outside',
  'idea.aroundLoop': 'Some blocks go inside the loop, and some go outside it.',
  'title.twoLoops': 'One loop after another',
  'idea.twoLoops': 'You need more than one loop here.',
  'title.branch': 'Look first',
  'idea.branch': 'Use an “if” to check before you act.',
  'title.twoBranches': 'One way or the other',
  'idea.twoBranches': 'Do one thing if the answer is yes, and another if it is no.',
  'title.branchInLoop': 'Look every time',
  'idea.branchInLoop': 'Put an “if” inside a loop, so that it checks every time.',
  'title.nestedLoop': 'A loop in a loop',
  'idea.nestedLoop': 'Put one loop inside another.',
  'title.nestedBranch': 'One check after another',
  'idea.nestedBranch': 'Put one “if” inside another.',
  'title.function': 'Give it a name',
  'idea.function': 'Put the blocks that you need more than once in a function.',
  'title.target': 'Put it all together',
  'idea.target': 'Use all that you have learned.',

  'block.start': 'when run',
  'block.else': 'else',
  'block.newFunction': 'do something',
  'block.functionName': 'function name',
  'block.equal': 'equals',
  'block.less': 'is less than',
  'block.more': 'is more than',
  'block.if': 'if path {choice}',
  'block.if else': 'if path {choice}',
  'block.if test': 'if {choice}',
  'block.while path ahead': 'while path ahead',
} as const;

export type SentenceKey = keyof typeof SENTENCES;
export type MessageKey = SentenceKey | `${'block' | 'choice' | 'test' | 'item' | 'run'}.${string}`;

const blockWords = BLOCK_TYPES.flatMap((type): [string, string][] => {
  const { label, fields } = BLOCKS[type];
  const listed = isBranch({ type })
    ? PATH_SENSORS.map(({ name }) => name)
    : typeof fields === 'string'
      ? []
      : fields;
  const choices = listed.filter((field) => typeof field === 'string');
  return [
    [`block.${type}`, label.replace('%', CHOICE)],
    ...choices.map((choice): [string, string] => [`choice.${type}.${choice}`, choice]),
  ];
});
const testWords = SENSORS.map((sensor) => [`test.${sensor.name}`, sensorText(sensor)]);

/** What the worlds add to the catalogue. */
export const WORLD_MESSAGES: Readonly<Record<string, Message>> = Object.assign(
  {},
  ...WORLDS.map(({ words }) => words),
);

/** The default text of every message. */
export const CATALOGUE: Messages = {
  ...Object.fromEntries([...blockWords, ...testWords]),
  ...SENTENCES,
  ...Object.fromEntries(Object.entries(WORLD_MESSAGES).map(([key, [text]]) => [key, text])),
};

const speakers = new WeakMap<Messages, Speaker>();

function speakerOf(messages: Messages): Speaker {
  let speaker = speakers.get(messages);
  if (!speaker) speakers.set(messages, (speaker = new Speaker(messages, CATALOGUE)));
  return speaker;
}

export function say(messages: Messages, key: MessageKey, values: Values = {}): string {
  return speakerOf(messages).say(key, values);
}

/** A message that is a list of words. */
export function sayList(messages: Messages, key: MessageKey): readonly string[] {
  return speakerOf(messages).sayList(key);
}

/** As `say`, with a capital at the front, where a value such as “the second …” may stand. */
export function saySentence(messages: Messages, key: MessageKey, values: Values = {}): string {
  const text = say(messages, key, values);
  const [first = ''] = text;
  const capital = first.toUpperCase();
  return capital === first ? text : capital + text.slice(first.length);
}

/** False where the message would be English among another language, and so is better left unsaid. */
export function canSay(messages: Messages, key: MessageKey): boolean {
  return speakerOf(messages).canSay(key);
}

/** Leaves out the empty ones. */
export function joinSentences(messages: Messages, sentences: readonly string[]): string {
  const { sentenceGap } = speakerOf(messages);
  let text = '';
  for (const sentence of sentences) text += text && sentence ? sentenceGap + sentence : sentence;
  return text;
}
