import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import type { ClassReport } from '../../../shared/playtest/report';
import { Panel } from '../ui/surfaces';
import { count, percent } from '../ui/words';

const WIDTH = 320;
const HEIGHT = 160;

export function SolveChart({ report: { withoutHints, withHints } }: { report: ClassReport }): ReactNode {
  const series = [
    { name: 'No hints', style: 'playtest-alone', ...withoutHints },
    ...(withHints ? [{ name: 'With hints', style: 'playtest-hinted', ...withHints }] : []),
  ];
  const x = scaleLinear([1, withoutHints.solvedByTry.length], [38, WIDTH - 10]);
  const y = scaleLinear([0, 1], [HEIGHT - 32, 8]);
  const draw = line<number>((_, at) => x(at + 1), y);
  const summary = series.map(
    ({ name, solvedByTry, solveRate }) =>
      `${name}: ${percent(solvedByTry[0])} at the first try, ${percent(solveRate)} in the end`,
  );
  return (
    <Panel title="Who solves it" help="Within the ideal number of blocks, by each try.">
      <svg
        className="playtest-chart"
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={summary.join('. ')}
      >
        {[0, 0.25, 0.5, 0.75, 1].map((share) => (
          <g key={share}>
            <line x1={x(1)} x2={WIDTH - 10} y1={y(share)} y2={y(share)} />
            <text x={x(1) - 6} y={y(share) + 4} textAnchor="end">
              {percent(share)}
            </text>
          </g>
        ))}
        {[1, ...x.ticks(4)].map((tries) => (
          <text key={tries} x={x(tries)} y={HEIGHT - 17} textAnchor="middle">
            {tries}
          </text>
        ))}
        <text x={(x(1) + WIDTH) / 2} y={HEIGHT - 3} textAnchor="middle">
          tries
        </text>
        {series.map(({ style, solvedByTry }) => (
          <path key={style} className={style} d={draw(solvedByTry) ?? undefined} />
        ))}
      </svg>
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
