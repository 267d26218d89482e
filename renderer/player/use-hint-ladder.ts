import { useState } from 'react';
import type { Answer, Stage } from '../../shared/hints/answer';
import type { Hinter } from '../../shared/hints/hinter';
import { historyOf, type PastAttempt } from '../../shared/hints/past-attempts';
import { printProgram } from '../../shared/language/print';
import type { Program } from '../../shared/language/program';
import type { NamedMistake } from '../../shared/task/task';

export type HintSource = Pick<Hinter, 'hint' | 'task' | 'findMisconception'>;

export interface HintLadder {
  readonly isAvailable: boolean;
  /** Undefined until a hint is asked for. */
  readonly answer?: Answer;
  /** The stages revealed so far. */
  readonly stages: readonly Stage[];
  /** Opens the hint if need be, and shows it up to this stage, counted from 1. */
  climbTo(stage: number): Answer | undefined;
  close(): void;
  /** The author's misconception that the program shows. */
  findMisconception(): NamedMistake | undefined;
}

interface OpenHint {
  readonly hinter: HintSource;
  readonly text: string;
  readonly answer: Answer;
  readonly shown: number;
}

/** A change to the program or the hinter closes the hint. `attempts` are the learner's on this task, the oldest first. */
export function useHintLadder(
  hinter: HintSource | undefined,
  program: Program,
  attempts: readonly PastAttempt[] = [],
): HintLadder {
  const [last, setOpen] = useState<OpenHint>();
  const text = printProgram(program);
  const open = last?.hinter === hinter && last?.text === text ? last : undefined;
  if (last && !open) setOpen(undefined);
  return {
    isAvailable: hinter !== undefined,
    answer: open?.answer,
    stages: open?.answer.status === 'hint' ? open.answer.stages.slice(0, open.shown) : [],
    climbTo(shown) {
      if (!hinter) return undefined;
      const answer = open?.answer ?? hinter.hint(program, { history: historyOf(hinter.task, attempts) });
      setOpen({ hinter, text, answer, shown });
      return answer;
    },
    findMisconception: () => hinter?.findMisconception(program),
    close: () => setOpen(undefined),
  };
}
