import { expect, it } from 'vitest';
import { button, expectAccessible, taskRows } from '../support/studio-page';
import { openLesson } from '../support/studio-window';
import { chooseMenuItem, describeInElectron } from '../support/window';

describeInElectron('generating in the studio', () => {
  it('closes a shortcut and adds a unit, and undoes each', async () => {
    const maze = ['###G', 'S...'];
    const solutions = ['repeat until goal { if path ahead { move } else { turn left } }'];
    const toolbox = ['move', 'turn', 'repeat', 'repeat until goal', 'if else'];
    const { app, page, errors, saved } = await openLesson({
      a: { format: 'clew-task/1', title: 'Corner', maze, facing: 'east', toolbox, solutions },
    });
    await button(page, 'Close it…').first().click();
    await page.getByRole('region', { name: 'After' }).waitFor();
    expect(saved()).not.toHaveProperty('moreGrids');
    await button(page, 'Change the grids').click();
    await page.getByText('All clear').waitFor();
    await button(page, 'Undo closing the shortcut').click();
    await button(page, 'Close it…').first().waitFor();

    await chooseMenuItem(app, 'unit');
    await page.getByRole('textbox', { name: 'Tasks' }).fill('4');
    await button(page, 'Add 3 tasks').waitFor();
    await expectAccessible(page);
    await page.getByRole('checkbox', { name: /^Keep/ }).first().uncheck();
    await button(page, 'Add 2 tasks').click();
    await expect.poll(() => taskRows(page).count()).toBe(3);
    expect(await taskRows(page).last().textContent()).toContain('Corner');
    await button(page, 'Undo new unit').click();
    await expect.poll(() => taskRows(page).count()).toBe(1);
    expect(errors).toEqual([]);
  });
});
