import { memo, type ReactNode } from 'react';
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
        <ItemArt key={keyOf(piece)} sprites={sprites} {...piece} />
      ))}
      {children}
      {pieces.map((piece) => piece.count !== undefined && <Amount key={keyOf(piece)} {...piece} />)}
    </>
  );
}

/** A step changes one square at most, so the others are not drawn again. */
const ItemArt = memo(function ItemArt({ sprites, ...piece }: Piece & { sprites: Sprites }): ReactNode {
  const { items, cover = '' } = sprites;
  const { kind = NOTHING, count, candidates = [], wasCovered } = piece;
  const { sprite, usedUp = sprite } = items[kind] ?? {};
  return (
    <g transform={centreOn(piece)} data-kind={piece.kind}>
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
    </g>
  );
});

/** A long range shrinks to this, so that it hides little of its item. */
const WIDEST_AMOUNT = 60;

function amountText(count: Piece['count']): string {
  if (typeof count === 'object') return count.join('–');
  if (count === 'unknown') return '?';
  return count === Infinity ? '∞' : String(count);
}

const Amount = memo(function Amount({ count, ...cell }: Piece): ReactNode {
  const text = amountText(count);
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
});
