import type { ReactNode } from 'react';
import type { PredictedEnd } from '../../shared/generate/exercises/prediction';
import { STEP_X, STEP_Y } from '../../shared/world/terrain';
import { isSameCell } from '../grid/shapes';

interface AnswerMarksProps {
  readonly answers: readonly PredictedEnd[];
  readonly letters: readonly string[];
  readonly chosen?: number;
  /** They shrink into a corner, to leave the run in view. */
  readonly isAside: boolean;
  readonly onChoose: (index: number) => void;
}

/** A prediction's answers on the grid, for the pointer. The keyboard has radio buttons. */
export function AnswerMarks({ answers, letters, chosen, isAside, onChoose }: AnswerMarksProps): ReactNode {
  return answers.map((answer, index) => {
    const { x, y, heading } = answer;
    const isCrowded = answers.some((other) => other !== answer && isSameCell(other, answer));
    const [right, down] =
      isCrowded && heading !== undefined
        ? [0.33 * STEP_X[heading], 0.33 * STEP_Y[heading]]
        : isAside
          ? [0.32, -0.32]
          : [0, 0];
    const scale = isCrowded || isAside ? 0.0066 : 0.009;
    return (
      <g
        key={index}
        className="prediction-mark"
        data-chosen={index === chosen || undefined}
        style={{ transform: `translate(${x + 0.5 + right}px, ${y + 0.5 + down}px) scale(${scale})` }}
        onClick={() => onChoose(index)}
      >
        {heading !== undefined && <path d="M-22-26 0-58 22-26z" transform={`rotate(${90 * heading})`} />}
        <circle r={33} />
        <text>{letters[index]}</text>
      </g>
    );
  });
}
