import type { ReactNode } from 'react';
import { NOTHING } from '../../shared/world/grid';
import type { Sprites } from '../../shared/world/sprites';
import type { Piece } from './pieces';
import { centreOn, keyOf } from './shapes';
import { SpriteArt } from './SpriteArt';

interface PiecesProps {
  readonly sprites: Sprites;
  readonly pieces: readonly Piece[];
  /** Drawn over the pieces and under their amounts. */
  readonly children?: ReactNode;
}

export function PieceArt({ sprites, pieces, children }: PiecesProps): ReactNode {
  return (
    <>
      {pieces.map((piece) => (
        <g key={keyOf(piece)} transform={centreOn(piece)} data-kind={piece.kind}>
          <Thing sprites={sprites} piece={piece} />
        </g>
      ))}
      {children}
      {pieces.map((piece) => piece.count !== undefined && <Amount key={keyOf(piece)} {...piece} />)}
    </>
  );
}

function Thing({ sprites: { items, cover = '' }, piece }: { sprites: Sprites; piece: Piece }): ReactNode {
  const { kind = NOTHING, count, candidates = [], wasCovered } = piece;
  const { sprite, usedUp = sprite } = items[kind] ?? {};
  return (
    <>
      <g transform={candidates.length > 0 ? 'translate(-6 14) scale(0.8)' : undefined}>
        <SpriteArt sprite={count === 0 ? usedUp : sprite} />
      </g>
      {candidates.map((name, index) => {
        const spacing = Math.min(42, 96 / candidates.length);
        const x = (index - (candidates.length - 1) / 2) * spacing;
        return (
          <g key={name} transform={`translate(${x} -25) scale(${spacing / 90})`}>
            {name === NOTHING ? (
              <circle className="maze-nothing" r={30} />
            ) : (
              <SpriteArt sprite={items[name]?.sprite} />
            )}
          </g>
        );
      })}
      {wasCovered && (
        <g className="maze-lifted">
          <SpriteArt sprite={items[cover]?.sprite} />
        </g>
      )}
    </>
  );
}

/** A long range shrinks to this, so that it hides little of its thing. */
const WIDEST_AMOUNT = 60;

function Amount({ count, ...cell }: Piece): ReactNode {
  const text =
    typeof count === 'object'
      ? count.join('–')
      : count === 'unknown'
        ? '?'
        : count === Infinity
          ? '∞'
          : `${count}`;
  const width = 22 + 17 * text.length;
  const look = typeof count !== 'number' ? 'unknown' : count === 0 ? 'none' : undefined;
  return (
    <g
      className="maze-amount"
      data-look={look}
      transform={`${centreOn(cell)} translate(49 49) scale(${Math.min(1, WIDEST_AMOUNT / width)})`}
    >
      <rect x={-width} y={-39} width={width} height={39} rx={19.5} />
      <text x={-width / 2} y={-8}>
        {text}
      </text>
    </g>
  );
}
