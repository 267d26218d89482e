import { printProgram } from '../language/print';
import type { Path, Program } from '../language/program';
import type { GridPlace } from '../solver/describe';

export interface Finding extends GridPlace {
  /** An error stops training. A warning is for the author to judge. */
  readonly severity: 'error' | 'warning';
  readonly code:
    | 'unreadable'
    | 'misspelt'
    | 'unreachable-goal'
    | 'unreachable-item'
    | 'nothing-to-do'
    | 'nothing-to-predict'
    | 'unsolvable'
    | 'no-solution-found'
    | 'solution-fails'
    | 'breaks-limit'
    | 'drops-lock'
    | 'lacks-required'
    | 'solution-too-long'
    | 'ideal-too-low'
    | 'ideal-too-high'
    | 'shorter-solution'
    | 'shortcut'
    | 'implausible'
    | 'unused-block'
    | 'start-solved'
    | 'misconception-solved'
    | 'bad-pin'
    | 'lapsed-approvals'
    | 'names-direction'
    | 'bad-message';
  /** Whole sentences that name the place, so they can stand alone. */
  readonly message: string;
  /** The field of the task file to look at, or `file` for a key that is no field. */
  readonly field:
    | 'file'
    | 'maze'
    | 'goals'
    | 'toolbox'
    | 'requires'
    | 'requiredBlocks'
    | 'solutions'
    | 'start'
    | 'blockLimit'
    | 'limits'
    | 'idealBlocks'
    | 'milestones'
    | 'pinnedHints'
    | 'approvedHints'
    | 'instructions'
    | 'tips'
    | 'misconceptions'
    | 'messages';
  /** The item of that field, from 0. */
  readonly index?: number;
  /** A block of that item's program; for a pinned hint, a block or gap of its `program`. */
  readonly path?: Path;
  /** The text of a program that Clew found, such as the shortcut. */
  readonly example?: string;
}

/** One of the author's programs, with where it is in the file. */
export interface Listed {
  readonly program: Program;
  /** Such as “Solution 2”. */
  readonly name: string;
  readonly place: Pick<Finding, 'field' | 'index'>;
}

const LONGEST_QUOTE = 160;

export function quoteProgram(program: Program): string {
  const text = printProgram(program);
  return text === ''
    ? 'the empty program'
    : `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}

export function countBlocks(count: number): string {
  return count === 1 ? '1 block' : `${count} blocks`;
}
