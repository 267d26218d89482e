import { join } from 'node:path';
import { percent } from '../../main/cli/table';
import { legalEdits } from '../../shared/edits/legal';
import { createChecker } from '../../shared/grammar/checker';
import { learnProgramGrammar } from '../../shared/grammar/program-grammar';
import { countHintsKept, randomPrograms, readAnnotated, rejectedShare } from '../grammar/measure';
import { exampleTask } from '../support/tasks';
import { REFERENCE } from './reference';

const THRESHOLDS = [0, 0.001, 0.003];

function cpuMilliseconds(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function speedRows() {
  const task = exampleTask('hour-of-code/18');
  const [first, later] = [1, 2].map(() =>
    cpuMilliseconds(() => learnProgramGrammar(task.world, task.solutions)).toFixed(0),
  );
  const checker = createChecker(learnProgramGrammar(task.world, task.solutions), 0);
  const edits = randomPrograms(task).flatMap((program) =>
    legalEdits(task, program).map(({ edit }) => ({ program, edit })),
  );
  const judgeAll = () => edits.filter(({ program, edit }) => checker.allows(program, edit));
  judgeAll();
  const microseconds = (1000 * cpuMilliseconds(judgeAll)) / edits.length;
  return [
    {
      work: 'Learn the grammar of puzzle 18',
      measured: `${first} ms of CPU, then ${later} ms`,
    },
    { work: 'Judge one edit', measured: `${microseconds.toFixed(2)} µs` },
  ];
}

function puzzleRows(puzzle: string) {
  const task = exampleTask(`hour-of-code/${puzzle}`);
  const annotated =
    REFERENCE && readAnnotated(join(REFERENCE, `data/hour-of-code/${puzzle}-teacher-hints.jsonl`));
  return THRESHOLDS.map((threshold) => {
    const figures = [
      `removes ${percent(rejectedShare(task, randomPrograms(task), threshold))} on random programs`,
    ];
    if (annotated) {
      const programs = annotated.map(({ program }) => program);
      const { kept, of } = countHintsKept(task, annotated, threshold);
      figures.push(
        `${percent(rejectedShare(task, programs, threshold))} on annotated ones`,
        `keeps a hint for ${kept} of ${of}`,
      );
    }
    return {
      work: `Reflect on puzzle ${Number(puzzle)} at threshold ${threshold}`,
      measured: figures.join(', '),
    };
  });
}

export default async function () {
  return [...speedRows(), ...['04', '18'].flatMap(puzzleRows)];
}
