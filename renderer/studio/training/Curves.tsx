import type { ReactNode } from 'react';
import type { CurvePoint } from '../../../shared/bundle/training-types';
import { LineChart, type Point } from '../ui/LineChart';
import { percent } from '../ui/words';

const X_LABEL = 'practice rounds';

export function Curves({ curve }: { curve: readonly CurvePoint[] }): ReactNode {
  return (
    <div className="curves">
      <Curve
        title="Programs put right"
        points={curve.map(({ episodes, solveRate }) => [episodes, solveRate])}
        format={percent}
      />
      <Curve
        title="Cost of its hints (lower is better)"
        points={curve.map(({ episodes, reward }) => [episodes, -reward])}
        format={(cost) => cost.toLocaleString('en', { maximumFractionDigits: 1 })}
      />
    </div>
  );
}

function Curve(props: { title: string; points: readonly Point[]; format: (y: number) => string }): ReactNode {
  const { title, points, format } = props;
  const last = points.at(-1);
  const summary = last
    ? `from ${format(points[0][1])} to ${format(last[1])} over ${last[0]} ${X_LABEL}`
    : 'nothing yet';
  return (
    <figure>
      <figcaption className="row">
        <span className="grow muted">{title}</span>
        {last && <b>{format(last[1])}</b>}
      </figcaption>
      <LineChart label={`${title}: ${summary}`} xLabel={X_LABEL} lines={[{ points }]} format={format} />
    </figure>
  );
}
