import type { HintAnswer } from '../../../shared/hints/answer';
import type { Hinter } from '../../../shared/hints/hinter';
import type { Program } from '../../../shared/language/program';
import type { Pin } from '../../../shared/task/task';

export interface StepChoice {
  readonly pin: Pin;
  /** As text. */
  readonly to: string;
  /** Of the step, whichever edit it begins with. */
  readonly probability: number;
}

/** The policy's steps, the most likely first. */
export function stepChoices(hinter: Hinter, program: Program): StepChoice[] {
  const byEnd = new Map<string, StepChoice>();
  for (const { next, step, endText: to, probability } of hinter.candidates(program)) {
    const known = byEnd.get(to) ?? { pin: { program, next, to: step.to }, to, probability: 0 };
    byEnd.set(to, { ...known, probability: known.probability + probability });
  }
  return [...byEnd.values()].sort((a, b) => b.probability - a.probability);
}

export function probabilityOf(choices: readonly StepChoice[], { step }: HintAnswer): number | undefined {
  return choices.find(({ to }) => to === step.to)?.probability;
}
