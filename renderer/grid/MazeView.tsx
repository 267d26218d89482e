import type { CSSProperties, ReactNode } from 'react';
import type { Cell, Maze } from '../../shared/world/terrain';
import { MazeArt } from './MazeArt';
import { CellMarks, Thread } from './overlays';
import type { Scene } from './scene';
import { Hero } from './sprites';

export interface MazeViewProps {
  readonly maze: Maze;
  /** With none, the hero waits at the start. */
  readonly scene?: Scene;
  /** How long the hero takes to get to this scene. */
  readonly stepMilliseconds?: number;
  readonly marked?: readonly Cell[];
  readonly label: string;
}

export function MazeView({
  maze,
  scene,
  stepMilliseconds = 0,
  marked = [],
  label,
}: MazeViewProps): ReactNode {
  const style = { '--step-time': `${scene ? stepMilliseconds : 0}ms` } as CSSProperties;
  return (
    <MazeArt rows={maze.rows} label={label} style={style}>
      <Thread cells={scene?.thread ?? []} />
      <CellMarks cells={marked} />
      <Hero pose={scene?.pose ?? maze.start} mood={scene?.mood} />
      {scene?.glance && <Glance {...scene.glance} />}
    </MazeArt>
  );
}

function Glance({ cell, isPath }: NonNullable<Scene['glance']>): ReactNode {
  return (
    <g
      className="maze-glance"
      transform={`translate(${cell.x + 0.5} ${cell.y + 0.5})`}
      stroke={isPath ? '#17693f' : '#b3261e'}
    >
      <circle r={0.19} strokeWidth={0.03} />
      <path d={isPath ? 'M-.09 0l.06 .07 .12-.14' : 'M-.07-.07l.14 .14m0-.14l-.14 .14'} />
    </g>
  );
}
