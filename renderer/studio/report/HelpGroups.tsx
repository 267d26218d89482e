import type { ReactNode } from 'react';
import { Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { useReport } from './context';
import { OpenInReview } from './RealProgram';

const MOST_NAMES = 15;

export function HelpGroups(): ReactNode {
  const { help, pupils } = useReport().report;
  const needy = pupils.filter(({ helpWith }) => helpWith !== undefined).length;
  return (
    <Panel
      title={needy > 0 ? `Who needs help: ${needy} of ${count(pupils.length, 'pupil')}` : 'Who needs help'}
      help={
        needy > 0
          ? 'Those who left a task unsolved, are stuck on a concept or have not started, by what held them up.'
          : 'Nobody left a task unsolved, or is stuck on a concept.'
      }
    >
      <ul className="report-groups">
        {help.map(({ name, advice, pupils: names, example }) => (
          <li key={name}>
            <h3 dir="auto">{name}</h3>
            <ul className="report-names">
              {names.slice(0, MOST_NAMES).map((pupil) => (
                <li key={pupil} dir="auto">
                  {pupil}
                </li>
              ))}
              {names.length > MOST_NAMES && <li>and {names.length - MOST_NAMES} more</li>}
            </ul>
            <p className="muted">
              <bdi>{advice}</bdi> {example && <OpenInReview example={example} />}
            </p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
