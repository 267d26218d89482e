import { CATALOGUE, WORLD_MESSAGES, type Messages, type SentenceKey } from './catalogue';

/** By the first word of a key. */
const GROUPS: Messages = {
  run: 'What happened',
  look: 'Where to look',
  edit: 'The exact edit',
  place: 'Places in the program',
  name: 'Pointing at blocks',
  note: 'Blocks that do not run',
  block: 'Block names',
  choice: 'Dropdown choices',
  test: 'What blocks can check',
  item: 'Things on the grid',
  grid: 'Around the grid',
  player: 'Buttons and labels',
};

const DESCRIPTIONS: Record<SentenceKey, string> = {
  'run.empty': 'The program has no blocks.',
  'run.noCount': 'A repeat block has no count.',
  'run.noChoice': 'A dropdown has nothing chosen.',
  'run.noFunction': 'A function is called that the program does not have.',
  'run.neverEnds': 'A loop or a call never ends, on a grid with no goal square.',
  'run.otherGrid': 'Comes first when the program wins one grid and loses another.',
  'run.needsLoop': 'The program wins, but the task requires a loop.',
  'run.needsNestedLoop': 'The program wins, but the task requires a nested loop.',
  'run.needsCondition': 'The program wins, but the task requires a condition.',
  'run.needsNestedCondition': 'The program wins, but the task requires a nested condition.',
  'run.needsFunction': 'The program wins, but the task requires a function.',
  'run.needsBlock': 'The program wins, but the task requires a block that it lacks.',
  'look.test': 'The hint changes what a block checks.',
  'look.define': 'The hint makes an empty function.',
  'look.function': 'The hint puts blocks into a function, or a call in their place.',
  'look.inline': 'The hint writes a call out.',
  'edit.fillChoice': 'Fill in a dropdown that has nothing chosen.',
  'edit.replaceLocked': 'Take out a block whose choice is locked and wrong.',
  'edit.define': 'Make an empty function.',
  'edit.extract': 'Make a function of some blocks.',
  'edit.reuse': 'Put a call in place of blocks that a function already holds.',
  'edit.inline': 'Put a function’s blocks in place of a call.',
  'block.if': 'The words on the “if” block when it looks for a path.',
  'block.if else': 'The words on the “if else” block when it looks for a path.',
  'block.if test': 'The words on both “if” blocks when they check anything else.',
  'block.while path ahead': 'The words on the “while path ahead” block.',
  'run.emptyBody': 'A loop or a branch holds no blocks.',
  'run.wall': 'The run crashes into a wall.',
  'run.obstacle': 'The run crashes into an obstacle.',
  'run.edge': 'The run leaves the map.',
  'run.stopped': 'The run ends away from the goal.',
  'run.neverMoved': 'The run ends with no step taken.',
  'run.passedGoal': 'The run reaches the goal and goes on (Blockly Games rules).',
  'run.endless': 'A loop never ends.',
  'run.tooLong': 'The program wins, with more blocks than the ideal.',
  'run.overTotal': 'The program has more blocks than the limit.',
  'run.overLimit': 'The program has too many blocks of one kind.',
  'run.notOffered': 'The program has a block that the toolbox lacks.',
  'run.lockMissing': 'A locked block of the start code is gone or out of place.',
  'run.solved': 'The program solves the task.',
  'look.first': 'The hint is the first block of an empty program.',
  'look.add': 'The hint adds a block.',
  'look.remove': 'The hint removes a block.',
  'look.count': 'The hint sets a count.',
  'look.choice': 'The hint changes a dropdown.',
  'look.replace': 'The hint swaps a block for another kind.',
  'look.loop': 'The hint puts a loop around blocks.',
  'look.branch': 'The hint puts an “if” around blocks.',
  'look.move': 'The hint moves blocks.',
  'edit.add': 'Add a block.',
  'edit.remove': 'Remove a block that holds no others.',
  'edit.removeAll': 'Remove a block and what it holds.',
  'edit.fillCount': 'Fill in a missing count.',
  'edit.change': 'Change a count or a dropdown.',
  'edit.replace': 'Swap a block that holds no others for another kind.',
  'edit.replaceAround': 'Swap a loop or a branch, keeping what it holds.',
  'edit.wrap': 'Put a loop or an “if” around blocks.',
  'edit.wrapTop': 'Put an “if … else” around blocks.',
  'edit.unwrap': 'Remove a loop or a branch, keeping what it holds.',
  'edit.move': 'Move one block.',
  'edit.moveMany': 'Move several blocks.',
  'place.first': 'The place in an empty program.',
  'place.before': 'The place above a block.',
  'place.after': 'The place under a move or a turn.',
  'place.below': 'The place under a loop or a branch, outside it.',
  'place.inside': 'The body of a loop or an “if”.',
  'place.insideTop': 'The first body of an “if … else”.',
  'place.insideElse': 'The second body of an “if … else”.',
  'place.main': 'The main program, where there are functions too.',
  'place.within': 'Joins a block or a place to the body that it lies in.',
  'name.quoted': 'Puts quotation marks around a block’s words.',
  'name.twoParts': 'The words of a block with two bodies.',
  'name.ordinals': 'Words that count like blocks from the top, separated by commas.',
  'name.nth': 'One of several like blocks.',
  'name.last': 'The last of three or more like blocks.',
  'name.numbered': 'One of several like blocks, when the counting words run out.',
  'name.pair': 'Two neighbouring blocks.',
  'name.range': 'Three or more neighbouring blocks.',
  'name.wholeBody': 'Everything in one body.',
  'name.wholeProgram': 'The whole program.',
  'note.loose': 'Added when blocks lie apart from the program.',
  'note.comment': 'Added when there are comment blocks.',
  'note.disabled': 'Added when blocks are disabled.',
  'player.language': 'The code of the language, such as “de”, so that screen readers pronounce it well.',
  'player.close': 'Closes the help.',
  'player.run': 'The button that runs the program.',
  'player.pause': 'The same button during a run.',
  'player.step': 'The button that runs one block.',
  'player.reset': 'The button that puts the mouse back on the start.',
  'player.hint': 'The button that gives the next stage of a hint.',
  'player.apply': 'The button that makes the hinted edit.',
  'player.startOver': 'The button that brings back the start code.',
  'player.ready': 'A hint is asked for, and the program solves the task.',
  'player.blocks': 'Labels the workspace and its count of blocks.',
  'player.used': 'How much of a limit or of the ideal is used.',
  'player.locked': 'The padlock, for screen readers.',
  'player.undeletable': 'Said of a block that must stay.',
  'player.unmovable': 'Said of a block that must keep its place.',
  'player.uneditable': 'Said of a block whose choice is fixed.',
  'player.maze': 'The maze, for screen readers.',
  'player.mazeRow': 'One row of the maze, for screen readers.',
  'player.tiles': 'The five kinds of cell, separated by commas.',
  'grid.label': 'A grid with no goal square, for screen readers.',
  'grid.amount': 'A thing on a square and its amount, for screen readers.',
  'grid.unknownAmount': 'A thing that shows “?”, for screen readers.',
  'grid.endlessAmount': 'A thing that shows “∞”, for screen readers.',
  'grid.tileWithItem': 'The start or the goal with a thing on it, for screen readers.',
  'grid.ran': 'A step of a run, for screen readers.',
  'grid.loop': 'A loop’s step, for screen readers.',
  'grid.yes': 'A check that holds, for screen readers.',
  'grid.no': 'A check that does not hold, for screen readers.',
  'grid.place': 'Follows each step, for screen readers.',
  'grid.underfoot': 'Follows a step that ends on a thing, for screen readers.',
  'grid.after': 'Above the picture of how the grid must be left.',
  'grid.afterLabel': 'That picture, for screen readers.',
  'grid.total': 'How far a run has got with a goal.',
  'grid.list': 'The buttons that open each drawn grid, for screen readers.',
  'grid.number': 'One of those buttons.',
  'grid.numberWon': 'That button, after a run that wins there.',
  'grid.numberLost': 'That button, after a run that loses there.',
  'grid.several': 'The task has several drawn grids.',
  'grid.unknown': 'The task has one drawing, with unknown squares.',
  'grid.loses': 'A run or a hint shows one of several grids, which the program loses.',
  'grid.winsAll': 'The program wins every drawn grid.',
  'grid.winsAlways': 'The program wins whatever the unknown squares are.',
  'player.puzzles': 'The list of a lesson’s tasks, for screen readers.',
  'player.puzzle': 'A task in that list, and the heading of one with no title.',
  'player.puzzleSolved': 'A solved task in that list.',
  'player.next': 'The button shown after a task is solved.',
  'player.finished': 'The whole lesson is solved.',
  'player.tips': 'Opens the task’s general tips.',
  'player.help': 'Opens the help.',
  'player.helpText': 'The help on dragging.',
  'player.helpKeys': 'The help on the keyboard.',
  'player.saveLog': 'The button that saves the attempt log.',
  'player.logNote': 'Explains the attempt log.',
  'player.forget': 'The button that clears saved progress.',
  'player.confirmForget': 'Asked before progress is cleared.',
  'player.notSaved': 'The browser refuses to store progress.',
  'player.noLms': 'A SCORM package finds no course to report to.',
  'player.lmsUnread': 'The course does not hand over the saved record.',
  'player.lmsUnsaved': 'The course refuses to store progress.',
  'player.preview': 'The course opened the lesson as a preview.',
  'player.review': 'The course opened the lesson for review.',
  'player.changed': 'A saved result no longer stands.',
  'player.newStart': 'Offers start code that has changed.',
  'player.useNewStart': 'The button that takes the new start code.',
  'player.keepBlocks': 'The button that declines the new start code.',
  'player.setAside': 'New locked blocks have replaced the learner’s program.',
  'player.countRange': 'A typed count is out of range.',
  'block.newFunction': 'The name of a new function, until the learner gives it another.',
  'block.functionName': 'The box for a function’s name, for screen readers.',
  'block.equal': 'The sign “=” in a check, for screen readers.',
  'block.less': 'The sign “<” in a check, for screen readers.',
  'block.more': 'The sign “>” in a check, for screen readers.',
  'block.start': 'The block that every program hangs from.',
  'block.else': 'The word between the two bodies of “if … else”.',
};

export interface MessageEntry {
  readonly key: string;
  readonly group: string;
  readonly description: string;
  /** The default text. */
  readonly text: string;
  /** The names that may stand in braces. */
  readonly placeholders: readonly string[];
}

function placeholdersOf(text: string): string[] {
  return [...new Set(Array.from(text.matchAll(/\{(\w*)\}/g), (match) => match[1]))];
}

/** The catalogue, as an editor shows it. */
export const MESSAGE_ENTRIES: readonly MessageEntry[] = Object.entries(CATALOGUE).map(([key, text]) => {
  const [group, type, choice] = key.split('.');
  const ofPart: Messages = {
    block: `The words on the “${type}” block.`,
    choice: `“${choice}” in the “${type}” block.`,
    test: `The check “${text}”, in an “if”, a “while” or an “until”.`,
  };
  const description = DESCRIPTIONS[key as SentenceKey] ?? WORLD_MESSAGES[key]?.[1] ?? ofPart[group];
  return { key, group: GROUPS[group], description, text, placeholders: placeholdersOf(text) };
});

/** Why a rewording would not work as meant, if it would not. A sentence may leave placeholders out. */
export function findMessageProblem(key: string, text: string): string | undefined {
  const entry = MESSAGE_ENTRIES.find((other) => other.key === key);
  if (!entry) return `“${key}” is not a message of the catalogue.`;
  const used = placeholdersOf(text);
  const unknown = used.find((name) => !entry.placeholders.includes(name));
  if (unknown !== undefined) {
    const known = entry.placeholders.map((name) => `{${name}}`).join(', ');
    return `{${unknown}} means nothing in “${key}”, which ${known ? `can use ${known}` : 'has no placeholders'}.`;
  }
  const isLabel = key.startsWith('block.') && text.trim() !== '';
  return isLabel && entry.placeholders.length > used.length
    ? `“${key}” needs {choice}, where the block has its dropdown or count.`
    : undefined;
}
