import { useMemo, type ReactNode } from 'react';
import type { Program } from '../../../shared/language/program';
import type { Task } from '../../../shared/task/task';
import { frameAround } from '../../grid/frame';
import { AfterView, GridView, type GridViewProps } from '../../grid/GridView';
import { endOfRun } from '../../grid/scene';

interface Props {
  readonly task: Task;
  readonly program: Program;
  /** The grid that a hint is about. By default it is the first that the program fails. */
  readonly grid?: number;
  readonly repeats?: GridViewProps['repeats'];
  readonly label: string;
}

/** A still picture of where a program ends, and of how the grid should be left where the task has one. */
export function RunEnd({ task, program, grid: index, repeats, label }: Props): ReactNode {
  const { world, grids } = task;
  const scene = useMemo(
    () => endOfRun(task, program, index === undefined ? undefined : task.grids[index]),
    [task, program, index],
  );
  const { grid } = scene.state;
  const frame = useMemo(() => frameAround([grid]), [grid]);
  return (
    <div className="run-end">
      <GridView {...{ world, grid, frame, scene, repeats, label }} isRevealed />
      {grids.length > 1 && (
        <span className="muted small">
          Grid {grid.index + 1} of {grids.length}
        </span>
      )}
      {grid.after && (
        <>
          <AfterView {...{ world, grid, frame }} label="How the grid should be left" />
          <span className="muted small">Should end like this</span>
        </>
      )}
    </div>
  );
}
