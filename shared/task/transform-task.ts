import { transformDrawing, type Symmetry } from '../world/transform-drawing';
import { EARLIER_PUZZLE, puzzleOf } from './approvals';
import { drawingsOf, withDrawings } from './drawings';
import type { Correction, TaskFile } from './task-file';

/** Only after these words, so that a function called “bright flowers” keeps its name. */
const DIRECTION = /(?<=(?:turn|move|path|go|face)\s*)(?:left|right|north|east|south|west)/gi;

/**
 * Turns or flips every grid, and with them the task's programs and block names, so that they still work. It works on
 * their text, so that the author's layout stays, and a program with a typing error turns too.
 */
export function transformTask(file: TaskFile, symmetry: Symmetry): TaskFile {
  const swap = (text: string): string =>
    text.replace(DIRECTION, (word) => symmetry.words[word.toLowerCase()] ?? word);
  const drawings = drawingsOf(file).map((drawing) => transformDrawing(drawing, symmetry));
  const turned = {
    ...withDrawings(file, drawings),
    toolbox: file.toolbox.map(swap),
    limits:
      file.limits &&
      Object.fromEntries(Object.entries(file.limits).map(([name, most]) => [swap(name), most])),
    requiredBlocks: file.requiredBlocks?.map((names) => names.map(swap)),
    recommendedBlocks: file.recommendedBlocks?.map((names) => names.map(swap)),
    start: file.start && swap(file.start),
    solutions: file.solutions?.map(swap),
    milestones: file.milestones?.map(swap),
    looseBlocks: file.looseBlocks?.map((loose) => ({ ...loose, stacks: loose.stacks.map(swap) })),
    misconceptions: file.misconceptions?.map((known) => ({ ...known, programs: known.programs.map(swap) })),
  };
  if (!file.pinnedHints && !file.approvedHints) return turned;

  const [before, after] = [file, turned].map(puzzleOf);
  const carry = <T extends Correction>(entry: T): T => {
    const moved = {
      ...entry,
      program: swap(entry.program),
      next: swap(entry.next),
      ...(entry.to && { to: swap(entry.to) }),
    };
    if (entry.puzzle === undefined) return moved;
    if (entry.puzzle === before) return { ...moved, puzzle: after };
    // One that was given for another puzzle must not hold, turned, if the task becomes that puzzle again.
    return entry.puzzle === after ? entry : { ...moved, puzzle: EARLIER_PUZZLE };
  };
  return {
    ...turned,
    pinnedHints: file.pinnedHints?.map(carry),
    approvedHints: file.approvedHints?.map(carry),
  };
}
