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
  const { report, simulated } = useReport();
  const { name, title } = report.tasks[example.task];
  const wasPredicted = simulated?.[name]?.programs.includes(example.program);
  return (
    <figure className="report-program">
      <figcaption className="small">
        <b>
          {example.task + 1}. <bdi>{title}</bdi>
        </b>
        <span className="muted">{caption}</span>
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
      {wasPredicted && to === undefined && <span className="small muted">Simulated learners too</span>}
      <OpenInReview example={example} />
    </figure>
  );
}

export function OpenInReview({ example }: { example: Example }): ReactNode {
  const { report, onReview } = useReport();
  if (!onReview) return null;
  const label = `Open in Review: ${report.tasks[example.task].title}, ${example.program || 'no blocks'}`;
  return (
    <button className="report-open small" aria-label={label} onClick={() => onReview(example)}>
      Open in Review
    </button>
  );
}
