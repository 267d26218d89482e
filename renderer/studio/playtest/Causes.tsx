import type { ReactNode } from 'react';
import type { ClassReport } from '../../../shared/playtest/report';
import { Panel } from '../ui/surfaces';
import { percent } from '../ui/words';
import { Bar } from './Bar';

const SHOWN = 7;

export function Causes({ report: { causes } }: { report: ClassReport }): ReactNode {
  return (
    <Panel title="Why runs fail" help="What the learner did last before the run.">
      <ul className="stack playtest-causes">
        {causes.slice(0, SHOWN).map(({ cause, share }) => (
          <li key={cause}>
            <div className="row">
              <span className="grow">{cause}</span>
              <b>{percent(share)}</b>
            </div>
            <Bar fraction={share / causes[0].share} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
