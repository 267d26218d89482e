import type { ReactNode } from 'react';
import type { PredictedEnd } from '../../shared/generate/exercises/prediction';
import type { Cell } from '../../shared/world/terrain';
import { isSameCell } from '../grid/shapes';

interface AnswerMarksProps {
  readonly answers: readonly PredictedEnd[];
  readonly letters: readonly string[];
  readonly chosen?: number;
  /** On these squares a mark shrinks into a corner, to leave what is there in view. */
  readonly busy: readonly Cell[];
  readonly onChoose: (index: number) => void;
}

/** By heading, so that answers which share a square never share a corner. */
const CORNERS = [
  [0.2, 0.2],
  [0.8, 0.2],
  [0.8, 0.8],
  [0.2, 0.8],
];

/** A prediction's answers on the grid, for the pointer. The keyboard has radio buttons. */
export function AnswerMarks({ answers, letters, chosen, busy, onChoose }: AnswerMarksProps): ReactNode {
  return answers.map((answer, index) => {
    const { x, y, heading } = answer;
    const isShared = answers.some((other) => other !== answer && isSameCell(other, answer));
    const isAside = isShared || busy.some((cell) => isSameCell(cell, answer));
    const [right, down] = isAside ? CORNERS[heading ?? 0] : [0.5, 0.5];
    const scale = (isAside ? 0.0062 : 0.011) * (heading === undefined ? 1 : 0.75);
    return (
      <g
        key={index}
        className="prediction-mark"
        data-chosen={index === chosen || undefined}
        onClick={() => onChoose(index)}
      >
        {!isShared && <rect {...{ x, y }} width={1} height={1} />}
        <g transform={`translate(${x + right} ${y + down}) scale(${scale})`}>
          {heading !== undefined && <path d="M-22-26 0-58 22-26z" transform={`rotate(${90 * heading})`} />}
          <circle r={33} />
          <text>{letters[index]}</text>
        </g>
      </g>
    );
  });
}
