import type { Bundle } from '../bundle/bundle';
import { toPlayableTask } from '../checks/playable';
import { getOrCreate, sumOf } from '../collections';
import { applyEdits } from '../edits/step';
import { InputError } from '../errors';
import type { TaskFile } from '../task/task-file';
import { isStale, withWording } from '../bundle/task-hash';
import type { Answer } from '../hints/answer';
import { createHinter, type Hinter } from '../hints/hinter';
import type { Task } from '../task/task';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import { sizeOf, type Program } from '../language/program';
import { seededRandom } from '../random';
import { editCheckFor } from '../simstudent/programs/reflect';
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
import { priorLessonsFor } from './prior-lessons';
import { play, type Adviser, type Playthrough } from './playthrough';
import { summarise, tallyWrongRuns } from './tally';

/** Enough for the hundredth most frequent program to come up some ten times. */
const USUAL_LEARNERS = 2500;
const FEWEST_BY_DEFAULT = 200;
/** Time goes with tries times blocks. Beyond this, the usual class shrinks so that it takes about as long. */
const USUAL_EFFORT = 15;
/** Hints are the slow part, and rates settle sooner than rankings do. */
const HINTED_SHARE = 0.08;
const FEWEST_HINTED = 50;
/** Teaching a SimStudent is slow, so learners share them. */
const LEARNERS_PER_STUDENT = 40;
const FEWEST_STUDENTS = 30;
/** For the progress bar: teaching one takes as long as this many learners do. */
const WORK_PER_STUDENT = 15;
const SHARE_WITHOUT_HINTS = 0.7;

type OnProgress = (fraction: number) => void;

/** A class that has played without hints, and can play again with them. */
interface PlayedClass {
  readonly report: ClassReport;
  withHints(hinter: Hinter, onProgress?: OnProgress): ClassReport;
}

/** Sets the task to a seeded class without hints, and to the same learners with them if there is a bundle. */
export function simulateClass(request: ClassRequest, onProgress?: OnProgress): ClassReport {
  const { task: file, bundle } = request;
  const task = toPlayableTask(file);
  if (!bundle) return playClass(task, request, onProgress).report;
  const hinter = hinterFor(file, bundle);
  return playClass(task, request, (done) => onProgress?.(done * SHARE_WITHOUT_HINTS)).withHints(
    hinter,
    (done) => onProgress?.(1 - (1 - done) * (1 - SHARE_WITHOUT_HINTS)),
  );
}

/** From a small class, for uses that need the programs more than their exact order. */
export function likelyWrongPrograms(
  file: TaskFile,
  seed: number,
  taught?: Taught,
): { program: string; count: number }[] {
  const task = toPlayableTask(file);
  const { report } = playClass(task, { seed, taught, learners: Math.round(usualClassSize(task) / 5) });
  return report.wrongPrograms.map(({ program, count }) => ({ program, count }));
}

function hinterFor(file: TaskFile, bundle: Bundle): Hinter {
  if (isStale(bundle, file))
    throw new InputError(
      'The bundle was trained for another task, or before this one changed. Train it again.',
    );
  return createHinter(withWording(bundle, file));
}

/** The task must have a solution. */
export function playClass(
  task: Task,
  { seed, reflection = true, taught, learners = usualClassSize(task) }: Omit<ClassRequest, 'task' | 'bundle'>,
  onProgress?: OnProgress,
): PlayedClass {
  if (!Number.isInteger(learners) || learners < 1 || learners > MOST_LEARNERS) {
    throw new InputError(`A class has from 1 to ${MOST_LEARNERS.toLocaleString('en')} learners.`);
  }
  const studentCount = Math.min(
    learners,
    Math.max(FEWEST_STUDENTS, Math.ceil(learners / LEARNERS_PER_STUDENT)),
  );
  const progress = trackProgress(WORK_PER_STUDENT * studentCount + learners, onProgress);
  const random = seededRandom(seed);
  const room = new Classroom(task, reflection ? editCheckFor(task, false) : undefined);
  const teach = priorLessonsFor(
    task,
    room.check,
    taught?.moments.length ? replay(taught).student : undefined,
  );
  const students = Array.from({ length: studentCount }, () => progress(WORK_PER_STUDENT, teach(random)));
  const seeds = Array.from({ length: learners }, () => random.below(2 ** 31));
  const playAs = (learner: number, adviser?: Adviser): Playthrough =>
    play(room, students[learner % studentCount], seeds[learner], adviser);

  const alone = seeds.map((_, learner) => progress(1, playAs(learner)));
  const report = {
    notice: SIMULATED_NOTICE,
    seed,
    reflection,
    ...tallyWrongRuns(alone),
    withoutHints: summarise(alone),
  };
  return {
    report,
    withHints(hinter, onHintProgress) {
      const answers = new Map<string, Answer>();
      const hintFor = (program: Program): Answer =>
        getOrCreate(answers, printProgram(program), () => hinter.hint(program));
      const advise: Adviser = (program) => {
        const answer = hintFor(program);
        return answer.status === 'hint' ? applyEdits(program, answer.step.edits) : undefined;
      };
      const hinted = seeds.slice(0, Math.max(FEWEST_HINTED, Math.round(usualClassSize(task) * HINTED_SHARE)));
      const hintProgress = trackProgress(hinted.length, onHintProgress);
      const helped = hinted.map((_, learner) => hintProgress(1, playAs(learner, advise)));
      return {
        ...report,
        wrongPrograms: report.wrongPrograms.map((wrong, rank) =>
          rank < PROGRAMS_WITH_HINTS ? withHint(wrong, hintFor(parseProgram(wrong.program))) : wrong,
        ),
        withHints: {
          ...summarise(helped),
          hintsAsked: sumOf(helped, ({ hintsAsked }) => hintsAsked),
          hintsIgnored: sumOf(helped, ({ hintsIgnored }) => hintsIgnored),
        },
      };
    },
  };
}

function withHint(wrong: WrongProgram, answer: Answer): WrongProgram {
  if (answer.status !== 'hint') return wrong;
  const { next, step, stages } = answer;
  return { ...wrong, hint: { next, to: step.to, message: stages[stages.length - 1].text } };
}

function usualClassSize(task: Task): number {
  const effort = difficultyOf(task) * Math.max(...task.solutions.map(sizeOf));
  const learners = USUAL_LEARNERS * Math.min(1, USUAL_EFFORT / effort);
  return Math.max(FEWEST_BY_DEFAULT, 100 * Math.round(learners / 100));
}

/** Gives a function that counts some work as done, passes its result on, and reports each whole per cent. */
function trackProgress(total: number, onProgress?: OnProgress): <T>(work: number, result: T) => T {
  let done = 0;
  return (work, result) => {
    const before = Math.floor((100 * done) / total);
    done += work;
    if (Math.floor((100 * done) / total) > before) onProgress?.(done / total);
    return result;
  };
}
