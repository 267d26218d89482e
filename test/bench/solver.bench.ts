import { checkTask } from '../../shared/checks/check-task';
import { sizeOf } from '../../shared/language/program';
import { solveTask } from '../../shared/solver/solve';
import { HARD_TASKS } from '../solver/hard-tasks';
import { WORLD_TASKS } from '../solver/world-tasks';
import { CLASSIC_TASKS, exampleFile, exampleTask } from '../support/tasks';

function timed<T>(work: () => T) {
  const before = process.cpuUsage();
  const result = work();
  return { result, milliseconds: Math.round(process.cpuUsage(before).user / 1000) };
}

const slowest = (runs: { milliseconds: number }[]) => Math.max(...runs.map((run) => run.milliseconds));

export default async function () {
  const classics = CLASSIC_TASKS.map((name) => exampleTask(name)).map((task) => ({
    known: sizeOf(task.solutions[0]),
    ...timed(() => solveTask({ ...task, solutions: [] })),
  }));
  const matched = classics.filter(({ known, result }) => sizeOf(result.solutions[0]) <= known).length;
  const proved = classics.filter(({ result }) => result.provedShortest).length;
  const checks = CLASSIC_TASKS.map((name) => timed(() => checkTask(exampleFile(name))));
  return [
    {
      work: 'Solve the classic tasks',
      measured: `${matched} of ${classics.length} matched or beaten, ${proved} proved, slowest ${slowest(classics)} ms`,
    },
    { work: 'Check the classic tasks', measured: `slowest ${slowest(checks)} ms` },
    ...[...HARD_TASKS, ...WORLD_TASKS].map(({ name, task }) => {
      const { result, milliseconds } = timed(() => solveTask(task));
      const proof = result.provedShortest ? 'proved' : 'not proved';
      return {
        work: `Solve ${name}`,
        measured: `${sizeOf(result.solutions[0])} blocks, ${proof}, ${milliseconds} ms`,
      };
    }),
  ];
}
