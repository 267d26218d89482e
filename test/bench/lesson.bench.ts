import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeWhole } from '../../main/files/write';
import { runJob } from '../../main/jobs/run-job';
import { browserHost } from '../../main/server/browser-host';
import { serveStudio } from '../../main/server/serve';
import { Studio } from '../../main/studio/studio';
import { chromiumPath, launchChromium } from '../../scripts/windows';
import { printTaskFile } from '../../shared/task/task-file';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';

const TASKS = 200;
const BAR = 'within 2 s';
const since = (started: number) => `${Math.round(performance.now() - started)} ms`;

/** Every task gets the same bundle, which opening lists and does not read. */
async function makeTrainedLesson(folder: string) {
  for (let number = 1; number <= TASKS; number++) {
    const file = exampleFile(CLASSIC_TASKS[number % CLASSIC_TASKS.length], {
      id: `${number}`,
      title: `Task ${number}`,
    });
    await writeWhole(join(folder, `${number}.clew.json`), printTaskFile(file));
  }
  const studio = new Studio(browserHost(folder, false));
  const { tasks } = await studio.open(folder);
  const { policies } = studio.session;
  const bundle = await runJob('train', { task: tasks[0].file!, seed: 1 });
  for (const { name } of tasks) await policies.keep(name, policies.fingerprint(name)!, bundle);
  await studio.close();
}

async function timeReading(folder: string) {
  const started = performance.now();
  const studio = new Studio(browserHost(folder, false));
  await studio.start();
  const measured = since(started);
  await studio.close();
  return measured;
}

async function timeShowing(folder: string) {
  const [server, browser] = await Promise.all([serveStudio(browserHost(folder, false), 0), launchChromium()]);
  const page = await browser.newPage();
  const started = performance.now();
  await page.goto(server.address);
  await page.getByText('Task 2', { exact: true }).waitFor();
  await page.evaluate('new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)))');
  const measured = since(started);
  await browser.close();
  await server.close();
  return measured;
}

export default async function () {
  const folder = mkdtempSync(join(tmpdir(), 'clew-'));
  try {
    await makeTrainedLesson(folder);
    return [
      { work: `Read a lesson of ${TASKS} trained tasks`, measured: await timeReading(folder), bar: BAR },
      {
        work: 'Load the studio in Chromium and show that lesson',
        measured: chromiumPath ? await timeShowing(folder) : 'skipped: Chromium is not installed',
        bar: BAR,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true });
  }
}
