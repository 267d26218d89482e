import { LRUCache } from 'lru-cache';
import { getOrCreate } from '../collections';
import { playClass } from '../playtest/simulate';
import type { Taught } from '../simstudent/taught';
import { judgesOf, type Judge } from './judge';
import type { LessonTask, LessonTasks } from './lesson-tasks';
import type { Prediction, Predictions } from './report';
import { commonest } from './tally';

/** Rates settle with a small class, and a lesson has many tasks. */
const LEARNERS = 100;
const SEED = 1;
const MOST_PROGRAMS = 50;

/** In the studio, the author changes one task at a time. */
const known = new LRUCache<string, Predictions>({ max: 500 });

/** Play-tests each task that asks for a program, on a simulated class that has no hints. It sees nothing of the real one. */
export function predictLesson({ tasks, taught }: LessonTasks): Predictions {
  return Object.fromEntries(tasks.flatMap((task) => Object.entries(predictTask(task, taught))));
}

function predictTask(task: LessonTask, taught?: Taught): Predictions {
  return getOrCreate<string, Predictions>(known, JSON.stringify([task, taught]), () => {
    const [judge] = judgesOf({ tasks: [task] }).judges;
    return judge && !judge.answers ? { [task.name]: predict(judge, taught) } : {};
  });
}

function predict(judge: Judge, taught?: Taught): Prediction {
  const { report } = playClass(judge.task, { taught, seed: SEED, learners: LEARNERS });
  const { withoutHints, wrongPrograms } = report;
  const frequent = wrongPrograms.slice(0, MOST_PROGRAMS);
  const mistakes = frequent.flatMap(({ program, count }) => {
    const mistake = judge.ownMistakeIn(judge.read(program));
    return mistake ? Array.from({ length: count }, () => mistake.name) : [];
  });
  return {
    learners: withoutHints.learners,
    solveRate: withoutHints.solveRate,
    meanRuns: withoutHints.meanTries,
    mainMistake: commonest(mistakes),
    programs: frequent.map(({ program }) => program),
  };
}
