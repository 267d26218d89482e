import { sumOf } from '../collections';
import type { Task } from '../task/task';
import { seededRandom } from '../random';
import type { ClassReport } from './report';
import { newStudent } from '../simstudent/core/student';
import { PROGRAM_DOMAIN } from '../simstudent/programs/domain';
import { Draft } from '../simstudent/programs/draft';
import { editCheckFor } from '../simstudent/programs/reflect';
import { teachLesson, type Mastery } from '../simstudent/programs/teach-lesson';

export interface TeachingCost {
  readonly inOrder: Mastery & { readonly answers: number };
  /** The answers needed with the tasks in each of several random orders. */
  readonly shuffled: readonly number[];
}

export interface Realism {
  /** The share of the simulated wrong runs whose program no real learner wrote. */
  readonly unrealRuns: number;
  /** The same, counting each distinct program once. */
  readonly unrealPrograms: number;
  /** The share of the real wrong submissions that the most frequent simulated programs cover. */
  readonly top25: number;
  readonly top100: number;
}

const ORDERS = 20;

/** The answers that an automatic teacher gives before a new learner can do the whole lesson unaided. */
export function measureTeaching(lesson: readonly Task[], reflection: boolean, seed: number): TeachingCost {
  const tasks = lesson.map((task) => ({
    draft: Draft.begin(task),
    check: reflection ? editCheckFor(task, false) : undefined,
  }));
  const teach = (order: typeof tasks): TeachingCost['inOrder'] => {
    const mastery = teachLesson(newStudent(PROGRAM_DOMAIN), order);
    return { ...mastery, answers: mastery.demonstrations + mastery.yes + mastery.no };
  };
  const random = seededRandom(seed);
  return {
    inOrder: teach(tasks),
    shuffled: Array.from({ length: ORDERS }, () => teach(random.shuffled(tasks)).answers),
  };
}

/** `real` counts the real submissions that did not win, by canonical text. */
export function measureRealism({ wrongPrograms }: ClassReport, real: ReadonlyMap<string, number>): Realism {
  const runsOf = (programs: typeof wrongPrograms): number => sumOf(programs, ({ count }) => count);
  const unreal = wrongPrograms.filter(({ program }) => !real.has(program));
  const cover = (top: number): number =>
    sumOf(wrongPrograms.slice(0, top), ({ program }) => real.get(program) ?? 0) /
    sumOf(real, ([, count]) => count);
  return {
    unrealRuns: runsOf(unreal) / runsOf(wrongPrograms),
    unrealPrograms: unreal.length / wrongPrograms.length,
    top25: cover(25),
    top100: cover(100),
  };
}
