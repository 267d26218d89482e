import type { ReactNode } from 'react';
import type { DrawingFile, ItemFile } from '../../shared/world/drawing-file';
import { DIRECTIONS } from '../../shared/world/terrain';
import { Ground, type PictureProps } from './Ground';
import { Hero } from './Hero';
import { PieceArt } from './PieceArt';
import { drawnPiece } from './pieces';
import { cellsOf, isSameCell } from './shapes';

interface DrawingArtProps extends PictureProps {
  /** As in a task file. It need not be valid. With no `facing` there is no hero. */
  readonly drawing: Pick<DrawingFile, 'maze'> & Partial<DrawingFile>;
  /** Draws how the grid must be left instead. */
  readonly isAfter?: boolean;
}

/** A drawing as its author sees it, with all that each unknown square may be. */
export function DrawingArt({ drawing, isAfter = false, children, ...picture }: DrawingArtProps): ReactNode {
  const { world } = picture;
  const { maze: rows, after } = drawing;
  const { items = [], facing } = isAfter ? (after ?? {}) : drawing;
  const cell = isAfter ? after && { x: after.column - 1, y: after.row - 1 } : cellsOf(rows, 'S').at(0);
  const isOnGrid = ({ row, column }: ItemFile): boolean => rows[row - 1]?.[column - 1] !== undefined;
  const pieces = items.filter(isOnGrid).map((item) => drawnPiece(world, item));
  return (
    <Ground rows={rows} {...picture}>
      <PieceArt sprites={world.sprites} pieces={pieces}>
        {facing && cell && (
          <Hero
            world={world}
            pose={{ ...cell, heading: DIRECTIONS.indexOf(facing) }}
            isAside={pieces.some((piece) => isSameCell(piece, cell))}
          />
        )}
      </PieceArt>
      {children}
    </Ground>
  );
}
