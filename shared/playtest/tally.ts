import { groupBy, sumOf } from '../collections';
import { MOST_TRIES } from './habits';
import type { ClassReport, ClassResult } from './report';
import type { Playthrough } from './playthrough';

export function summarise(playthroughs: readonly Playthrough[]): ClassResult {
  const learners = playthroughs.length;
  const solved = playthroughs.filter(({ isSolved }) => isSolved);
  return {
    learners,
    solveRate: solved.length / learners,
    meanTries: sumOf(playthroughs, ({ runs }) => runs.length) / learners,
    solvedByTry: Array.from(
      { length: MOST_TRIES },
      (_, at) => solved.filter(({ runs }) => runs.length <= at + 1).length / learners,
    ),
  };
}

export function tallyWrongRuns(
  playthroughs: readonly Playthrough[],
): Pick<ClassReport, 'wrongPrograms' | 'wrongRuns' | 'runEnds' | 'causes'> {
  const wrong = playthroughs.flatMap(({ runs }) => runs).filter(({ run }) => run.outcome !== 'won');
  const byCause = (runs: typeof wrong): (typeof wrong)[] => groupBySize(runs, ({ cause }) => cause);
  return {
    wrongRuns: wrong.length,
    wrongPrograms: groupBySize(wrong, ({ run }) => run.text).map((runs) => {
      const { run, cause } = runs.length === 1 ? runs[0] : byCause(runs)[0][0];
      return { program: run.text, count: runs.length, outcome: run.outcome, cause };
    }),
    runEnds: groupBySize(wrong, ({ run: { end } }) => `${end.grid.drawing} ${end.x} ${end.y}`).map((runs) => {
      const { x, y, grid } = runs[0].run.end;
      return { x, y, drawing: grid.drawing, count: runs.length };
    }),
    causes: byCause(wrong).map((runs) => ({ cause: runs[0].cause, share: runs.length / wrong.length })),
  };
}

/** The largest group first; of two as large, the one with the shorter key. */
function groupBySize<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return [...groupBy(items, keyOf)]
    .sort(([a, as], [b, bs]) => bs.length - as.length || a.length - b.length)
    .map(([, group]) => group);
}
