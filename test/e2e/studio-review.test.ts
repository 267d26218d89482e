import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { MANIFEST_FILE } from '../../shared/lesson/manifest';
import { drag, inToolbox, inWorkspace } from '../support/blocks';
import { eventually, lessonWith, savedTask } from '../support/studio';
import { button, expectAccessible, openTab, taskRows, trainTask } from '../support/studio-page';
import { describeInChromium, openInBrowser } from '../support/window';

const BASE = { format: 'clew-task/1', facing: 'east', toolbox: ['move', 'turn'] };
const TASKS = {
  corner: {
    ...BASE,
    title: 'Corner',
    maze: ['####', '##G#', '#S.#', '####'],
    solutions: ['move; turn left; move'],
    tips: ['One', 'Two', 'Three'],
    pinnedHints: [{ program: '', next: 'move', message: 'Set off.' }],
  },
  hall: { ...BASE, title: 'Hall', maze: ['S....G'], solutions: ['move; move; move; move; move'] },
};

describeInChromium('the author’s word in the studio', () => {
  it('holds through review, changes to the task, teaching and play-tests', async () => {
    const folder = lessonWith(TASKS);
    const saved = () => savedTask(folder, 'corner');
    const { page, errors } = await openInBrowser(folder);
    await trainTask(page);

    await openTab(page, 'Training');
    await page.getByText('General tips').click();
    await page.getByRole('textbox', { name: 'Tip 1' }).fill('');
    await page.keyboard.type('First');
    await eventually(() => saved().tips).toEqual(['First', 'Two', 'Three']);

    await openTab(page, 'Review');
    const cards = page.getByRole('list', { name: 'Wrong programs and their hints' }).locator('> li');
    const hints = () => cards.locator('.mistake-hint').allTextContents();
    for (let approved = 0; approved < 3; approved++) await button(page, 'Approve').first().click();
    const before = await hints();
    await cards.filter({ hasText: 'Set off.' }).getByRole('button', { name: 'Better step…' }).click();
    const dialog = page.getByRole('dialog');
    await drag(
      page,
      dialog.locator(inToolbox(page, 'turn').first()),
      dialog.locator(inWorkspace(page, 'when run')),
    );
    await dialog
      .locator('[aria-live]')
      .getByText(/^Add “turn|go round/)
      .waitFor();
    expect(await dialog.getByLabel('In your own words').inputValue()).toBe('');
    await button(page, 'Cancel').click();
    await button(page, 'Reword…').nth(4).click();
    await page.getByLabel('What the learner reads').fill('My words.');
    await button(page, 'Pin these words').click();
    await eventually(hints).toEqual(before.with(4, 'My words.'));
    await eventually(() => saved().approvedHints).toHaveLength(3);

    await openTab(page, 'Design');
    await page.getByRole('checkbox', { name: /^repeat … times/ }).check();
    await openTab(page, 'Review');
    await page.getByRole('heading', { name: '4 hints to look at again' }).waitFor();
    await cards.first().waitFor({ timeout: 180_000 });
    await expectAccessible(page, 'hints to look at again');
    await button(page, 'Drop').first().click();
    for (let left = 3; left > 0; left--) await button(page, 'Confirm').first().click();
    await page.getByText('to look at again').first().waitFor({ state: 'detached' });
    await eventually(() => button(page, 'Approved').count()).toBe(2);

    await openTab(page, 'Play-test');
    await page.getByRole('textbox', { name: 'Learners' }).fill('30');
    await button(page, 'Run the class').click();
    const heatMap = page.getByRole('img', { name: /^Failed runs end/ });
    await heatMap.waitFor({ timeout: 180_000 });
    await openTab(page, 'Design');
    await button(page, 'Mirror left to right').click();
    await openTab(page, 'Play-test');
    await page.getByText('has changed since this class ran').waitFor();
    expect(await heatMap.count()).toBe(0);
    expect(await page.getByText('to look at again').count()).toBe(0);

    await openTab(page, 'Teach');
    const palette = page.getByRole('group', { name: 'Show a step' });
    for (const title of ['Hall', 'Corner', 'Hall']) {
      await taskRows(page).filter({ hasText: title }).click();
      await page.getByRole('heading', { name: title }).waitFor();
      await palette.waitFor();
    }
    const written = page.getByRole('group', { name: 'The learner’s program' }).locator('div.still-block');
    await palette.getByRole('button', { name: 'move forward' }).click();
    await button(page, 'Yes').dblclick();
    await page.getByLabel('Task title').fill('Long hall');
    expect(await written.count()).toBe(2);
    await button(page, 'Yes').press('Enter');
    const answers = () => JSON.parse(readFileSync(join(folder, MANIFEST_FILE), 'utf8')).taught?.moments;
    await eventually(answers).toHaveLength(3);
    await button(page, 'Start the task again').click();
    for (const title of ['Corner', 'Long hall']) await taskRows(page).filter({ hasText: title }).click();
    expect(await written.count()).toBe(0);
    expect(errors).toEqual([]);
  });
});
