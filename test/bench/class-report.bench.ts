import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { predictLesson } from '../../shared/report/predict';
import type { TaskFile } from '../../shared/task/task-file';
import { CLI } from '../support/cli';
import { CLASSIC_TASKS, ROOT, exampleFile } from '../support/tasks';
import { madeUpClass } from './made-up-class';
import type { Row } from './run';

const PUPILS = 1000;
const PRINT_CPU = `data:text/javascript,process.on('exit', () => console.error(Object.values(process.cpuUsage()).reduce((a, b) => a + b)))`;

function timePlayTest(files: TaskFile[]) {
  const before = process.cpuUsage();
  predictLesson({ title: '', tasks: files.map((file, index) => ({ name: `${index}`, file })) });
  const { user, system } = process.cpuUsage(before);
  return `${((user + system) / 1e6).toFixed(1)} s of CPU`;
}

export default function benchmark(): Row[] {
  const folder = mkdtempSync(join(tmpdir(), 'clew-'));
  try {
    const files = CLASSIC_TASKS.filter((name) => name.startsWith('hour-of-code')).map((name) =>
      exampleFile(name),
    );
    const logs = madeUpClass(files, PUPILS);
    mkdirSync(join(folder, 'logs'));
    for (const log of logs)
      writeFileSync(join(folder, 'logs', `${log.id}.attempts.json`), JSON.stringify(log, null, 2));
    const attempts = logs.flatMap(({ tasks }) =>
      tasks.flatMap(({ title, attempts }) => attempts.map(({ program }) => `${title} ${program}`)),
    );
    const size = `${PUPILS} simulated pupils, ${files.length} tasks, ${attempts.length} attempts, ${new Set(attempts).size} different programs`;

    const measure = (...options: string[]) => {
      const outputs = ['--json', '--csv', join(folder, 'class.csv'), '--html', join(folder, 'class.html')];
      const command = [
        CLI,
        'report',
        join(ROOT, 'examples/hour-of-code'),
        join(folder, 'logs'),
        ...outputs,
        ...options,
      ];
      const started = performance.now();
      const { stdout, stderr } = spawnSync(process.execPath, ['--import', PRINT_CPU, ...command], {
        encoding: 'utf8',
        maxBuffer: 2 ** 28,
      });
      const seconds = (performance.now() - started) / 1000;
      if (JSON.parse(stdout).pupils.length !== PUPILS) throw new Error(stderr);
      return `${seconds.toFixed(1)} s (${(Number(stderr) / 1e6).toFixed(1)} s of CPU, without the worker)`;
    };
    return [
      { work: `clew report as JSON, CSV and a page: ${size}`, measured: measure(), bar: 'within 10 s' },
      { work: 'The same with --no-play-test', measured: measure('--no-play-test'), bar: 'within 10 s' },
      {
        work: 'The play-test, which the worker runs meanwhile',
        measured: timePlayTest(files),
        bar: 'within 10 s',
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
