import { memo, type ReactNode, type SVGProps } from 'react';
import { DIRECTIONS, type Direction } from '../../shared/world/terrain';
import './maze.css';
import { cellsOf, dots, squares } from './shapes';
import { Goal, Hero, Rock } from './sprites';

/** The border around the cells, in cells. */
export const MAZE_MARGIN = 0.15;

export interface MazeArtProps extends SVGProps<SVGSVGElement> {
  /** As in a task file. They need not make a valid maze. */
  readonly rows: readonly string[];
  /** Puts the hero on the start. */
  readonly facing?: Direction;
  /** Leaves out the foliage, for small pictures. */
  readonly isPlain?: boolean;
  /** With none, the picture is hidden from screen readers. */
  readonly label?: string;
}

/** A maze as SVG. One unit is one cell, so children can draw over it: cell (x, y) spans x to x + 1. */
export function MazeArt({
  rows,
  facing,
  isPlain = false,
  label,
  children,
  className = '',
  ...svg
}: MazeArtProps): ReactNode {
  const width = Math.max(1, ...rows.map((row) => row.length)) + 2 * MAZE_MARGIN;
  const height = rows.length + 2 * MAZE_MARGIN;
  const [start] = cellsOf(rows, 'S');
  return (
    <svg
      className={`maze ${className}`}
      viewBox={`${-MAZE_MARGIN} ${-MAZE_MARGIN} ${width} ${height}`}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      {...svg}
    >
      <rect className="maze-lawn" x={-MAZE_MARGIN} y={-MAZE_MARGIN} width={width} height={height} rx={0.25} />
      <Ground layout={rows.join('\n')} isPlain={isPlain} />
      {facing && start && <Hero pose={{ ...start, heading: DIRECTIONS.indexOf(facing) }} />}
      {children}
    </svg>
  );
}

const CLUMPS = [
  [0.34, 0.38],
  [0.66, 0.4],
  [0.5, 0.62],
] as const;
const SHADOWS = CLUMPS.map(([x, y]) => [x, y + 0.07] as const);
const GLINTS = CLUMPS.map(([x, y]) => [x - 0.05, y - 0.06] as const);

const Ground = memo(function Ground({ layout, isPlain }: { layout: string; isPlain: boolean }): ReactNode {
  const rows = layout.split('\n');
  const walls = isPlain ? [] : cellsOf(rows, '#');
  const paths = cellsOf(rows, '.SGX');
  const flowering = walls.filter(({ x, y }) => (5 * x + 3 * y * y + x * y) % 7 === 2);
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <path className="maze-hedge-shadow" d={dots(walls, SHADOWS)} />
      <path className="maze-hedge" d={dots(walls, CLUMPS)} />
      <path className="maze-hedge-glint" d={dots(walls, GLINTS)} />
      <path
        className="maze-flower"
        d={dots(flowering, [
          [0.3, 0.45],
          [0.68, 0.33],
          [0.56, 0.68],
        ])}
      />
      <path className="maze-path" d={squares(paths, 0.1)} />
      {!isPlain && <path className="maze-stone" d={squares(paths, 0.19)} />}
      {cellsOf(rows, 'S').map(({ x, y }) => (
        <circle key={`${x} ${y}`} className="maze-start" cx={x + 0.5} cy={y + 0.5} r={0.1} />
      ))}
      {cellsOf(rows, 'X').map((cell) => (
        <Rock key={`${cell.x} ${cell.y}`} cell={cell} />
      ))}
      {cellsOf(rows, 'G').map((cell) => (
        <Goal key={`${cell.x} ${cell.y}`} cell={cell} />
      ))}
    </g>
  );
});
