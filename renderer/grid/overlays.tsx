import type { ReactNode } from 'react';
import type { Cell } from '../../shared/world/terrain';

/** Rings around cells. */
export function CellMarks({ cells }: { cells: readonly Cell[] }): ReactNode {
  return cells.map(({ x, y }) => (
    <g key={`${x} ${y}`} className="maze-mark">
      <rect x={x + 0.02} y={y + 0.02} width={0.96} height={0.96} rx={0.2} />
      <rect x={x + 0.02} y={y + 0.02} width={0.96} height={0.96} rx={0.2} />
    </g>
  ));
}

/** The thread that the hero has left along these cells. */
export function Thread({ cells }: { cells: readonly Cell[] }): ReactNode {
  const points = cells.map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  return (
    <g className="maze-thread">
      <polyline points={points.slice(0, -1).join(' ')} />
      <polyline
        key={points.length}
        className="maze-thread-end"
        pathLength={1}
        points={points.slice(-2).join(' ')}
      />
    </g>
  );
}
