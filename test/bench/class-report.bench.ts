import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI } from '../support/cli';
import { CLASSIC_TASKS, ROOT, exampleFile } from '../support/tasks';
import { madeUpClass } from './made-up-class';
import type { Row } from './run';
import { timeNode } from './speed/process';

const PUPILS = 1000;
const LESSON = join(ROOT, 'examples/hour-of-code');

async function timeClew(work: string, ...args: string[]): Promise<Row> {
  const { seconds, megabytes } = await timeNode(CLI, ...args);
  return { work, measured: `${seconds.toFixed(1)} s, ${megabytes.toFixed(0)} MB` };
}

export default async function benchmark(): Promise<Row[]> {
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

    const [csv, html, sheet] = ['class.csv', 'class.html', 'sheet.html'].map((name) => join(folder, name));
    const report = ['report', LESSON, join(folder, 'logs'), '--json', '--csv', csv, '--html', html];
    const rows = [
      await timeClew(`clew report as JSON, CSV and a page: ${size}`, ...report),
      await timeClew('The same with --no-play-test', ...report, '--no-play-test'),
      await timeClew(`clew sheet: ${files.length} tasks`, 'sheet', LESSON, '-o', sheet),
    ];
    const reported = readFileSync(csv, 'utf8').trim().split('\n').length - 1;
    if (reported !== PUPILS) throw new Error(`The report has ${reported} pupils.`);
    return rows;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
