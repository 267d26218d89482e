import { scaleLinear } from 'd3-scale';
import { line } from 'd3-shape';
import type { ReactNode } from 'react';
import './line-chart.css';

export type Point = readonly [x: number, y: number];

interface Props {
  /** What the chart shows, for screen readers. */
  readonly label: string;
  readonly xLabel: string;
  /** A line takes its colour from `--series`. */
  readonly lines: readonly { readonly points: readonly Point[]; readonly className?: string }[];
  readonly format: (y: number) => string;
}

const WIDTH = 300;
const HEIGHT = 140;

/** The upright axis covers at least 0 to 1. */
export function LineChart({ label, xLabel, lines, format }: Props): ReactNode {
  const all = lines.flatMap(({ points }) => points);
  const [xs, ys] = [all.map(([x]) => x), all.map(([, y]) => y)];
  const [left, right] = [38, WIDTH - 16];
  const x = scaleLinear([Math.min(1, ...xs), Math.max(2, ...xs)], [left, right]);
  const y = scaleLinear([Math.min(0, ...ys), Math.max(1, ...ys)], [HEIGHT - 32, 8]).nice(3);
  const draw = line<Point>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  );
  return (
    <svg className="line-chart" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
      {y.ticks(3).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line x1={left} x2={right} />
          <text x={left - 6} dy="0.35em" textAnchor="end">
            {format(tick)}
          </text>
        </g>
      ))}
      {all.length > 0 &&
        x
          .ticks(4)
          .filter(Number.isInteger)
          .map((tick) => (
            <text key={tick} x={x(tick)} y={HEIGHT - 18} textAnchor="middle">
              {tick.toLocaleString('en')}
            </text>
          ))}
      <text x={(left + right) / 2} y={HEIGHT - 3} textAnchor="middle">
        {xLabel}
      </text>
      {lines.map(({ points, className }, index) => (
        <path key={index} className={className} d={draw(points) ?? undefined} />
      ))}
    </svg>
  );
}
