import { useState } from 'react';
import type { Answer, Stage } from '../../shared/hints/answer';
import { printProgram } from '../../shared/language/print';
import type { Program } from '../../shared/language/program';

export interface HintSource {
  hint(program: Program): Answer;
}

export interface HintLadder {
  readonly isAvailable: boolean;
  /** Undefined until a hint is asked for. */
  readonly answer?: Answer;
  /** The stages revealed so far. */
  readonly stages: readonly Stage[];
  /** Reveals more stages, up to the exact edit, and returns how many are then shown. */
  climb(steps?: number): number;
  close(): void;
}

interface Rung {
  readonly hinter: HintSource;
  readonly text: string;
  readonly answer: Answer;
  readonly shown: number;
}

/** A change to the program or the hinter closes the hint. */
export function useHintLadder(hinter: HintSource | undefined, program: Program): HintLadder {
  const [last, setRung] = useState<Rung>();
  const text = printProgram(program);
  const rung = last?.hinter === hinter && last?.text === text ? last : undefined;
  if (last && !rung) setRung(undefined);
  return {
    isAvailable: hinter !== undefined,
    answer: rung?.answer,
    stages: rung?.answer.status === 'hint' ? rung.answer.stages.slice(0, rung.shown) : [],
    climb(steps = 1) {
      if (!hinter) return 0;
      const answer = rung?.answer ?? hinter.hint(program);
      const shown = Math.min((rung?.shown ?? 0) + steps, answer.status === 'hint' ? answer.stages.length : 0);
      setRung({ hinter, text, answer, shown });
      return shown;
    },
    close: () => setRung(undefined),
  };
}
