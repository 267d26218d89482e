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

export interface HintedMistake extends Mistake {
  readonly answer: HintAnswer;
  /** The probability that the policy gives to the hint's step. */
  readonly certainty: number;
  /** The hints from here to a solved program. */
  readonly chainLength: number;
}

/** Leaves out programs that need no hint. */
export function withHints(hinter: Hinter, mistakes: readonly Mistake[]): HintedMistake[] {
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
 * Brings the author's pins and approvals into the list at once, and adds one for each of `wanted` that has
 * none. The lengths of other programs' chains can wait for the next `withHints`.
 */
export function withCorrections(
  hinter: Hinter,
  hinted: readonly HintedMistake[],
  wanted: readonly Mistake[] = [],
): HintedMistake[] {
  const reviewed = new Set(reviewedPrograms(hinter.task));
  const updated = hinted.flatMap((one) => {
    if (one.answer.source !== 'pin' && !reviewed.has(one.program)) return one;
    const answer = hinter.hint(parseProgram(one.program));
    return answer.status === 'hint' && answer.step.to === one.answer.step.to
      ? { ...one, answer }
      : withHints(hinter, [one]);
  });
  const missing = wanted.filter(({ program }) => !hinted.some((one) => one.program === program));
  return [...updated, ...withHints(hinter, missing)];
}

/** The least certain hints and the longest chains first, the two counting alike. */
export function leastSureFirst(hinted: readonly HintedMistake[]): HintedMistake[] {
  const longest = Math.max(...hinted.map(({ chainLength }) => chainLength));
  const urgency = ({ answer, certainty, chainLength }: HintedMistake): number =>
    (answer.source === 'pin' ? 0 : 1 - certainty) + chainLength / longest;
  return hinted.toSorted((a, b) => urgency(b) - urgency(a));
}
