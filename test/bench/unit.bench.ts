import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launchElectron } from '../../scripts/windows';

const SOLUTION = 'repeat until goal { if path ahead { move } else { turn left } }';

/** A new user's way from one solution to an exported lesson, in real Electron. */
export default async function () {
  const profile = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const app = await launchElectron(profile);
  try {
    const page = await app.firstWindow();
    page.setDefaultTimeout(300_000);
    const button = (name: string) => page.getByRole('button', { name, exact: true });
    await app.evaluate(
      ({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath });
      },
      join(profile, 'lesson.html'),
    );
    await button('All lessons').click();

    const start = performance.now();
    const elapsed = () => `${((performance.now() - start) / 1000).toFixed(0)} s`;
    await button('Lesson from a solution').click();
    await page.getByLabel('Solution', { exact: true }).fill(SOLUTION);
    await button('Make another').waitFor();
    const drawn = elapsed();
    await button('Create').click();
    await page.locator('.task-row', { hasText: 'Hints ready' }).nth(9).waitFor();
    await button('Export').click();
    await page.getByRole('radio', { name: 'Whole lesson (10 tasks)' }).check();
    await button('Export…').click();
    await page.getByText('Saved “lesson.html”').first().waitFor();
    return [
      { work: 'Draw a unit of ten tasks from a solution', measured: drawn },
      { work: '… train it and export it as a page', measured: elapsed() },
    ];
  } finally {
    await app.close();
    rmSync(profile, { recursive: true, force: true });
  }
}
