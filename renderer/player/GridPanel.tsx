import { useMemo, type ReactNode } from 'react';
import type { Program } from '../../shared/language/program';
import type { Task } from '../../shared/task/task';
import { say } from '../../shared/wording/catalogue';
import type { Grid } from '../../shared/world/grid';
import type { Cell } from '../../shared/world/terrain';
import type { Frame } from '../grid/frame';
import { AfterView, GridView } from '../grid/GridView';
import { piecesAfter, piecesOn } from '../grid/pieces';
import { describeAfter, describeGrid, describeRows, describeStep } from '../grid/spoken';
import type { ShownGrid } from './use-grid-choice';
import type { Playback } from './use-playback';

interface GridPanelProps {
  readonly task: Task;
  readonly program: Program;
  readonly shown: ShownGrid;
  readonly playback: Playback;
  readonly frame?: Frame;
  readonly marked?: readonly Cell[];
  readonly repeats?: readonly (readonly Cell[])[];
  /** Takes the covers off, even during a run. */
  readonly isRevealed?: boolean;
  /** Drawn over the grid, in squares. */
  readonly children?: ReactNode;
}

/** The grid as a picture, and in words for a screen reader. */
export function GridPanel({ task, program, shown, playback, frame, ...more }: GridPanelProps): ReactNode {
  const { world, messages } = task;
  const { scene, stepMilliseconds } = playback;
  const { grid } = shown;
  // A hint says what goes wrong on this grid, which makes sense only with its covers off.
  const isRevealed = more.isRevealed || (!scene && shown.verdict === 'lost');
  // Nobody can read rows that change at each step, and a large grid's are slow to make.
  const spoken = playback.status === 'playing' ? undefined : scene;
  const pieces = useMemo(() => piecesOn(world, grid, spoken, isRevealed), [world, grid, spoken, isRevealed]);
  const rows = useMemo(() => describeRows(messages, grid, pieces), [messages, grid, pieces]);
  return (
    <div className="play-maze">
      <GridView
        {...{ world, grid, scene, stepMilliseconds, frame, ...more, isRevealed }}
        label={describeGrid(messages, grid, scene?.pose ?? grid.start)}
      />
      <UnseenRows rows={rows} />
      <p className="play-unseen" aria-live="polite">
        {playback.status === 'paused' && scene && describeStep(messages, program, scene, pieces)}
      </p>
    </div>
  );
}

interface AfterPanelProps {
  readonly task: Task;
  readonly grid: Grid;
  readonly frame?: Frame;
}

/** How the grid must be left, in a world that asks for that. */
export function AfterPanel({ task: { world, messages }, grid, frame }: AfterPanelProps): ReactNode {
  if (!grid.after) return null;
  return (
    <figure className="play-after">
      <figcaption>{say(messages, 'grid.after')}</figcaption>
      <AfterView {...{ world, grid, frame }} label={describeAfter(messages, grid.after.pose)} />
      <UnseenRows rows={describeRows(messages, grid, piecesAfter(world, grid))} />
    </figure>
  );
}

function UnseenRows({ rows }: { rows: readonly string[] }): ReactNode {
  return (
    <div className="play-unseen">
      {rows.map((row, index) => (
        <p key={index}>{row}</p>
      ))}
    </div>
  );
}
