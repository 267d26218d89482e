import type { ReactNode } from 'react';
import type { HintUse } from '../../../shared/report/report';
import { describeOutcomes } from '../../../shared/report/words';
import { Panel } from '../ui/surfaces';
import { useReport } from './context';
import { RealProgram } from './RealProgram';

export function Hints(): ReactNode {
  const { outcomes, followed, nowhere } = useReport().report.hints;
  const summary = describeOutcomes(outcomes);
  const unknown = outcomes.unknown > 0 ? ' Logs from older pages do not say what a hint was.' : '';
  return (
    <Panel
      title="Hints"
      help={summary ? `Of the hints asked for: ${summary}.${unknown}` : 'Nobody asked for one.'}
    >
      <HintList title="Led nowhere" hints={nowhere} />
      <HintList title="Followed" hints={followed} />
    </Panel>
  );
}

function HintList({ title, hints }: { title: string; hints: readonly HintUse[] }): ReactNode {
  if (hints.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <div className="report-programs">
        {hints.map((hint, index) => (
          <RealProgram key={index} example={hint} to={hint.to} caption={describeOutcomes(hint.outcomes)} />
        ))}
      </div>
    </>
  );
}
