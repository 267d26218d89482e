import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/cli';
import { eventually, TINY } from '../support/studio';
import {
  button,
  dragOverCells,
  expectAccessible,
  followHints,
  openTab,
  trainTask,
} from '../support/studio-page';
import { openLesson } from '../support/studio-window';
import { answerDialogs, describeInElectron, openPage } from '../support/window';

const WITH_FUNCTION =
  'function sip { move; if at flower { get nectar } }; call sip; call sip; turn right; call sip; move; make honey';

describeInElectron('an author in another world', () => {
  it('draws a Bee task with a cloud and a function, trains it, and plays the exported page', async () => {
    const { app, page, errors, saved } = await openLesson({ a: TINY });
    await button(page, 'New task').click();
    await page.getByRole('radio', { name: 'Bee' }).check();
    await expectAccessible(page, 'new task');
    await button(page, 'Create').click();
    await page.getByRole('heading', { name: 'Bee puzzle' }).waitFor();

    await page.getByRole('radio', { name: 'Flower', exact: true }).check();
    await dragOverCells(page, [2, 3]);
    await dragOverCells(page, [3, 4]);
    await page.getByRole('radio', { name: 'Select' }).check();
    await dragOverCells(page, [5, 3], [3, 5]);
    await page.getByRole('radio', { name: 'Cloud' }).check();
    await dragOverCells(page, [2, 3], [3, 3], [3, 4]);
    await page.getByText('8 grids to win').waitFor();
    await page.getByRole('region', { name: 'Checks' }).getByLabel('Problem').waitFor();
    await expectAccessible(page, 'clouds');

    await page.getByRole('checkbox', { name: 'if …', exact: true }).check();
    await button(page, 'Choices of “if …”').click();
    await page.getByRole('checkbox', { name: 'if path left' }).uncheck();
    await page.getByRole('checkbox', { name: 'define a function' }).check();
    await expectAccessible(page, 'toolbox');
    await eventually(() => saved('Task 2')).toMatchObject({ world: 'bee', goals: { nectar: 0, honey: 1 } });

    await openTab(page, 'Code');
    await page.getByRole('radio', { name: 'Text' }).check();
    await page.getByLabel('Solution 1 as text').fill(WITH_FUNCTION);
    await page.getByText('A solution must use').click();
    await page.getByRole('checkbox', { name: 'A function' }).check();
    await trainTask(page);
    await expectAccessible(page, 'code');

    const exported = join(scratchFolder(), 'clouds');
    await answerDialogs(app, { path: exported });
    await button(page, 'Export').click();
    await button(page, 'Export…').click();
    await eventually(() => existsSync(`${exported}.html`)).toBe(true);

    const learner = await openPage();
    await learner.page.goto(pathToFileURL(`${exported}.html`).href);
    expect(await followHints(learner.page)).toBeGreaterThanOrEqual(4);
    await button(learner.page, 'Run').click();
    await learner.page.getByText('You solved the puzzle!').waitFor();
    await expectAccessible(learner.page, 'played');
    expect([...errors, ...learner.errors]).toEqual([]);
  });

  it('turns a maze into Karel, draws by keyboard on two grids, and fills “after” from the solution', async () => {
    const { page, errors, saved } = await openLesson({
      a: { ...TINY, maze: ['####', 'S..G', '####'], facing: 'east', solutions: ['move; move; move'] },
    });
    await button(page, 'Change world…').click();
    await page.getByRole('radio', { name: 'Karel' }).check();
    await page.getByText('The goal becomes an item: marker.').waitFor();
    await expectAccessible(page, 'change world');
    await button(page, 'Change to Karel').click();
    await button(page, 'Duplicate this grid').click();

    await page.getByRole('application', { name: /^Before the run/ }).focus();
    for (const key of ['ArrowRight', 'i', '3']) await page.keyboard.press(key);
    expect(await page.getByRole('region', { name: 'Messages' }).textContent()).toContain(
      'Row 2, column 2: Path, with marker, amount 3',
    );
    await button(page, 'Fill from the solution').click();
    await eventually(() => saved().moreGrids?.[0].after.items).toEqual([
      { row: 2, column: 2, kind: 'marker', amount: 3 },
      { row: 2, column: 4, kind: 'marker', amount: 1 },
    ]);

    await page.getByRole('radio', { name: 'Wall' }).check();
    await dragOverCells(page, [2, 1]);
    await page.getByRole('radio', { name: 'Grid 1' }).check();
    const problems = page.locator('.checks li', { has: page.getByLabel('Problem') });
    await problems.filter({ hasText: 'reached' }).getByText('Show').click();
    expect(await page.getByRole('radio', { name: 'Grid 2' }).isChecked()).toBe(true);
    await page.getByRole('region', { name: 'Square' }).getByText('row 2, column 4').waitFor();
    await expectAccessible(page, 'karel');

    await button(page, 'Export').click();
    await page.getByRole('radio', { name: /^Code.org level/ }).check();
    await page.getByText('1 task cannot be a Code.org level.').waitFor();
    await expectAccessible(page, 'export');
    expect(await button(page, 'Export…').isDisabled()).toBe(true);
    expect(errors).toEqual([]);
  });
});
