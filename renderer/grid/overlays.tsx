import type { ReactNode } from 'react';
import type { Effect } from '../../shared/world/sprites';
import type { Cell } from '../../shared/world/terrain';
import type { Scene } from './scene';
import { centreOn, isSameCell, keyOf } from './shapes';
import { SpriteArt } from './SpriteArt';

const NUMBER_CORNERS = ['-26 -26', '26 -26', '-26 26', '26 26'];

/** Rings around cells. */
export function CellMarks({ cells }: { cells: readonly Cell[] }): ReactNode {
  return cells.map(({ x, y }) => (
    <g key={keyOf({ x, y })} className="maze-mark">
      <rect x={x + 0.02} y={y + 0.02} width={0.96} height={0.96} rx={0.2} />
      <rect x={x + 0.02} y={y + 0.02} width={0.96} height={0.96} rx={0.2} />
    </g>
  ));
}

/** The squares of each copy of a pattern, tinted by turns. */
export function RepeatTints({ repeats }: { repeats: readonly (readonly Cell[])[] }): ReactNode {
  return repeats.map((cells, index) => (
    <g key={index} className="maze-repeat" data-even={index % 2 === 1 || undefined}>
      {cells.map(({ x, y }) => (
        <rect key={keyOf({ x, y })} x={x + 0.06} y={y + 0.06} width={0.88} height={0.88} rx={0.16} />
      ))}
    </g>
  ));
}

/** Each copy's number, on each of its squares. Copies that share a square take its corners in turn. */
export function RepeatNumbers({ repeats }: { repeats: readonly (readonly Cell[])[] }): ReactNode {
  const numbers = repeats.flatMap((cells, index) => cells.map((cell) => ({ cell, index })));
  return numbers.map(({ cell, index }, at) => {
    const corner = NUMBER_CORNERS.at(numbers.slice(0, at).filter((one) => isSameCell(one.cell, cell)).length);
    return (
      corner && (
        <g
          key={at}
          className="maze-repeat maze-repeat-number"
          data-even={index % 2 === 1 || undefined}
          transform={`${centreOn(cell)} translate(${corner})`}
        >
          <circle r={25} />
          <text>{index + 1}</text>
        </g>
      )
    );
  });
}

/** What the hero has left along these cells. */
export function Trail({ cells, isDotted }: { cells: readonly Cell[]; isDotted?: boolean }): ReactNode {
  const points = cells.map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  return (
    <g className="maze-trail" data-dotted={isDotted}>
      <polyline points={points.slice(0, -1).join(' ')} />
      <polyline
        key={points.length}
        className="maze-trail-end"
        pathLength={1}
        points={points.slice(-2).join(' ')}
      />
    </g>
  );
}

/** A tick or a cross, where a test looked. */
export function TestMark({ cell, holds }: NonNullable<Scene['testMark']>): ReactNode {
  return (
    <g className="maze-test" transform={centreOn(cell)} stroke={holds ? '#17693f' : '#b3261e'}>
      <circle r={19} strokeWidth={3} />
      <path d={holds ? 'M-9 0l6 7 12-14' : 'M-7-7l14 14m0-14l-14 14'} />
    </g>
  );
}

export function WorkEffect({ cell, effect }: { cell: Cell; effect: Effect }): ReactNode {
  return (
    <g transform={centreOn(cell)}>
      <g className="maze-effect" data-motion={effect.motion}>
        <SpriteArt sprite={effect.sprite} />
      </g>
    </g>
  );
}
