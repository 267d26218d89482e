import { useMemo, useState } from 'react';
import { blockTypesOf } from '../../../shared/language/blocks';
import { printProgram } from '../../../shared/language/print';
import type { Program } from '../../../shared/language/program';
import { runOn, runProgram, type Outcome, type Playfield } from '../../../shared/language/run';
import { toTask } from '../../../shared/task/read-task';
import { refuseForeignBlocks, type Task } from '../../../shared/task/task';
import { TASK_FORMAT, type TaskFile } from '../../../shared/task/task-file';
import { describeOutcome, type Remark } from '../../../shared/wording/outcome';
import type { Grid } from '../../../shared/world/grid';
import { DEFAULT_WORLD } from '../../../shared/worlds';
import { usePlayback, type Playback } from '../../player/use-playback';
import { toResult } from '../state/parsed';
import { useMessagesOf } from '../state/wording';
import { playfieldOf } from './slots';

export interface Trial {
  readonly field: Playfield;
  /** Why nothing can be run. */
  readonly error?: string;
  readonly program: Program;
  readonly playback: Playback;
  /** The grid on show: the one that the author chose for this program, or else the first that it fails. */
  readonly grid: Grid;
  readonly outcome: Outcome;
  readonly failed?: Grid;
  /** What a learner would be told of the run on `failed`, while that is on show. */
  readonly remark?: Remark;
  choose(grid: Grid): void;
}

/** The playback needs some grid, even while the task's cannot be read. */
const STAND_IN = toTask({ format: TASK_FORMAT, ...DEFAULT_WORLD.starter, toolbox: [] });
const NO_BLOCKS: Program = [];

/** `pointedAt` is the index of a grid that a chosen finding is about. */
export function useTrial(file: TaskFile, written: Program = NO_BLOCKS, pointedAt?: number): Trial {
  // The grids stay the same objects while only programs change, and a fault in another program does not matter.
  const drawn = JSON.stringify(playfieldOf(file));
  const read = useMemo(() => toResult(() => toTask(JSON.parse(drawn) as TaskFile)), [drawn]);
  const task: Task = read.value ?? STAND_IN;
  const error = read.error ?? toResult(() => refuseForeignBlocks(task, written)).error;
  const program = error ? NO_BLOCKS : written;

  const run = useMemo(() => runProgram(task, program), [task, program]);
  const failed = run.outcome === 'won' ? undefined : run.end.grid;
  const [chosen, setChosen] = useState<{ index: number; subject: string }>();
  const subject = `${drawn} ${printProgram(program)} ${pointedAt}`;
  const index = chosen?.subject === subject ? chosen.index : pointedAt;
  const grid = task.grids.find((other) => other.index === index) ?? run.end.grid;
  const playback = usePlayback(task, program, { chooseGrid: () => grid });

  const { outcome } = useMemo(() => runOn(task, grid, program), [task, grid, program]);
  const messages = useMessagesOf(file);
  const remark = useMemo(
    () =>
      grid === failed && program.length > 0
        ? describeOutcome({ ...task, toolbox: blockTypesOf(task.world), messages }, program)
        : undefined,
    [task, messages, program, grid, failed],
  );
  const choose = ({ index }: Grid): void => {
    playback.reset();
    setChosen({ index, subject });
  };
  return { field: task, error, program, playback, grid, outcome, failed, remark, choose };
}
