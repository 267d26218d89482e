import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { MANIFEST_FILE } from '../../shared/lesson/manifest';
import { WORLD_TASKS } from '../learner/world-tasks';
import { eventually, lessonWith, savedTask } from '../support/studio';
import { button, expectAccessible, openTab, taskRows, trainTask } from '../support/studio-page';
import { exampleFile } from '../support/tasks';
import { describeInChromium, openInBrowser } from '../support/window';

const TIMEOUT = 400_000;
const lessonOf = (...names: string[]) =>
  lessonWith(Object.fromEntries(names.map((name) => [name, exampleFile(`hour-of-code/${name}`)])));
const sees = (page: Page, text: string | RegExp) =>
  page.getByText(text).first().waitFor({ timeout: 180_000 });
const show = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Show a step' }).getByRole('button', { name }).click();

describeInChromium('simulated learners in the studio', () => {
  it('learns from the author, keeps a misconception, and remembers', { timeout: TIMEOUT }, async () => {
    const folder = lessonOf('04', '05', '06', '10');
    const { page, errors } = await openInBrowser(folder);
    await openTab(page, 'Teach');
    await sees(page, 'Can you show me?');
    await expectAccessible(page, 'asking');
    await show(page, 'move forward');

    await button(page, 'No, and keep it as a misconception…').click();
    await page.getByRole('textbox', { name: 'Name' }).fill('Walks on');
    await page.getByRole('textbox', { name: 'Message to the learner' }).fill('<b>Turn</b> at the corner.');
    await expectAccessible(page, 'misconception');
    await button(page, 'Keep').click();
    await show(page, 'turn left');
    for (let step = 0; step < 2; step++) await button(page, 'Yes').click();
    await page.getByRole('checkbox', { name: /When the way goes straight on, add “move forward”/ }).check();
    await expectAccessible(page, 'proposing');
    await button(page, 'Yes').click();
    await show(page, 'Finish the program here');
    await sees(page, 'Its program solves the task.');
    await button(page, 'Test it').click();
    await sees(page, 'With no help it solves 2 of 4 tasks.');
    await expectAccessible(page, 'test');

    await button(page, 'Teach it Hour of Code 10').click();
    await show(page, 'repeat until goal');
    await button(page, 'No').click();
    await sees(page, 'It stopped itself.');
    await expectAccessible(page, 'reflecting');
    await button(page, 'Start the task again').click();
    await button(page, 'No').click();
    await button(page, 'No').click();
    await sees(page, 'contradicts #8');
    await expectAccessible(page, 'contradiction');

    const taught = () => JSON.parse(readFileSync(join(folder, MANIFEST_FILE), 'utf8')).taught;
    await eventually(() => taught().moments.length).toBe(12);
    expect(savedTask(folder, '04').misconceptions[0]).toMatchObject({
      name: 'Walks on',
      programs: expect.arrayContaining(['move; move']),
    });
    await page.reload();
    await taskRows(page).first().click();
    await openTab(page, 'Teach');
    await sees(page, '<b>Turn</b> at the corner.');
    await sees(page, 'Its program solves the task.');

    await taskRows(page).filter({ hasText: 'Hour of Code 6' }).click();
    await page.getByRole('textbox', { name: 'Times to repeat' }).fill('77');
    await show(page, 'repeat');
    await sees(page, 'gives “77”, so it learned that by heart');
    expect(errors).toEqual([]);
  });

  it(
    'is taught functions, work and tests, and shows each grid’s failed runs',
    { timeout: TIMEOUT },
    async () => {
      const { page, errors } = await openInBrowser(
        lessonWith({
          a: WORLD_TASKS['bee with a function'],
          b: WORLD_TASKS['bee with clouds'],
          c: WORLD_TASKS['karel on two grids'],
        }),
      );
      await openTab(page, 'Teach');
      await page.getByRole('textbox', { name: 'Name of a new function' }).fill('Two Steps');
      for (const name of ['two steps', 'move forward', 'move forward', 'Add nothing more', 'two steps']) {
        await page.getByRole('group', { name: 'Show a step' }).getByRole('button', { name }).last().click();
      }
      await show(page, 'get nectar');
      await sees(page, 'add the block for the work that this square needs');
      await expectAccessible(page, 'functions');

      await taskRows(page).nth(1).click();
      await show(page, 'move forward');
      await sees(page, 'Grid 1 of 16');
      await page.getByLabel('Test', { exact: true }).selectOption('nectar');
      await page.getByRole('button', { name: 'if nectar > 0' }).first().click();
      await sees(page, /Add “if nectar > 0”/);
      await expectAccessible(page, 'tests');

      await taskRows(page).nth(2).click();
      await sees(page, 'How it must be left');
      await openTab(page, 'Play-test');
      await page.getByRole('textbox', { name: 'Learners' }).fill('200');
      await button(page, 'Run the class').click();
      const heat = page.getByRole('img', { name: /^Failed runs end \d+% at row/ });
      await heat.waitFor({ timeout: 180_000 });
      const first = await heat.getAttribute('aria-label');
      await page.getByLabel('Runs that first fail on').selectOption('1');
      expect(await heat.getAttribute('aria-label')).not.toBe(first);
      await expectAccessible(page, 'grids');
      expect(errors).toEqual([]);
    },
  );

  it('play-tests a task and a lesson, and can be stopped', { timeout: TIMEOUT }, async () => {
    const { page, errors } = await openInBrowser(lessonOf('18', '19'));
    await trainTask(page);
    await openTab(page, 'Play-test');
    await sees(page, 'These learners are simulated.');
    await expectAccessible(page, 'empty');
    await page.getByRole('textbox', { name: 'Learners' }).fill('20000');
    await button(page, 'Run the class').click();
    await button(page, 'Stop').click();
    await page.getByRole('textbox', { name: 'Learners' }).fill('200');
    await page.keyboard.press('Tab');
    expect(await page.getByRole('heading', { name: 'Who solves it' }).count()).toBe(0);

    await button(page, 'Run the class').click();
    await page.getByRole('img', { name: /^No hints: .* With hints: / }).waitFor({ timeout: 180_000 });
    await page.getByRole('img', { name: /^Failed runs end \d+% at row/ }).waitFor();
    expect(await page.locator('.playtest-hint').count()).toBe(8);
    await expectAccessible(page, 'report');
    await button(page, 'Run every task').click();
    await page.getByRole('row', { name: /Hour of Code 19 \d\.\d \d+%/ }).waitFor({ timeout: 180_000 });
    await expectAccessible(page, 'lesson');

    await page.getByRole('checkbox', { name: 'They think before they act' }).uncheck();
    await sees(page, 'has changed since this class ran');
    await button(page, 'Open in Preview').first().click();
    await button(page, 'Hint').waitFor();
    expect(errors).toEqual([]);
  });
});
