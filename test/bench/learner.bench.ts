import { runJob } from '../../main/jobs/run-job';
import { legalEdits } from '../../shared/edits/legal';
import { replicateAlgebra } from '../../shared/simstudent/algebra/replication';
import { simulateClass } from '../../shared/playtest/simulate';
import { measureRealism } from '../../shared/playtest/compare';
import { typicalWrongPrograms } from '../../shared/mistakes/typical';
import { difficultyOf } from '../../shared/playtest/difficulty';
import { toPlayableTask } from '../../shared/checks/playable';
import { wins, type Task } from '../../shared/task/task';
import { printProgram } from '../../shared/language/print';
import { isFinished } from '../../shared/language/run';
import { acceptedAlgebraInputs, realWrongProgramsOf18, realWrongSubmissionsOf4 } from '../learner/measures';
import { CLASSIC_TASKS, exampleFile, exampleTask } from '../support/tasks';
import { REFERENCE, skipped } from './reference';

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

const TIMED = [
  'hour-of-code/04',
  'hour-of-code/18',
  'meadow/cloudy-morning',
  'meadow/honey-round',
  'field/how-deep',
  'workshop/sweep-up',
];

function cpuSeconds(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

function ranksOf(values: number[]) {
  const sorted = values.toSorted((a, b) => a - b);
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value)) / 2);
}

function spearman(a: number[], b: number[]) {
  const [x, y] = [a, b].map((values) => ranksOf(values).map((rank) => rank - (values.length - 1) / 2));
  const dot = (p: number[], q: number[]) => p.reduce((sum, value, at) => sum + value * q[at], 0);
  return (dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y))).toFixed(2);
}

function measureDifficulty() {
  const names = CLASSIC_TASKS.filter((name) => name.startsWith('hour-of-code'));
  const tries = names.map(
    (name) => simulateClass({ task: exampleFile(name), seed: 1, learners: 300 }).withoutHints.meanTries,
  );
  const quick = names.map((name) => difficultyOf(exampleTask(name)));
  const order = names.map((_, at) => at);
  const slowest = (work: (task: Task) => unknown) =>
    Math.max(
      ...TIMED.map((name) => toPlayableTask(exampleFile(name))).map((task) => cpuSeconds(() => work(task))),
    ).toFixed(3);
  return [
    {
      work: 'Hour of Code: rank correlation of the class’s tries with the course’s order',
      measured: spearman(tries, order),
    },
    { work: '… of the quick difficulty with that order', measured: spearman(quick, order) },
    {
      work: '… of the quick difficulty with the class’s tries',
      measured: spearman(quick, tries),
    },
    {
      work: 'The quick difficulty of a task, slowest, CPU',
      measured: `${slowest(difficultyOf)} s`,
    },
    {
      work: 'The typical wrong programs of a task, slowest, CPU',
      measured: `${slowest(typicalWrongPrograms)} s`,
    },
  ];
}

async function timeTheClass() {
  const rows = [];
  for (const name of TIMED) {
    const request = { task: exampleFile(name), seed: 1 };
    const bundle = await runJob('train', request);
    const measured = `${cpuSeconds(() => simulateClass({ ...request, bundle })).toFixed(2)} s`;
    rows.push({ work: `A play-test of ${name}, without and with hints, CPU on all threads`, measured });
  }
  const task = exampleFile('hour-of-code/18');
  let since = performance.now();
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
  return [...rows, { work: 'Cancelling a simulated class', measured: ending }];
}

function againstRealLearners() {
  const [four, eighteen] = ['04', '18'].map((name) =>
    SEEDS.map((seed) => simulateClass({ task: exampleFile(`hour-of-code/${name}`), seed })),
  );
  const submissions = realWrongSubmissionsOf4();
  const realism = four.map((report) => measureRealism(report, submissions));
  const { accepted, total } = acceptedAlgebraInputs('OK');
  return [
    ...(['top25', 'top100'] as const).map((top) => ({
      work: `Puzzle 4 (tuned on): real wrong submissions covered by the simulated top ${top.slice(3)}, seeds 1 to 3`,
      measured: realism.map((one) => percent(one[top])).join(', '),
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
        baseline: `${foundByEditDistance(exampleTask('hour-of-code/18'), real).toFixed(1)} by edit distance`,
      };
    }),
    {
      work: 'Real students’ correct algebra inputs that the grammar accepts',
      measured: `${accepted} of ${total} (${percent(accepted / total)})`,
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
    ...measureDifficulty(),
    { work: 'Verdicts of the 2013 paper’s Table 1', measured: `${agreed.length} of 10` },
    ...(REFERENCE ? againstRealLearners() : skipped('Against real learners')),
  ];
};
