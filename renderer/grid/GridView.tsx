import type { CSSProperties, ReactNode } from 'react';
import type { Grid } from '../../shared/world/grid';
import type { Cell } from '../../shared/world/terrain';
import { Ground, type PictureProps } from './Ground';
import { Hero } from './Hero';
import { CellMarks, TestMark, RepeatNumbers, RepeatTints, Trail, WorkEffect } from './overlays';
import { PieceArt } from './PieceArt';
import { piecesAfter, piecesOn } from './pieces';
import type { Scene } from './scene';
import { isSameCell } from './shapes';

export interface GridViewProps extends PictureProps {
  /** A scene brings its own grid, which is drawn in place of this one. */
  readonly grid: Grid;
  /** With none, the hero waits at the start. */
  readonly scene?: Scene;
  /** How long the hero takes to get to this scene. */
  readonly stepMilliseconds?: number;
  readonly marked?: readonly Cell[];
  /** The squares of each copy of a pattern. */
  readonly repeats?: readonly (readonly Cell[])[];
  /** Shows what this grid has under its covers and for its “?” amounts. */
  readonly isRevealed?: boolean;
}

/** One grid as a learner sees it, at one moment of a run. */
export function GridView({
  grid: idleGrid,
  scene,
  stepMilliseconds = 0,
  marked = [],
  repeats = [],
  isRevealed,
  children,
  style,
  ...picture
}: GridViewProps): ReactNode {
  const { world } = picture;
  const grid = scene?.state.grid ?? idleGrid;
  const pose = scene?.pose ?? grid.start;
  const pieces = piecesOn(world, grid, scene, isRevealed);
  const effect = scene?.work === undefined ? undefined : world.sprites.effects[scene.work];
  const timed = { '--step-time': `${scene ? stepMilliseconds : 0}ms`, ...style } as CSSProperties;
  return (
    <Ground rows={grid.rows} style={timed} {...picture}>
      <RepeatTints repeats={repeats} />
      <Trail cells={scene?.trail ?? []} isDotted={world.sprites.trail.isDotted} />
      <CellMarks cells={marked} />
      <PieceArt sprites={world.sprites} pieces={pieces}>
        <Hero
          key={grid.drawing}
          {...{ world, pose }}
          mood={scene?.mood}
          stepCount={scene?.stepCount}
          isAside={pieces.some((piece) => piece.kind !== undefined && isSameCell(piece, pose))}
        />
      </PieceArt>
      <RepeatNumbers repeats={repeats} />
      {effect && <WorkEffect key={scene?.stepCount} cell={pose} effect={effect} />}
      {scene?.testMark && <TestMark {...scene.testMark} />}
      {children}
    </Ground>
  );
}

/** How a grid must be left, in a world that asks for that. */
export function AfterView({ grid, children, ...picture }: PictureProps & { readonly grid: Grid }): ReactNode {
  if (!grid.after) return null;
  const { world } = picture;
  const { pose } = grid.after;
  const pieces = piecesAfter(world, grid);
  return (
    <Ground rows={grid.rows} {...picture}>
      <PieceArt sprites={world.sprites} pieces={pieces}>
        <Hero {...{ world, pose }} isAside={pieces.some((piece) => isSameCell(piece, pose))} />
      </PieceArt>
      {children}
    </Ground>
  );
}
