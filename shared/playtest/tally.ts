import { MOST_TRIES } from './habits';
import type { ClassReport, ClassResult } from './report';
import type { Sitting } from './sitting';

export function summarise(sittings: readonly Sitting[]): ClassResult {
  const learners = sittings.length;
  const solved = sittings.filter(({ isSolved }) => isSolved);
  return {
    learners,
    solveRate: solved.length / learners,
    meanTries: sittings.reduce((sum, { runs }) => sum + runs.length, 0) / learners,
    solvedByTry: Array.from(
      { length: MOST_TRIES },
      (_, at) => solved.filter(({ runs }) => runs.length <= at + 1).length / learners,
    ),
  };
}

export function tallyWrongRuns(
  sittings: readonly Sitting[],
): Pick<ClassReport, 'wrongPrograms' | 'wrongRuns' | 'runEnds' | 'causes'> {
  const wrong = sittings.flatMap(({ runs }) => runs).filter(({ run }) => run.outcome !== 'won');
  const byCause = (runs: typeof wrong): (typeof wrong)[] => groupBySize(runs, ({ cause }) => cause);
  return {
    wrongRuns: wrong.length,
    wrongPrograms: groupBySize(wrong, ({ run }) => run.text).map((runs) => {
      const [[{ run, cause }]] = byCause(runs);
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
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups]
    .sort(([a, as], [b, bs]) => bs.length - as.length || a.length - b.length)
    .map(([, group]) => group);
}
