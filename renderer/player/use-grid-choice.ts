import { useMemo, useRef, useState } from 'react';
import { mainOf } from '../../shared/language/functions';
import type { Program } from '../../shared/language/program';
import { runProgram, type Playfield, type Run } from '../../shared/language/run';
import type { Grid } from '../../shared/world/grid';
import { frameAround, type Frame } from '../grid/frame';

export interface ShownGrid {
  readonly grid: Grid;
  /** How the program does on it, where a run or a hint has brought it up. */
  readonly verdict?: 'won' | 'lost';
}

/** Steps of this share of a list soon visit every part of it. */
const GOLDEN_SHARE = 0.618;

/** The grids of each drawing. */
function groupByDrawing(grids: readonly Grid[]): Grid[][] {
  const drawings: Grid[][] = [];
  for (const grid of grids) (drawings[grid.drawing] ??= []).push(grid);
  return drawings;
}

function verdictOf(program: Program, { outcome }: Run): ShownGrid['verdict'] {
  if (outcome === 'won') return 'won';
  return outcome === 'unfinished' || mainOf(program).length === 0 ? undefined : 'lost';
}

interface GridChoice {
  readonly drawings: readonly (readonly Grid[])[];
  /** Holds every drawing, so that all are shown at one scale. */
  readonly frame: Frame;
  open(drawing: number): void;
  /** The first grid that the program loses, or else one of the open drawing's, and another each time. */
  chooseForRun(): Grid;
  /** The grid of the run, or else of the hint, or else the open one. Its drawing then stays open. */
  show(run: Run | undefined, hintGrid: number | undefined): ShownGrid;
}

/** Which of a task's grids a learner is looking at. */
export function useGridChoice(field: Playfield, program: Program): GridChoice {
  const [opened, open] = useState(0);
  const runCount = useRef(0);
  const drawings = useMemo(() => groupByDrawing(field.grids), [field.grids]);
  const frame = useMemo(() => frameAround(drawings.map(([grid]) => grid)), [drawings]);
  const openGrids = drawings[opened] ?? drawings[0];
  const follow = (grid: Grid, run: Run): ShownGrid => {
    if (grid.drawing !== opened) open(grid.drawing);
    return { grid, verdict: verdictOf(program, run) };
  };
  return {
    drawings,
    frame,
    open,
    chooseForRun() {
      const run = runProgram(field, program);
      if (verdictOf(program, run) === 'lost') return run.end.grid;
      return openGrids[Math.floor(((++runCount.current * GOLDEN_SHARE) % 1) * openGrids.length)];
    },
    show(run, hintGrid) {
      if (run) return follow(run.end.grid, run);
      if (hintGrid === undefined) return { grid: openGrids[0] };
      return follow(field.grids[hintGrid], runProgram(field, program));
    },
  };
}
