import { runJob } from '../../main/jobs/run-job';
import { legalEdits } from '../../shared/edits/legal';
import { replicateAlgebra } from '../../shared/simstudent/algebra/replication';
import { simulateClass } from '../../shared/playtest/simulate';
import { measureRealism } from '../../shared/playtest/compare';
import { wins, type Task } from '../../shared/task/task';
import { printProgram } from '../../shared/language/print';
import { isFinished } from '../../shared/language/run';
import { acceptedAlgebraInputs, realWrongProgramsOf18, realWrongSubmissionsOf4 } from '../learner/measures';
import { exampleFile, exampleTask } from '../support/tasks';

const SEEDS = [1, 2, 3];
const percent = (share: number) => `${(100 * share).toFixed(1)}%`;
const seconds = (since: number) => `${((performance.now() - since) / 1000).toFixed(2)} s`;

/** How many of `real` are among the 100 wrong programs fewest edits from the solution, with ties drawn by lot. */
function foundByEditDistance(task: Task, real: string[]) {
  const seen = new Set(task.solutions.map((solution) => printProgram(solution)));
  let [ring, room, found] = [task.solutions, 100, 0];
  while (room > 0) {
    ring = ring
      .flatMap((program) => legalEdits(task, program).map(({ next }) => next))
      .filter((program) => seen.size < seen.add(printProgram(program)).size);
    const wrong = ring
      .filter((program) => isFinished(program) && !wins(task, program))
      .map((program) => printProgram(program));
    found += wrong.filter((text) => real.includes(text)).length * Math.min(1, room / wrong.length);
    room -= wrong.length;
  }
  return found;
}

async function timeTheClass() {
  const task = exampleFile('hour-of-code/18');
  const bundle = await runJob('train', { task, seed: 1 });
  let since = performance.now();
  await runJob('simulate', { task, seed: 1, learners: 1000, bundle });
  const rows = [
    {
      work: '1,000 simulated learners on puzzle 18, without and with hints, in a worker',
      measured: seconds(since),
      bar: '10 s',
    },
  ];
  const stop = new AbortController();
  const onProgress = () => {
    since = performance.now();
    stop.abort();
  };
  const ending = await runJob(
    'simulate',
    { task, seed: 1, learners: 20_000 },
    { signal: stop.signal, onProgress },
  ).then(
    () => 'not cancelled',
    () => seconds(since),
  );
  return [...rows, { work: 'Cancelling a simulated class', measured: ending, bar: 'cancellable' }];
}

function againstRealLearners() {
  const [four, eighteen] = ['04', '18'].map((name) =>
    SEEDS.map((seed) => simulateClass({ task: exampleFile(`hour-of-code/${name}`), seed })),
  );
  const submissions = realWrongSubmissionsOf4();
  const realism = four.map((report) => measureRealism(report, submissions));
  const { accepted, total } = acceptedAlgebraInputs('OK');
  return [
    ...(['top25', 'top100'] as const).map((top, at) => ({
      work: `Puzzle 4 (tuned on): real wrong submissions covered by the simulated top ${top.slice(3)}, seeds 1 to 3`,
      measured: realism.map((one) => percent(one[top])).join(', '),
      bar: ['70%', '88%'][at],
    })),
    ...(['tuned on', 'held out'] as const).map((part) => {
      const real = realWrongProgramsOf18(part);
      const found = eighteen.map(
        ({ wrongPrograms }) =>
          wrongPrograms.slice(0, 100).filter(({ program }) => real.includes(program)).length,
      );
      return {
        work: `Puzzle 18 (${part}): of ${real.length} real wrong programs, those in the simulated top 100, seeds 1 to 3`,
        measured: found.join(', '),
        bar: 'above the baseline',
        baseline: `${foundByEditDistance(exampleTask('hour-of-code/18'), real).toFixed(1)} by edit distance`,
      };
    }),
    {
      work: 'Real students’ correct algebra inputs that the grammar accepts',
      measured: `${accepted} of ${total} (${percent(accepted / total)})`,
      bar: 'reported',
      baseline: '83–91% (Apprentice Learner, not rerun)',
    },
  ];
}

export default async () => {
  const agreed = replicateAlgebra().verdicts.filter(
    ({ accepted, acceptedInPaper }) => accepted === acceptedInPaper,
  );
  return [
    ...(await timeTheClass()),
    { work: 'Verdicts of the 2013 paper’s Table 1', measured: `${agreed.length} of 10`, bar: '10 of 10' },
    ...(process.env.CLEW_REFERENCE ? againstRealLearners() : []),
  ];
};
