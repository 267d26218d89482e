import type { ReactNode } from 'react';
import type { ClassReport } from '../../../shared/playtest/report';
import { LineChart, type Point } from '../ui/LineChart';
import { Panel } from '../ui/surfaces';
import { count, percent } from '../ui/words';

export function SolveChart({ report: { withoutHints, withHints } }: { report: ClassReport }): ReactNode {
  const series = [
    { name: 'No hints', style: 'playtest-alone', ...withoutHints },
    ...(withHints ? [{ name: 'With hints', style: 'playtest-hinted', ...withHints }] : []),
  ];
  const lines = series.map(({ style, solvedByTry }) => ({
    className: style,
    points: solvedByTry.map((share, at): Point => [at + 1, share]),
  }));
  const summary = series.map(
    ({ name, solvedByTry, solveRate }) =>
      `${name}: ${percent(solvedByTry[0])} at the first try, ${percent(solveRate)} in the end`,
  );
  return (
    <Panel title="Who solves it" help="How many have a solution of the ideal size after each try.">
      <LineChart label={summary.join('. ')} xLabel="tries" lines={lines} format={percent} />
      <table className="table">
        <thead>
          <tr>
            <th scope="col">Class</th>
            <th scope="col">Learners</th>
            <th scope="col">Solved</th>
            <th scope="col">Tries each</th>
          </tr>
        </thead>
        <tbody>
          {series.map(({ name, style, learners, solveRate, meanTries }) => (
            <tr key={name}>
              <th scope="row">
                <span className={`playtest-key ${style}`} /> {name}
              </th>
              <td>{learners.toLocaleString('en')}</td>
              <td>{percent(solveRate)}</td>
              <td>{meanTries.toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {withHints && (
        <p className="muted small">
          They asked for {count(withHints.hintsAsked, 'hint')} and ignored{' '}
          {withHints.hintsIgnored.toLocaleString('en')}.
        </p>
      )}
    </Panel>
  );
}
