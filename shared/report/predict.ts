import { playClass } from '../playtest/simulate';
import type { Taught } from '../simstudent/taught';
import { judgesOf, type Judge } from './judge';
import type { LessonTasks } from './lesson-tasks';
import type { Prediction, Predictions } from './report';
import { commonest } from './tally';

/** Rates settle with a small class, and a lesson has many tasks. */
const LEARNERS = 100;
const SEED = 1;
const MOST_PROGRAMS = 50;

/** Play-tests each task that asks for a program, on a simulated class that has no hints. It sees nothing of the real one. */
export function predictLesson(lesson: LessonTasks): Predictions {
  return Object.fromEntries(
    judgesOf(lesson)
      .judges.filter(({ answers }) => !answers)
      .map((judge) => [judge.name, predict(judge, lesson.taught)]),
  );
}

function predict(judge: Judge, taught?: Taught): Prediction {
  const { report } = playClass(judge.task, { taught, seed: SEED, learners: LEARNERS });
  const { withoutHints, wrongPrograms } = report;
  const frequent = wrongPrograms.slice(0, MOST_PROGRAMS);
  const mistakes = frequent.flatMap(({ program, count }) => {
    const mistake = judge.ownMistakeIn(judge.read(program));
    return mistake ? Array.from({ length: count }, () => mistake) : [];
  });
  return {
    learners: withoutHints.learners,
    solveRate: withoutHints.solveRate,
    meanRuns: withoutHints.meanTries,
    mainMistake: commonest(mistakes)?.name,
    programs: frequent.map(({ program }) => program),
  };
}
