import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import './line-chart.css';

type Point = readonly [x: number, y: number];

interface Props {
  readonly title: string;
  readonly xLabel: string;
  readonly points: readonly Point[];
  /** With none, the axis fits the points. */
  readonly yRange?: readonly [number, number];
  readonly format: (y: number) => string;
}

const WIDTH = 280;
const HEIGHT = 124;

export function LineChart({ title, xLabel, points, yRange, format }: Props): ReactNode {
  const ys = points.map(([, y]) => y);
  const x = scaleLinear([0, points.at(-1)?.[0] ?? 1], [38, WIDTH - 16]);
  const y = scaleLinear(yRange ?? [Math.min(0, ...ys), Math.max(1, ...ys)], [HEIGHT - 32, 8]).nice(3);
  const drawn = points.map((point): [number, number] => [x(point[0]), y(point[1])]);
  const last = drawn.at(-1);
  const summary = last
    ? `from ${format(ys[0])} to ${format(ys[ys.length - 1])} over ${x.domain()[1]} ${xLabel}`
    : 'nothing yet';
  return (
    <figure className="line-chart">
      <figcaption className="row">
        <span className="grow muted">{title}</span>
        {last && <b>{format(ys[ys.length - 1])}</b>}
      </figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={`${title}: ${summary}`}>
        {y.ticks(3).map((tick) => (
          <g key={tick} transform={`translate(0 ${y(tick)})`}>
            <line x1={x.range()[0]} x2={x.range()[1]} />
            <text x={x.range()[0] - 6} dy="0.35em" textAnchor="end">
              {format(tick)}
            </text>
          </g>
        ))}
        {(last ? x.ticks(3) : []).map((tick) => (
          <text key={tick} x={x(tick)} y={HEIGHT - 18} textAnchor="middle">
            {tick.toLocaleString('en')}
          </text>
        ))}
        <text x={(x.range()[0] + x.range()[1]) / 2} y={HEIGHT - 3} textAnchor="middle">
          {xLabel}
        </text>
        <path d={line()(drawn) ?? undefined} />
        {last && <circle cx={last[0]} cy={last[1]} r={3} />}
      </svg>
    </figure>
  );
}
