import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { APP_ROOT } from '../main/files/app-root';
import { launchElectron } from './windows';

const PICTURE = join(APP_ROOT, 'docs/images/studio.png');
/** Nearly right for the puzzle that a first launch opens. */
const PROGRAM = 'repeat until goal { if path ahead { move } else { } }';

/** Gives the preview its program by way of the start code, which can be typed. */
async function stage(page: Page): Promise<void> {
  const press = (name: string): Promise<void> => page.getByRole('button', { name, exact: true }).click();
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
  await press('Close the welcome');
  await page.getByRole('tab', { name: 'Design' }).click();
  await page
    .getByLabel('Instructions for the learner')
    .fill('Help the mouse get to the cheese. Mind the rocks!');
  await page.getByRole('tab', { name: 'Code' }).click();
  await page.getByRole('radio', { name: 'Start code' }).check();
  await page.getByRole('radio', { name: 'Text' }).check();
  await page.getByLabel('Start code as text').fill(PROGRAM);
  await page.getByRole('tab', { name: 'Training' }).click();
  await press('Train all');
  await page.locator('.training-strip').waitFor();
  await page.locator('.tab-bar').getByText('Hints ready').waitFor({ timeout: 900_000 });
  await page.getByRole('tab', { name: 'Preview' }).click();
  for (let rung = 0; rung < 3; rung++) await press('Hint');
  await page.getByRole('button', { name: 'Do it for me' }).waitFor();
}

const profile = mkdtempSync(join(tmpdir(), 'clew-'));
const app = await launchElectron(profile);
try {
  const page = await app.firstWindow();
  await stage(page);
  await page.screenshot({ path: PICTURE, animations: 'disabled' });
  console.log(PICTURE);
} finally {
  await app.close();
  rmSync(profile, { recursive: true, force: true });
}
