import type { ReactNode } from 'react';
import { parseProgram } from '../../../shared/language/parse';
import type { Example } from '../../../shared/report/report';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { count } from '../ui/words';
import { useReport } from './context';

interface Props {
  readonly example: Example;
  /** In place of the number of pupils. */
  readonly caption?: string;
  /** Where its hint pointed. */
  readonly to?: string;
}

/** A program that pupils wrote. In the studio, a click opens it in Review. */
export function RealProgram({ example, caption = count(example.pupils, 'pupil'), to }: Props): ReactNode {
  const { report, simulated, onReview } = useReport();
  const { name, title } = report.tasks[example.task];
  const wasPredicted = simulated?.[name]?.programs.includes(example.program);
  return (
    <figure className="report-program">
      <figcaption className="small">
        <b>
          {example.task + 1}. <bdi>{title}</bdi>
        </b>
        <span className="muted">
          {caption}
          {wasPredicted && to === undefined && ' · also simulated'}
        </span>
      </figcaption>
      <div className="report-blocks">
        <ProgramBlocks program={parseProgram(example.program)} />
        {to !== undefined && (
          <>
            <span className="muted small">hint →</span>
            <ProgramBlocks program={parseProgram(to)} />
          </>
        )}
      </div>
      {onReview && (
        <button
          className="report-open small"
          aria-label={`Open in Review: ${title}, ${example.program || 'no blocks'}`}
          onClick={() => onReview(example)}
        >
          Open in Review
        </button>
      )}
    </figure>
  );
}
