import { toPlayableTask } from '../checks/playable';
import { applyEdits } from '../edits/step';
import { InputError } from '../errors';
import type { TaskFile } from '../task/task-file';
import { isStale, withWording } from '../bundle/task-hash';
import type { Answer } from '../hints/answer';
import { createHinter } from '../hints/hinter';
import type { Task } from '../task/task';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import { sizeOf, type Program } from '../language/program';
import { seededRandom } from '../random';
import { conscienceFor } from '../simstudent/programs/reflect';
import { replay } from '../simstudent/programs/replay';
import type { Taught } from '../simstudent/taught';
import { Classroom } from './classroom';
import { difficultyOf } from './difficulty';
import {
  MOST_LEARNERS,
  PROGRAMS_WITH_HINTS,
  SIMULATED_NOTICE,
  type ClassReport,
  type ClassRequest,
  type WrongProgram,
} from './report';
import { openSchool } from './school';
import { sit, type Sitting } from './sitting';
import { summarise, tallyWrongRuns } from './tally';

/** Enough for the hundredth most frequent program to come up some ten times. */
const USUAL_LEARNERS = 2500;
const FEWEST_BY_DEFAULT = 200;
/** Time goes with tries times blocks. Beyond this, the usual class shrinks so that it takes about as long. */
const USUAL_EFFORT = 15;
/** Hints are the slow part, and rates settle sooner than rankings do. */
const HINTED_SHARE_OF_USUAL = 0.08;
const FEWEST_HINTED = 50;
const LEARNERS_PER_SCHOOLING = 40;
const FEWEST_SCHOOLINGS = 30;

/** Sets the task to a seeded class without hints, and to the same learners with them if there is a bundle. */
export function simulateClass(request: ClassRequest, onProgress?: (fraction: number) => void): ClassReport {
  const { seed, reflection = true, taught, bundle } = request;
  const task = toPlayableTask(request.task);
  const { learners = usualClassSize(task) } = request;
  if (!Number.isInteger(learners) || learners < 1 || learners > MOST_LEARNERS) {
    throw new InputError(`A class has from 1 to ${MOST_LEARNERS.toLocaleString('en')} learners.`);
  }
  if (bundle && isStale(bundle, request.task)) {
    throw new InputError(
      'The bundle was trained for another task, or before this one changed. Train it again.',
    );
  }
  const schoolings = Math.min(
    learners,
    Math.max(FEWEST_SCHOOLINGS, Math.ceil(learners / LEARNERS_PER_SCHOOLING)),
  );
  const hinted = bundle
    ? Math.min(learners, Math.max(FEWEST_HINTED, Math.round(usualClassSize(task) * HINTED_SHARE_OF_USUAL)))
    : 0;
  const progress = trackProgress(10 * schoolings + learners + 3 * hinted, onProgress);

  const random = seededRandom(seed);
  const room = new Classroom(task, reflection ? conscienceFor(task, false) : undefined);
  const school = openSchool(
    task,
    room.conscience,
    taught?.moments.length ? replay(taught).student : undefined,
  );
  const schooled = Array.from({ length: schoolings }, () => progress(10, school(random)));
  const members = Array.from(
    { length: learners },
    (_, at) => [schooled[at % schoolings], random.below(2 ** 31)] as const,
  );
  const alone = members.map((member) => progress(1, sit(room, ...member)));
  const report = {
    notice: SIMULATED_NOTICE,
    seed,
    reflection,
    ...tallyWrongRuns(alone),
    withoutHints: summarise(alone),
  };
  if (!bundle) return report;

  const hintFor = remembered(createHinter(withWording(bundle, request.task)).hint);
  const advise = (program: Program): Program | undefined => {
    const answer = hintFor(program);
    return answer.status === 'hint' ? applyEdits(program, answer.step.edits) : undefined;
  };
  const helped = members.slice(0, hinted).map((member) => progress(3, sit(room, ...member, advise)));
  const total = (count: (sitting: Sitting) => number): number =>
    helped.reduce((sum, sitting) => sum + count(sitting), 0);
  const withHint = (wrong: WrongProgram, rank: number): WrongProgram => {
    const answer = rank < PROGRAMS_WITH_HINTS ? hintFor(parseProgram(wrong.program)) : undefined;
    return answer?.status === 'hint'
      ? {
          ...wrong,
          hint: {
            next: answer.next,
            to: answer.step.to,
            message: answer.stages[answer.stages.length - 1].text,
          },
        }
      : wrong;
  };
  return {
    ...report,
    wrongPrograms: report.wrongPrograms.map(withHint),
    withHints: {
      ...summarise(helped),
      hintsAsked: total((one) => one.hintsAsked),
      hintsIgnored: total((one) => one.hintsIgnored),
    },
  };
}

/** From a small class, for uses that need the programs more than their exact order. */
export function likelyWrongPrograms(
  task: TaskFile,
  seed: number,
  taught?: Taught,
): { program: string; count: number }[] {
  const learners = Math.round(usualClassSize(toPlayableTask(task)) / 5);
  return simulateClass({ task, seed, taught, learners }).wrongPrograms.map(({ program, count }) => ({
    program,
    count,
  }));
}

function usualClassSize(task: Task): number {
  const effort = difficultyOf(task) * Math.max(...task.solutions.map(sizeOf));
  const learners = USUAL_LEARNERS * Math.min(1, USUAL_EFFORT / effort);
  return Math.max(FEWEST_BY_DEFAULT, 100 * Math.round(learners / 100));
}

function remembered(hint: (program: Program) => Answer): (program: Program) => Answer {
  const answers = new Map<string, Answer>();
  return (program) => {
    const key = printProgram(program);
    const answer = answers.get(key) ?? hint(program);
    answers.set(key, answer);
    return answer;
  };
}

/** Gives a function that counts some work as done, passes its result on, and reports each whole per cent. */
function trackProgress(
  total: number,
  onProgress?: (fraction: number) => void,
): <T>(work: number, result: T) => T {
  let done = 0;
  return (work, result) => {
    const before = Math.floor((100 * done) / total);
    done += work;
    if (Math.floor((100 * done) / total) > before) onProgress?.(done / total);
    return result;
  };
}
