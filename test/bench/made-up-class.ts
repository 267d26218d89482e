import { taskHash } from '../../shared/bundle/task-hash';
import { legalEdits } from '../../shared/edits/legal';
import { ATTEMPT_LOG_FORMAT, type Attempt, type AttemptLog } from '../../shared/interop/attempt-log';
import { printProgram } from '../../shared/language/print';
import type { Program } from '../../shared/language/program';
import { canBuild } from '../../shared/mistakes/rewrite';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { mendFirstFault } from '../../shared/playtest/mend';
import { seededRandom } from '../../shared/random';
import { toTask } from '../../shared/task/read-task';
import { isSolved } from '../../shared/task/task';
import type { TaskFile } from '../../shared/task/task-file';

/** This share of wrong programs gets a random edit as well, which gives the long tail that real classes have. */
const SLIPS = 0.3;

/** Simulated logs: typical mistakes, slips, hints and giving up, more of each for weaker pupils. */
export function madeUpClass(files: readonly TaskFile[], pupils: number): AttemptLog[] {
  const random = seededRandom(1);
  const workers = files.map((file) => {
    const task = toTask(file);
    const [solution] = task.solutions;
    const typical = typicalWrongPrograms(task);
    const weights = typical.map(({ weight }) => weight);
    const slips = new Map<Program, Program[]>();
    const wrongProgram = () => {
      const program = typical[random.weighted(weights)]?.program ?? [];
      if (random.next() > SLIPS) return program;
      if (!slips.has(program))
        slips.set(program, [program, ...legalEdits(task, program).map(({ next }) => next)]);
      return random.pick(slips.get(program)!);
    };
    const logged = { id: file.id, title: task.title, taskHash: taskHash(file) };
    return (weakness: number) => {
      const attempts: Attempt[] = [];
      const run = (program: Program) =>
        attempts.push({ kind: 'run', program: printProgram(program), solved: isSolved(task, program) });
      while (random.next() < weakness) {
        const wrong = wrongProgram();
        if (isSolved(task, wrong)) break;
        run(wrong);
        const [program, mended] = [printProgram(wrong), mendFirstFault(wrong, solution)];
        if (random.next() < 0.3 * weakness && canBuild(task, mended)) {
          const to = printProgram(mended);
          attempts.push({ kind: 'hint', program, stage: 3, next: to, to });
          if (random.next() < 0.2) attempts.push({ kind: 'apply', program, to });
          if (isSolved(task, mended)) break;
          if (random.next() < 0.7) run(mended);
        }
        if (random.next() < 0.07 * weakness) return { ...logged, attempts };
      }
      run(solution);
      return { ...logged, attempts };
    };
  });
  return Array.from({ length: pupils }, (_, index) => {
    const weakness = 0.4 + 0.5 * random.next();
    const tasks = workers.map((work) => work(weakness));
    return { format: ATTEMPT_LOG_FORMAT, id: `${index}`, saves: 1, label: `Pupil ${index + 1}`, tasks };
  });
}
