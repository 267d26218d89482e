import type { Program } from '../language/program';
import { seededRandom } from '../random';
import type { Classroom, JudgedRun } from './classroom';
import { HABITS, MOST_TRIES } from './habits';
import { CAUSES, SimulatedLearner, type Submission } from './learner';
import type { Stages } from './prior-lessons';

/** The program after the whole hinted step, or undefined if there is no hint to give. */
export type Adviser = (program: Program) => Program | undefined;

/** One learner's time on the task. */
export interface Playthrough {
  readonly runs: readonly { readonly run: JudgedRun; readonly cause: string }[];
  readonly isSolved: boolean;
  readonly hintsAsked: number;
  readonly hintsIgnored: number;
}

const MOST_HINTS_IN_A_ROW = 8;

/** The same seed gives the same learner, with the same first program and patience, with or without hints. */
export function play(room: Classroom, stages: Stages, seed: number, adviser?: Adviser): Playthrough {
  const random = seededRandom(seed);
  const patience = Math.min(
    MOST_TRIES,
    3 + Math.floor(Math.log(1 - random.next()) / Math.log(1 - HABITS.givesUp)),
  );
  const settles = random.next() < HABITS.settles;
  const learner = new SimulatedLearner(room, stages, random);
  const runs: Playthrough['runs'][number][] = [];
  const hints = { hintsAsked: 0, hintsIgnored: 0 };

  const wantsHint = (program: Program, taken: number): boolean => {
    if (taken > 0 && room.canRun(program)) return random.next() < HABITS.asksAgainBeforeRunning;
    const hasFollowedOne = hints.hintsAsked > hints.hintsIgnored;
    return random.next() < (hasFollowedOne ? HABITS.keepsAsking : HABITS.asksForHint);
  };

  const takeHints = (from: Program, advise: Adviser): Submission | undefined => {
    let program = from;
    for (let count = 0; count < MOST_HINTS_IN_A_ROW && wantsHint(program, count); count++) {
      const next = advise(program);
      if (!next) break;
      hints.hintsAsked++;
      if (random.next() < HABITS.ignoresHint) {
        hints.hintsIgnored++;
        break;
      }
      program = next;
    }
    if (program === from) return undefined;
    return room.canRun(program) ? { program, cause: CAUSES.rule } : learner.finish(program);
  };

  for (let submission = learner.begin(); ;) {
    const run = room.run(submission.program);
    runs.push({ run, cause: submission.cause });
    const isOver = run.isSolved || runs.length === patience || (settles && run.outcome === 'won');
    if (isOver) return { runs, isSolved: run.isSolved, ...hints };
    submission = (adviser && takeHints(submission.program, adviser)) ?? learner.revise(submission, run);
  }
}
