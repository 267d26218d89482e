import { useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import { printProgram } from '../../shared/language/print';
import type { Program } from '../../shared/language/program';
import { traceProgram, type Playfield, type TracedRun } from '../../shared/language/run';
import type { Grid } from '../../shared/world/grid';
import { lastScene, sceneAfter, type Scene } from '../grid/scene';

export interface Playback {
  readonly status: 'idle' | 'playing' | 'paused' | 'ended';
  readonly scene?: Scene;
  /** The run that is being played. Its `end` names the grid. */
  readonly run?: TracedRun;
  readonly stepMilliseconds: number;
  play(): void;
  /** Plays so many steps on a grid, and stops there. It does not count as a run. */
  playTo(moment: number, grid: Grid): void;
  pause(): void;
  step(): void;
  reset(): void;
}

interface PlaybackOptions {
  onStart?(): void;
  onEnd?(): void;
  /** Asked as a run starts. By default it plays the first grid that the program does not win, or else the first. */
  chooseGrid?(): Grid | undefined;
}

interface Position {
  readonly field: Playfield;
  readonly text: string;
  readonly run: TracedRun;
  /** The steps shown so far. One more than the trace has means that the run is over. */
  readonly shown: number;
  readonly isPlaying: boolean;
  /** Where `playTo` stops. */
  readonly moment?: number;
}

const SLOWEST_STEP = 340;
const FASTEST_STEP = 30;
/** A test moves nothing, so it takes only this share of a step's time. */
const TEST_SHARE = 0.6;
/** A long run speeds up, and then skips steps, to fit this time. */
const LONGEST_RUN = 12_000;

/** Runs and steps a program. A change to the program or the grids puts it back at the start. */
export function usePlayback(field: Playfield, program: Program, options: PlaybackOptions): Playback {
  const [last, setPosition] = useState<Position>();
  const text = printProgram(program);
  const position =
    last?.text === text && last.field.grids === field.grids && last.field.rules === field.rules
      ? last
      : undefined;
  if (last && !position) setPosition(undefined);

  const length = position?.moment ?? position?.run.trace.length ?? 0;
  const hasEnded = position !== undefined && position.shown > length;
  const stepMilliseconds = Math.max(FASTEST_STEP, Math.min(SLOWEST_STEP, LONGEST_RUN / length));
  const lastMove = useRef(0);
  const moveTo = (next: Position): void => {
    lastMove.current = performance.now();
    setPosition(next);
  };

  const advance = (steps: number, isPlaying: boolean): void => {
    const from =
      position && !hasEnded && position.moment === undefined
        ? position
        : { field, text, run: traceProgram(field, program, options.chooseGrid?.()), shown: 0 };
    if (from !== position) options.onStart?.();
    const shown = from.shown + steps;
    const total = from.run.trace.length;
    // By hand, the last step and its result come with one press.
    const isOver = isPlaying ? shown > total : shown >= total;
    moveTo({ ...from, shown: isOver ? total + 1 : shown, isPlaying: isPlaying && !isOver });
    if (isOver) options.onEnd?.();
  };
  const tick = useEffectEvent(() => {
    // Going by the clock, a slow device skips more steps instead of taking longer.
    const due = Math.round((length * (performance.now() - lastMove.current)) / LONGEST_RUN);
    const steps = stepMilliseconds > FASTEST_STEP ? 1 : Math.max(1, due);
    if (position?.moment === undefined) return advance(steps, true);
    const shown = Math.min(position.shown + steps, length);
    moveTo({ ...position, shown, isPlaying: shown < length });
  });
  useEffect(() => {
    if (!position?.isPlaying) return;
    const isAction = position.shown > 0 && position.run.trace[position.shown - 1].action !== 'test';
    const timer = setTimeout(tick, isAction ? stepMilliseconds : TEST_SHARE * stepMilliseconds);
    return () => clearTimeout(timer);
  }, [position, stepMilliseconds]);

  const scene = useMemo((): Scene | undefined => {
    if (!position) return undefined;
    const { run, shown } = position;
    const { world } = position.field;
    return shown > run.trace.length ? lastScene(world, program, run) : sceneAfter(world, program, run, shown);
  }, [position, program]);

  return {
    status: !position ? 'idle' : hasEnded ? 'ended' : position.isPlaying ? 'playing' : 'paused',
    scene,
    run: position?.run,
    stepMilliseconds,
    play: () => advance(0, true),
    playTo(moment, grid) {
      const run = traceProgram(field, program, grid);
      moveTo({ field, text, run, shown: 0, isPlaying: true, moment: Math.min(moment, run.trace.length) });
    },
    pause: () => setPosition(position && { ...position, isPlaying: false }),
    step: () => advance(1, false),
    reset: () => setPosition(undefined),
  };
}
