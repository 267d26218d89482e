import type { HintAnswer } from '../../../shared/hints/answer';
import type { Hinter } from '../../../shared/hints/hinter';
import type { Task } from '../../../shared/task/task';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import { probabilityOf, stepChoices } from './step-choices';

export interface Mistake {
  readonly program: string;
  readonly count: number;
}

export interface Exhibit extends Mistake {
  readonly answer: HintAnswer;
  /** The probability that the policy gives to the hint's step. */
  readonly certainty: number;
  /** The hints from here to a solved program. */
  readonly chainLength: number;
}

/** Leaves out programs that need no hint. */
export function exhibit(hinter: Hinter, mistakes: readonly Mistake[]): Exhibit[] {
  return mistakes.flatMap(({ program: text, count }) => {
    const program = parseProgram(text);
    const chain = hinter.chain(program);
    if (chain.length === 0) return [];
    const [answer] = chain;
    const certainty = probabilityOf(stepChoices(hinter, program), answer) ?? 0;
    return { program: text, count, answer, certainty, chainLength: chain.length };
  });
}

/** The programs that the author has pinned or approved a hint for. */
export function reviewedPrograms({ pins, approvals }: Task): string[] {
  return [...pins, ...approvals].map(({ program }) => printProgram(program));
}

/**
 * Brings the author's pins and approvals into the exhibits at once, and adds one for each of `wanted` that has
 * none. The lengths of other programs' chains can wait for the next `exhibit`.
 */
export function withAuthorsWord(
  hinter: Hinter,
  exhibits: readonly Exhibit[],
  wanted: readonly Mistake[] = [],
): Exhibit[] {
  const reviewed = new Set(reviewedPrograms(hinter.task));
  const updated = exhibits.flatMap((one) => {
    if (one.answer.source !== 'pin' && !reviewed.has(one.program)) return one;
    const answer = hinter.hint(parseProgram(one.program));
    return answer.status === 'hint' && answer.step.to === one.answer.step.to
      ? { ...one, answer }
      : exhibit(hinter, [one]);
  });
  const missing = wanted.filter(({ program }) => !exhibits.some((one) => one.program === program));
  return [...updated, ...exhibit(hinter, missing)];
}

/** The least certain hints and the longest chains first, the two counting alike. */
export function byDoubt(exhibits: readonly Exhibit[]): Exhibit[] {
  const longest = Math.max(...exhibits.map(({ chainLength }) => chainLength));
  const doubt = ({ answer, certainty, chainLength }: Exhibit): number =>
    (answer.source === 'pin' ? 0 : 1 - certainty) + chainLength / longest;
  return exhibits.toSorted((a, b) => doubt(b) - doubt(a));
}
