import type { ReactNode } from 'react';
import type { Example } from '../../../shared/report/report';
import { Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { useReport } from './context';
import { RealProgram } from './RealProgram';

const MOST_ROWS = 6;

export function Mistakes(): ReactNode {
  const { mistakes } = useReport().report;
  const others = mistakes.slice(MOST_ROWS).map(({ name, pupils }) => `${name} (${pupils})`);
  return (
    <Panel title="The commonest mistakes" help={mistakes.length === 0 && 'The logs show none.'}>
      <ol className="report-rows">
        {mistakes.slice(0, MOST_ROWS).map(({ name, advice, pupils, examples }) => (
          <Row key={name} title={name} size={count(pupils, 'pupil')} remark={advice} examples={examples} />
        ))}
      </ol>
      {others.length > 0 && <p className="muted">Less common: {others.join(', ')}.</p>}
    </Panel>
  );
}

export function GaveUp(): ReactNode {
  const tasks = useReport()
    .report.tasks.filter(({ results }) => results.unsolved > 0)
    .sort((a, b) => b.results.unsolved - a.results.unsolved);
  const others = tasks.slice(MOST_ROWS).map(({ title, results }) => `${title} (${results.unsolved})`);
  return (
    <Panel
      title="Where pupils gave up"
      help={
        tasks.length > 0
          ? 'Their last programs on tasks that they left unsolved. Those who stopped may have run out of time.'
          : 'Every task that was tried was solved.'
      }
    >
      <ol className="report-rows">
        {tasks.slice(0, MOST_ROWS).map(({ name, title, results, tried, movedOn, gaveUpAt }) => (
          <Row
            key={name}
            title={title}
            size={`${results.unsolved} of ${tried} who tried it`}
            remark={describeLeaving(movedOn, results.unsolved - movedOn)}
            examples={gaveUpAt}
          />
        ))}
      </ol>
      {others.length > 0 && <p className="muted">Also: {others.join(', ')}.</p>}
    </Panel>
  );
}

interface RowProps {
  readonly title: string;
  readonly size: string;
  readonly remark: string;
  readonly examples: readonly Example[];
}

function Row({ title, size, remark, examples }: RowProps): ReactNode {
  return (
    <li>
      <div>
        <h3 dir="auto">{title}</h3>
        <p>{size}</p>
        <p className="muted" dir="auto">
          {remark}
        </p>
      </div>
      <div className="report-programs">
        {examples.map((example, index) => (
          <RealProgram key={index} example={example} />
        ))}
      </div>
    </li>
  );
}

function describeLeaving(movedOn: number, stopped: number): string {
  return [movedOn > 0 && `${movedOn} went on to another task.`, stopped > 0 && `${stopped} stopped here.`]
    .filter(Boolean)
    .join(' ');
}
