import { existsSync } from 'node:fs';
import { join } from 'node:path';
import initSqlJs from 'sql.js';
import { expect, it } from 'vitest';
import { fileWith } from '../support/files';
import { eventually } from '../support/studio';
import { button, expectAccessible, openTab } from '../support/studio-page';
import { openLesson } from '../support/studio-window';
import { exampleFile } from '../support/tasks';
import { describeInElectron, dropFiles } from '../support/window';

describeInElectron('learner data in the window', () => {
  it('is matched to its task by the author, set aside by a mirror, and removed', async () => {
    const database = new (await initSqlJs()).Database();
    database.run(`CREATE TABLE MainTable (EventType, SubjectID, ProblemID, Code);
      INSERT INTO MainTable VALUES ('Submit', 1, 'maze3', 'move'), ('Submit', 2, 'maze3', 'move'), ('Submit', 2, 'maze3', 'jump')`);
    const { page, errors, folder } = await openLesson({ a: exampleFile('hour-of-code/04', { id: 'four' }) });
    await dropFiles(page, [fileWith('Year 7.db', database.export())]);
    await page.getByRole('dialog', { name: 'Which task is this data for?' }).waitFor();
    await expectAccessible(page);
    await button(page, 'Load').click();
    await page.getByText('2 attempts in your logs').click();
    await page.getByText(/^Year 7.db, MainTable, line 3: “jump”/).waitFor();

    await openTab(page, 'Design');
    await button(page, 'Mirror left to right').click();
    await openTab(page, 'Review');
    await button(page, 'Use them on this grid').waitFor();
    await button(page, 'Use them on this grid').click();
    await page.getByText('2 attempts in your logs').click();
    await button(page, 'Stop using Year 7.db').click();
    await eventually(() => existsSync(join(folder, 'learner-data/Year 7'))).toBe(false);
    expect(errors).toEqual([]);
  });
});
