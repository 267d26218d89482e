import type { PredictedEnd } from '../generate/exercises/prediction';
import { printAnswer, withHintsJoined, type Attempt, type LoggedTask } from '../interop/attempt-log';
import { lesserResult, type Result as LoggedResult } from '../interop/help-used';
import { MISREADS } from './advice';
import { hintsIn, type AskedHint } from './hint-outcomes';
import type { Judge, JudgedProgram } from './judge';
import type { Mistake, PupilTask, Result } from './report';

/** The stage that offers “Do it for me”, whose use the first format of log does not record. */
const EXACT_STAGE = 3;

interface MadeMistake {
  readonly mistake: Mistake;
  readonly program: string;
}

/** One pupil's work on one task, as the task itself judges it. */
export interface Work extends PupilTask {
  /** One for each different program. */
  readonly mistakes: readonly MadeMistake[];
  readonly asked: readonly AskedHint[];
  /** The log says that it was solved, and holds nothing that solves it. */
  readonly isFalseClaim?: boolean;
  readonly saysLeft?: boolean;
}

export const NO_WORK: Work = { result: 'not-tried', runs: 0, hints: 0, mistakes: [], asked: [] };
export const UNKNOWN_WORK: Work = { ...NO_WORK, result: 'unknown' };

/** Throws an InputError if a program cannot be read. What comes after the first solution is play, and is not counted. */
export function judgeWork(judge: Judge, logged: LoggedTask): Work {
  if (judge.answers) return judgeAnswers(judge, judge.answers, logged);
  const all = withHintsJoined(logged.attempts);
  const solves = (attempt: Attempt): boolean =>
    attempt.kind === 'run' && judge.read(attempt.program).isSolved;
  const solvedAt = all.findIndex(solves);
  const attempts = solvedAt < 0 ? all : all.slice(0, solvedAt + 1);
  const isSolved = solvedAt >= 0 || (logged.solution !== undefined && judge.read(logged.solution).isSolved);
  const isClaimed = logged.result !== undefined || all.some((each) => each.kind === 'run' && each.solved);
  if (!isSolved && attempts.length === 0) return { ...NO_WORK, isFalseClaim: isClaimed };

  const asked = hintsIn(judge, attempts);
  const runs = attempts.filter(({ kind }) => kind === 'run').length;
  const mistakes = ownPrograms(judge, attempts)
    .map((judged) => ({ mistake: judge.ownMistakeIn(judged), program: judged.text }))
    .filter((made): made is MadeMistake => made.mistake !== undefined);
  if (isSolved) return { result: solvedAs(logged, attempts), runs, hints: asked.length, mistakes, asked };
  return {
    result: 'unsolved',
    runs,
    hints: asked.length,
    mistakes,
    asked,
    lastProgram: attempts.map(({ program }) => judge.read(program)).findLast((one) => !one.isSolved)?.text,
    isFalseClaim: isClaimed,
    saysLeft: attempts.at(-1)?.kind === 'leave',
  };
}

function solvedAs({ result: claimed, practice = [] }: LoggedTask, attempts: readonly Attempt[]): Result {
  const result = toResult(lesserResult(claimed ?? helpOfOlderLog(attempts), helpSeenIn(attempts)));
  const wasHelped = result === 'hinted' || result === 'done-for';
  // A twin's grid is only in the exported page, so its program cannot be run again.
  const didTwinAlone = practice.some(
    (twin) => twin.result === 'unaided' && !!twin.solution && helpSeenIn(twin.attempts) === 'unaided',
  );
  return wasHelped && didTwinAlone ? 'practised' : result;
}

/** Each answer counts as a run. The program is the author's, which the pupil had to read. */
function judgeAnswers(
  { startText: program }: Judge,
  answers: readonly PredictedEnd[],
  logged: LoggedTask,
): Work {
  const right = answers.filter(({ isRight }) => isRight).map(printAnswer);
  const given = logged.attempts.flatMap((attempt) => (attempt.kind === 'answer' ? attempt.answer : []));
  const rightAt = given.findIndex((answer) => right.includes(answer));
  const misses = rightAt < 0 ? given.length : rightAt;
  const work = {
    ...NO_WORK,
    runs: misses + Number(rightAt >= 0),
    mistakes: misses > 0 ? [{ mistake: MISREADS, program }] : [],
  };
  if (rightAt >= 0 || right.includes(logged.solution ?? ''))
    return {
      ...work,
      result: toResult(lesserResult(logged.result ?? 'unaided', misses > 0 ? 'missed' : 'unaided')),
    };
  const isFalseClaim = logged.result !== undefined;
  return misses > 0
    ? { ...work, result: 'unsolved', lastProgram: program, isFalseClaim }
    : { ...work, isFalseClaim };
}

const toResult = (logged: LoggedResult): Result => (logged === 'unknown' ? 'solved' : logged);

function helpSeenIn(attempts: readonly Attempt[]): LoggedResult {
  if (attempts.some(({ kind }) => kind === 'apply')) return 'done-for';
  return attempts.some(({ kind }) => kind === 'hint') ? 'hinted' : 'unaided';
}

function helpOfOlderLog(attempts: readonly Attempt[]): LoggedResult {
  const sawExactEdit = attempts.some(
    (attempt) => attempt.kind === 'hint' && attempt.to === undefined && attempt.stage >= EXACT_STAGE,
  );
  return sawExactEdit || attempts.length === 0 ? 'unknown' : 'unaided';
}

/** Those that the pupil ran or first asked about. The programs along a chain of hints are the hints' making. */
function ownPrograms(judge: Judge, attempts: readonly Attempt[]): JudgedProgram[] {
  const programs = new Map<string, JudgedProgram>();
  const advised = new Set<string | undefined>();
  attempts.forEach((attempt, index) => {
    const isInChain = attempt.kind === 'hint' && index > 0 && attempts[index - 1].kind !== 'run';
    const judged = judge.read(attempt.program);
    if (!isInChain && !advised.has(judged.text)) programs.set(judged.text, judged);
    if (attempt.kind === 'hint') advised.add(attempt.next);
    if (attempt.kind === 'hint' || attempt.kind === 'apply') advised.add(attempt.to);
  });
  return [...programs.values()];
}
