import { sumOf } from '../collections';
import { isSolved, type Task } from '../task/task';
import { parseProgram } from '../language/parse';

/** The programs that a learner went through, as canonical text, and how many learners did just that. */
export interface Trajectory {
  readonly programs: readonly string[];
  readonly count: number;
}

export interface LearnerData {
  /** How often each program was run, by its canonical text. */
  readonly counts: ReadonlyMap<string, number>;
  /** How many learners asked for a hint on each program without ever running it. */
  readonly hinted?: ReadonlyMap<string, number>;
  readonly trajectories: readonly Trajectory[];
  /** What was left out and why, each with its file and line. */
  readonly problems: readonly string[];
}

export interface CountedProgram {
  readonly program: string;
  readonly count: number;
}

export function mostFrequentFirst(counts: ReadonlyMap<string, number>): CountedProgram[] {
  return Array.from(counts, ([program, count]) => ({ program, count })).sort(
    (a, b) => b.count - a.count || (a.program < b.program ? -1 : 1),
  );
}

export function countAttempts({ counts }: Pick<LearnerData, 'counts'>): number {
  return sumOf(counts.values(), (count) => count);
}

/** Programs that were run or got a hint, and do not solve the task, most frequent first. */
export function commonWrongPrograms(
  task: Task,
  { counts, hinted = new Map() }: Pick<LearnerData, 'counts' | 'hinted'>,
  most = 100,
): CountedProgram[] {
  const wrong: CountedProgram[] = [];
  const met = new Map(counts);
  for (const [program, count] of hinted) met.set(program, count + (met.get(program) ?? 0));
  for (const counted of mostFrequentFirst(met)) {
    if (wrong.length === most) break;
    if (!isSolved(task, parseProgram(counted.program))) wrong.push(counted);
  }
  return wrong;
}
