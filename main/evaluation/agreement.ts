import type { Demonstration } from '../../shared/bundle/training-types';
import { sumOf } from '../../shared/collections';
import { parseProgram } from '../../shared/language/parse';
import type { Program } from '../../shared/language/program';

/** A policy's probabilities for the next program, by canonical text. */
export type Chances = ReadonlyMap<string, number>;

export interface HintPolicy {
  readonly name: string;
  chances(program: Program): Chances;
  /** The hint that it gives, where that is not simply its likeliest. */
  firstChoice?(program: Program): string | undefined;
}

/** How one policy did on one program, each from 0 to 1. */
export interface Mark {
  readonly accuracy: number;
  readonly firstChoice: number;
}

export interface Agreement extends Mark {
  /** The 95% Wilson interval of `firstChoice`. */
  readonly interval: readonly [number, number];
}

const HEAD_SIZE = 40;

/** `accuracy` is a term of the paper's equation 1. Where the first choice is a tie, it gets its expected value. */
export function mark(policy: HintPolicy, { program: text, next }: Demonstration): Mark {
  const program = parseProgram(text);
  const chances = [...policy.chances(program)];
  const highest = chances.reduce((most, [, chance]) => Math.max(most, chance), 0);
  const firsts = policy.firstChoice
    ? [policy.firstChoice(program) ?? text]
    : chances.filter(([, chance]) => chance === highest).map(([other]) => other);
  return {
    accuracy: chances.reduce((sum, [other, chance]) => (next.includes(other) ? sum + chance : sum), 0),
    firstChoice: firsts.filter((other) => next.includes(other)).length / Math.max(1, firsts.length),
  };
}

export function mean(values: readonly number[]): number {
  return sumOf(values, (value) => value) / values.length;
}

export function summarise(marks: readonly Mark[], programs: number = marks.length): Agreement {
  const firstChoice = mean(marks.map((each) => each.firstChoice));
  return {
    accuracy: mean(marks.map((each) => each.accuracy)),
    firstChoice,
    interval: wilson(firstChoice, programs),
  };
}

function wilson(share: number, count: number): [number, number] {
  const spread = 1.96 ** 2 / count;
  const centre = share + spread / 2;
  const half = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4);
  return [(centre - half) / (1 + spread), (centre + half) / (1 + spread)];
}

/** The marks of the 40 commonest and the 40 rarest programs, as in the paper; halves if there are under 80. */
export function headAndTail(
  marks: readonly Mark[],
  counts: readonly number[],
): { head: Agreement; tail: Agreement } {
  const ranked = marks
    .map((_, index) => index)
    .sort((a, b) => counts[b] - counts[a])
    .map((index) => marks[index]);
  const size = Math.min(HEAD_SIZE, Math.ceil(marks.length / 2));
  return { head: summarise(ranked.slice(0, size)), tail: summarise(ranked.slice(-size)) };
}
