import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { eventually, lessonWith, savedTask } from '../support/studio';
import { button, followHints, openTab, taskRows, trainTask } from '../support/studio-page';
import { exampleFile } from '../support/tasks';
import { describeInChromium, openInBrowser } from '../support/window';

describeInChromium('the studio in a browser', () => {
  it('edits, trains, hints and downloads, and says when the server has gone', async () => {
    const folder = lessonWith({ a: exampleFile('hour-of-code/04'), b: exampleFile('hour-of-code/01') });
    const { page, errors, stop } = await openInBrowser(folder);
    await button(page, 'Rotate clockwise').click();
    await eventually(() => savedTask(folder, 'a').maze).not.toEqual(exampleFile('hour-of-code/04').maze);
    await taskRows(page)
      .last()
      .dragTo(taskRows(page).first(), {
        sourcePosition: { x: 20, y: 20 },
        targetPosition: { x: 60, y: 2 },
        steps: 8,
      });
    await eventually(() => taskRows(page).locator('.task-name').allTextContents()).toEqual([
      'Hour of Code 1',
      'Hour of Code 4',
    ]);
    await taskRows(page).last().click();

    await trainTask(page);
    await openTab(page, 'Preview');
    expect(await followHints(page)).toBeGreaterThan(0);
    await button(page, 'Start over').click();
    await button(page, 'Play all hints').click();
    await page.getByText('Your program looks right').waitFor({ timeout: 60_000 });

    await button(page, 'Menu').click();
    await page.getByRole('menuitem', { name: 'File' }).click();
    await page.getByRole('menuitem', { name: 'Export…' }).click();
    await page.getByRole('radio', { name: /SCORM/ }).check();
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Export…').click()]);
    expect(readFileSync(await download.path()).includes('imsmanifest.xml')).toBe(true);
    expect(errors).toEqual([]);

    await page.getByLabel('Task title').fill('From the first tab');
    const second = await page.context().newPage();
    await second.goto(page.url());
    await page.getByRole('dialog').getByText('open in another tab').waitFor();
    await eventually(() => second.getByLabel('Task title').inputValue()).toBe('From the first tab');
    for (const key of ['Escape', 'Control+z', 'Control+d', 'x']) await page.keyboard.press(key);
    expect(await page.locator('.task-title').inputValue()).toBe('From the first tab');
    expect(await page.locator('body').innerText()).not.toMatch(/birpc|not be saved/);
    await second.getByLabel('Task title').fill('From the second');
    await button(page, 'Reload').click();
    await eventually(() => page.getByLabel('Task title').inputValue()).toBe('From the second');
    expect(errors).toEqual([]);

    await stop();
    await page
      .getByRole('alert')
      .getByText(/stopped/)
      .waitFor();
  });
});
