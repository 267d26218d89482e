import type { Demonstration } from '../../shared/bundle/training-types';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';

export const canonical = (text: string): string => printProgram(parseProgram(text));

/** Bounds the work on a large data set. A teacher's edit has no count, and so comes first. */
export function commonest(demonstrations: readonly Demonstration[], most: number): Demonstration[] {
  const rank = ({ weight = Number.MAX_SAFE_INTEGER }: Demonstration): number => weight;
  return demonstrations.toSorted((a, b) => rank(b) - rank(a)).slice(0, most);
}

/** For each choice, whether the demonstration goes on to it. */
export function markChoices(
  choices: readonly { readonly text: string }[],
  { next }: Demonstration,
): boolean[] {
  const wanted = next.map(canonical);
  return choices.map(({ text }) => wanted.includes(text));
}

/** The derivative of −log Σ π(right choices) by each score. */
export function crossEntropySlopes(
  policy: Float32Array,
  isRight: readonly boolean[],
  weight: number,
): Float32Array {
  const floored = policy.map((probability) => probability + 1e-20);
  const right = floored.reduce((sum, probability, index) => (isRight[index] ? sum + probability : sum), 0);
  return floored.map(
    (probability, index) => weight * (probability - (isRight[index] ? probability / right : 0)),
  );
}
