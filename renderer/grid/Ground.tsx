import { memo, type CSSProperties, type ReactNode, type SVGProps } from 'react';
import { box, dots, filled, type Sprite, type Sprites } from '../../shared/world/sprites';
import type { Cell } from '../../shared/world/terrain';
import type { World } from '../../shared/world/world';
import { isWithin, type Frame } from './frame';
import './maze.css';
import { SPRITE_SCALE, cellsOf, centreOn, keyOf, paint, stamp } from './shapes';
import { SpriteArt } from './SpriteArt';

/** The border around the cells, in cells. */
const GRID_MARGIN = 0.15;
/** Wider, to stand for the walls that a frame leaves out. */
const FRAME_MARGIN = 0.35;

/** What every picture of a grid takes. One unit is one cell, so children can draw over it: cell x spans x to x + 1. */
export interface PictureProps extends SVGProps<SVGSVGElement> {
  readonly world: World;
  /** Leaves out the foliage, for small pictures. */
  readonly isPlain?: boolean;
  /** Shows only these cells, where room is short. */
  readonly frame?: Frame;
  /** With none, the picture is hidden from screen readers. */
  readonly label?: string;
}

/** The walls and paths of a grid, with nothing on them. The rows need not make a valid grid. */
export function Ground({
  world: { sprites },
  rows,
  isPlain = false,
  frame,
  label,
  children,
  className = '',
  style,
  ...svg
}: PictureProps & { readonly rows: readonly string[] }): ReactNode {
  const cells = frame ?? {
    x: 0,
    y: 0,
    width: Math.max(1, ...rows.map((row) => row.length)),
    height: rows.length,
  };
  const margin = frame ? FRAME_MARGIN : GRID_MARGIN;
  const [x, y] = [cells.x - margin, cells.y - margin];
  const [width, height] = [cells.width + 2 * margin, cells.height + 2 * margin];
  const colours = { '--backdrop': paint(sprites.backdrop), '--trail': paint(sprites.trail.colour) };
  return (
    <svg
      className={`maze ${className}`}
      viewBox={`${x} ${y} ${width} ${height}`}
      style={{ ...colours, ...style } as CSSProperties}
      {...(label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true })}
      {...svg}
    >
      <rect className="maze-backdrop" {...{ x, y, width, height }} rx={0.25} />
      <Tiles sprites={sprites} layout={rows.join('\n')} isPlain={isPlain} {...cells} />
      {children}
    </svg>
  );
}

const FLOOR = box(-51, -51, 102, 102, 11);
const TILE = box(-44, -44, 88, 88, 13);

/** A change to a large grid draws only one band of rows again. */
const BAND_ROWS = 8;

const stamped = (sprite: Sprite, cells: readonly Cell[]): Sprite =>
  cells.length === 0 ? [] : sprite.map((shape) => ({ ...shape, d: stamp(shape.d, cells) }));

interface TilesProps extends Frame {
  readonly sprites: Sprites;
  readonly layout: string;
  readonly isPlain: boolean;
}

const Tiles = memo(function Tiles({ sprites, layout, isPlain, ...frame }: TilesProps): ReactNode {
  const rows = layout.split('\n');
  const walls = isPlain ? [] : cellsOf(rows, '#').filter((cell) => isWithin(frame, cell));
  // Varies from cell to cell, but never changes.
  const lookOf = ({ x, y }: Cell): Sprite =>
    sprites.walls[(5 * x + 3 * y * y + x * y) % sprites.walls.length];
  const foliage = [...new Set(sprites.walls)].flatMap((look) =>
    stamped(
      look,
      walls.filter((cell) => lookOf(cell) === look),
    ),
  );
  const tops = [...rows.keys()].filter((y) => y % BAND_ROWS === 0);
  return (
    <g>
      <g transform={SPRITE_SCALE}>
        <SpriteArt sprite={foliage} />
        {tops.map((top) => (
          <PathBand key={top} {...{ sprites, top }} layout={rows.slice(top, top + BAND_ROWS).join('\n')} />
        ))}
      </g>
      {cellsOf(rows, 'XG').map((cell) => (
        <g key={keyOf(cell)} transform={centreOn(cell)}>
          <SpriteArt sprite={rows[cell.y][cell.x] === 'X' ? sprites.obstacle : sprites.goal} />
        </g>
      ))}
    </g>
  );
});

const PathBand = memo(function PathBand(props: { sprites: Sprites; layout: string; top: number }): ReactNode {
  const { sprites, layout, top } = props;
  const cellsWith = (tiles: string): Cell[] =>
    cellsOf(layout.split('\n'), tiles).map(({ x, y }) => ({ x, y: top + y }));
  const layers = [
    ...stamped([filled(FLOOR, sprites.floor), filled(TILE, sprites.tile)], cellsWith('.SGX')),
    ...stamped([dots(sprites.trail.colour, 20, [0, 0])], cellsWith('S')),
  ];
  return <SpriteArt sprite={layers} />;
});
