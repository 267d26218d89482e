import { checkPrediction } from '../../checks/prediction';
import { roleOf } from '../../language/blocks';
import { withoutLocks } from '../../language/locks';
import { makeBlock, type Program } from '../../language/program';
import { runDraftOn, traceProgram, type Run, type TracedRun } from '../../language/run';
import type { Reason } from '../../mistakes/reasons';
import { listMistakes } from '../../mistakes/typical';
import type { Task } from '../../task/task';
import type { MessageKey } from '../../wording/catalogue';
import type { Grid } from '../../world/grid';
import { DIRECTIONS, STEP_X, STEP_Y, isOpen, type Cell, type Pose } from '../../world/terrain';

export interface PredictedEnd extends Cell {
  /** On all of a question's answers or on none. It is asked for where there are too few squares to choose from. */
  readonly heading?: number;
  readonly isRight: boolean;
  /** What to tell a learner who picks this wrong answer. */
  readonly why?: MessageKey;
}

export interface Prediction {
  readonly program: Program;
  readonly grid: Grid;
  readonly run: Run;
  /** In reading order, which gives nothing away. Exactly one is right. */
  readonly answers: readonly PredictedEnd[];
}

interface Guess {
  readonly end: Pose;
  readonly why: MessageKey;
  readonly weight: number;
}

const MOST_ANSWERS = 4;
const FEWEST_SQUARES = 3;
/** A learner whose reading leads into a wall tends to read again. */
const CRASH_WEIGHT = 0.3;
/** Assumed shares of learners, on the scale of the misconceptions' weights. */
const THINKS_TURN_STEPS = 0.3;
const THINKS_IT_WORKS = 0.3;

/** The mistakes in writing that are also mistakes in reading. */
const MISREADINGS: Readonly<Partial<Record<Reason, MessageKey>>> = {
  'left-right': 'predict.leftRight',
  count: 'predict.count',
  'right-so-far': 'predict.early',
  'missing-block': 'predict.skipped',
  'loop-boundary': 'predict.inside',
  'needs-loop': 'predict.rounds',
  'needs-condition': 'predict.check',
  'wrong-condition': 'predict.check',
  'swapped-branches': 'predict.branch',
  'same-branches': 'predict.branch',
};

/** For an answer that only makes up the number. */
export const UNEXPLAINED: MessageKey = 'predict.follow';

/** The question that a prediction asks. It is worked out from the task each time, so it cannot go stale. */
export function predictionOf(task: Task): Prediction | undefined {
  if (task.exercise !== 'predict' || checkPrediction(task).length > 0) return undefined;
  const [program, grid] = [withoutLocks(task.start), task.grids[0]];
  const run = traceProgram(task, program, grid);
  const guesses = [...misreadings(task, program), ...nearMisses(run)];
  const squares = chooseAnswers(run.end, guesses, ({ x, y }) => ({ x, y }));
  const turned = DIRECTIONS.map((_, heading) => fillerAt({ x: run.end.x, y: run.end.y, heading }));
  const answers =
    squares.length >= FEWEST_SQUARES
      ? squares
      : chooseAnswers(run.end, [...guesses, ...turned], ({ x, y, heading }) => ({ x, y, heading }));
  return { program, grid, run, answers };
}

/** Where the program ends for learners who misread it, likeliest first. */
function misreadings(task: Task, program: Program): Guess[] {
  const [grid] = task.grids;
  const read = (misread: Program, why: MessageKey | undefined, weight: number): Guess[] => {
    if (!why) return [];
    const { outcome, end } = runDraftOn(task, grid, misread);
    if (outcome === 'endless') return [];
    return [{ end, why, weight: outcome === 'crashed' ? weight * CRASH_WEIGHT : weight }];
  };
  const goal = grid.goal && { ...grid.goal, heading: grid.start.heading };
  const assumed: Guess[] = goal ? [{ end: goal, why: 'predict.goal', weight: THINKS_IT_WORKS }] : [];
  return [
    ...listMistakes(task, program).flatMap(({ misconception, program: misread, weight }) =>
      read(misread, MISREADINGS[misconception.reason], weight),
    ),
    ...read(withSteppingTurns(program), 'predict.turn', THINKS_TURN_STEPS),
    ...assumed,
  ].sort((a, b) => b.weight - a.weight);
}

function withSteppingTurns(program: Program): Program {
  return program.flatMap((block) =>
    roleOf(block) === 'turn'
      ? [block, makeBlock('move')]
      : [{ ...block, bodies: block.bodies.map(withSteppingTurns) }],
  );
}

const fillerAt = (end: Pose): Guess => ({ end, why: UNEXPLAINED, weight: 0 });

/** The squares beside the end, then those on the way there. */
function nearMisses({ end, trace }: TracedRun): Guess[] {
  const beside = DIRECTIONS.map((_, side) => ({ x: end.x + STEP_X[side], y: end.y + STEP_Y[side] }))
    .filter(({ x, y }) => isOpen(end.grid, x, y))
    .map((cell) => ({ ...cell, heading: end.heading }));
  return [...beside, ...trace.map(({ state }) => state).reverse(), end.grid.start].map(fillerAt);
}

function chooseAnswers(
  right: Pose,
  guesses: readonly Guess[],
  placeOf: (pose: Pose) => Cell & { heading?: number },
): PredictedEnd[] {
  const keyOf = (pose: Pose): string => Object.values(placeOf(pose)).join();
  const answers = new Map<string, PredictedEnd>([[keyOf(right), { ...placeOf(right), isRight: true }]]);
  for (const { end, why } of guesses) {
    if (answers.size === MOST_ANSWERS) break;
    if (!answers.has(keyOf(end))) answers.set(keyOf(end), { ...placeOf(end), isRight: false, why });
  }
  return [...answers.values()].sort((a, b) => a.y - b.y || a.x - b.x || (a.heading ?? 0) - (b.heading ?? 0));
}
