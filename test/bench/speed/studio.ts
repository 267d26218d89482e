import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { launchElectron } from '../../../scripts/windows';
import { compare, type Part } from './compare';
import { timePress } from './time-press';

/** The first launch, which opens on puzzle 18. The play-test has the default class. */
export const studio: Part = (builds, { rounds }) =>
  compare(builds, rounds, async ({ root, scratch }) => {
    const app = await launchElectron(mkdtempSync(join(scratch, 'profile-')), root);
    try {
      const page = await app.firstWindow();
      await page.getByText('Welcome to Clew.').waitFor();
      const training = await timePress(page, 'Train', '.tab-bar', 'Hints ready');
      await page.getByRole('tab', { name: 'Play-test' }).click();
      const playtest = await timePress(page, 'Run the class', '.playtest-hint');
      return [
        ['The studio’s first training, of puzzle 18', training / 1000, 's'],
        ['… and its play-test', playtest / 1000, 's'],
      ];
    } finally {
      await app.close();
    }
  });
