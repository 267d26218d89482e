import { expect, it } from 'vitest';
import { drag, inWorkspace } from '../support/blocks';
import { eventually, lessonWith, savedTask } from '../support/studio';
import { button, openTab } from '../support/studio-page';
import { describeInChromium, openInBrowser } from '../support/window';

describeInChromium('the studio’s Code tab', () => {
  it('keeps loose blocks, marks a finding in text, replaces a failing solution, and sets the counts', async () => {
    const solution = 'move; turn left; move';
    const folder = lessonWith({
      a: {
        format: 'clew-task/1',
        maze: ['S..G'],
        facing: 'east',
        toolbox: ['move', 'turn', 'repeat'],
        solutions: [solution],
      },
    });
    const saved = () => savedTask(folder, 'a');
    const { page, errors } = await openInBrowser(folder);

    await openTab(page, 'Code');
    await drag(page, inWorkspace(page, 'turn'), inWorkspace(page, 'when run'), { x: 180, y: 150 });
    const looseBlocks = [{ field: 'solutions', index: 0, stacks: ['turn left; move'] }];
    await eventually(saved).toMatchObject({ solutions: ['move'], looseBlocks });
    await openTab(page, 'Design');
    await openTab(page, 'Code');
    await inWorkspace(page, 'turn').waitFor();
    await page.keyboard.press('Control+z');
    await eventually(() => [saved().solutions, saved().looseBlocks]).toEqual([[solution], undefined]);
    expect(await inWorkspace(page, 'turn').count()).toBe(1);

    await page.getByRole('radio', { name: 'Text' }).check();
    await page
      .getByRole('listitem')
      .filter({ hasText: 'Solution 1' })
      .filter({ hasText: 'row 1, column 2' })
      .getByText('Show')
      .click();
    const selection = () =>
      page
        .locator('textarea:focus')
        .evaluate((box: HTMLTextAreaElement) => [box.selectionStart, box.selectionEnd]);
    await eventually(selection).toEqual(['move\nturn left\n'.length, 'move\nturn left\nmove'.length]);

    await button(page, 'Use: repeat 3 { move }').click();
    await eventually(() => saved().solutions).toEqual(['repeat 3 { move }']);

    await openTab(page, 'Design');
    const counts = page.getByLabel('Counts that repeat offers');
    await counts.pressSequentially('2-4, 9');
    await eventually(saved).toMatchObject({ format: 'clew-task/2', counts: [2, 3, 4, 9] });
    await counts.fill('2-400');
    await page.getByText('“2-400” is not a count from 0 to 100').waitFor();
    await counts.fill('');
    await eventually(() => saved().counts).toBeUndefined();
    expect(errors).toEqual([]);
  });
});
