import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { launchElectron } from '../../scripts/windows';
import { printTaskFile } from '../../shared/task/task-file';
import { CLASSIC_TASKS, exampleFile } from '../support/tasks';

const TASKS = 200;

/** The longest time that the window could not have answered a key or a click, in milliseconds. */
async function longestPause(page: Page, work: () => Promise<unknown>) {
  const watch = await page.evaluateHandle<{ longest: number; timer: number }>(`(() => {
    let last = performance.now();
    const watch = { longest: 0 };
    watch.timer = setInterval(() => {
      watch.longest = Math.max(watch.longest, performance.now() - last);
      last = performance.now();
    }, 5);
    return watch;
  })()`);
  await work();
  return `${(await watch.evaluate(({ longest, timer }) => (clearInterval(timer), longest))).toFixed(0)} ms`;
}

/** Measures the built app in real Electron. */
export default async function () {
  const profile = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const folder = join(profile, 'long lesson');
  mkdirSync(folder);
  for (let index = 0; index < TASKS; index++) {
    const file = exampleFile(CLASSIC_TASKS[(index + 29) % CLASSIC_TASKS.length], {
      id: undefined,
      title: `Long ${index}`,
    });
    writeFileSync(join(folder, `${String(index).padStart(3, '0')}.clew.json`), printTaskFile(file));
  }
  const app = await launchElectron(profile);
  try {
    const page = await app.firstWindow();
    page.setDefaultTimeout(300_000);
    await page.getByText('Welcome to Clew.').waitFor();
    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, folder);
    const start = performance.now();
    await page.keyboard.press('Control+o');
    await page.locator('.task-row', { hasText: 'Long 5' }).first().waitFor();
    await page.locator('.maze-canvas').waitFor();
    const seconds = (performance.now() - start) / 1000;

    await page.keyboard.press('Control+2');
    await page.locator('.blocklySvg').waitFor();
    const solving = await longestPause(page, () => page.locator('.solver-list li').first().waitFor());
    await page.getByRole('tab', { name: 'Training' }).click();
    const training = await longestPause(page, async () => {
      await page.keyboard.press('Control+t');
      await page.locator('.figures').waitFor();
    });
    return [
      {
        work: `Open a lesson of ${TASKS} tasks in Electron`,
        measured: `${seconds.toFixed(2)} s`,
        bar: '2 s',
      },
      { work: 'Longest pause of the window while solving', measured: solving, bar: 'responsive' },
      { work: 'Longest pause of the window while training', measured: training, bar: 'responsive' },
    ];
  } finally {
    await app.close();
    rmSync(profile, { recursive: true, force: true });
  }
}
