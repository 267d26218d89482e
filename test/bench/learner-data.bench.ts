import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLearnerData } from '../../main/data/learner-data';
import { toDemonstrations } from '../../shared/learner-data/demonstrations';
import { LIMITS } from '../../shared/limits';
import { placeableHeads } from '../../shared/task/toolbox';
import { printProgram } from '../../shared/language/print';
import { randomProgram } from '../../shared/edits/random-program';
import { seededRandom } from '../../shared/random';
import { exampleFile, exampleTask } from '../support/tasks';
import { REFERENCE } from './reference';
import type { Row } from './run';
import { runNode } from './speed/process';

const NAME = 'hour-of-code/04';
const ROWS_PER_LEARNER = 10;

function writeRows(path: string, header: string, row: (index: number) => string) {
  appendFileSync(path, header);
  for (let from = 0; from < LIMITS.logRows; from += 100_000) {
    appendFileSync(path, Array.from({ length: 100_000 }, (_, index) => `${row(from + index)}\n`).join(''));
  }
}

/** In a process of its own, so that the peak memory is the reader's. */
async function measure(work: string, path: string): Promise<Row> {
  const script = `
    import { readLearnerData } from './main/data/learner-data';
    import { countAttempts } from './shared/learner-data/data';
    import { exampleFile } from './test/support/tasks';
    const start = performance.now();
    const outcome = await readLearnerData(process.argv[1], exampleFile('${NAME}')).then((data) => countAttempts(data) + ' attempts', () => 'refused');
    const [seconds, megabytes] = [(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1024];
    console.log(outcome + ', ' + megabytes.toFixed(0) + ' MB, ' + seconds.toFixed(1) + ' s');`;
  const { stdout } = await runNode('--import', 'tsx', '--input-type=module', '-e', script, path);
  return { work, measured: stdout.trim() };
}

export default async function () {
  const folder = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const random = seededRandom(1);
  const heads = placeableHeads(exampleTask(NAME));
  const programs = Array.from({ length: 20_000 }, () =>
    printProgram(randomProgram(heads, 1 + random.below(12), random)),
  );
  const [lines, table] = [join(folder, 'lines.jsonl'), join(folder, 'set/MainTable.csv')];
  mkdirSync(join(folder, 'set/CodeStates'), { recursive: true });
  writeRows(lines, '', () => JSON.stringify({ program: random.pick(programs), count: 1 }));
  // The worst case for memory: every event has a code state of its own, with an id as long as a UUID.
  const stateId = (index: number) => String(index).padStart(36, 'c');
  writeRows(table, 'EventType,EventID,Order,SubjectID,ToolInstances,ProblemID,CodeStateID\n', (index) =>
    [
      'Run.Program',
      index,
      index,
      `learner-${Math.floor(index / ROWS_PER_LEARNER)}`,
      'Maze',
      4,
      stateId(index),
    ].join(),
  );
  writeRows(
    join(folder, 'set/CodeStates/CodeStates.csv'),
    'ID,Code\n',
    (index) => `${stateId(index)},${random.pick(programs)}`,
  );

  const rows = [
    await measure('Read 2 million simulated JSON lines', lines),
    await measure('Read 2 million simulated ProgSnap2 events', table),
  ];
  appendFileSync(table, 'one,more\n');
  rows.push(await measure('Refuse one row more', table));
  rmSync(folder, { recursive: true });

  if (REFERENCE) {
    const data = await readLearnerData(
      join(REFERENCE, 'data/hour-of-code/04-submissions.jsonl'),
      exampleFile(NAME),
    );
    const start = performance.now();
    const { length } = toDemonstrations(exampleTask(NAME), data);
    const measured = `${length} hints, ${((performance.now() - start) / 1000).toFixed(1)} s`;
    rows.push({ work: `Poisson path on ${data.counts.size} real programs`, measured });
  }
  return rows;
}
