import { expect, it } from 'vitest';
import { drag, inToolbox, inWorkspace } from '../support/blocks';
import { eventually, lessonWith, savedTask } from '../support/studio';
import { button, expectAccessible, followHints, openTab, trainTask } from '../support/studio-page';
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

  it('shows the grid that a program fails in Code and in Review, and sets what a solution must use', async () => {
    const folder = lessonWith({
      a: {
        format: 'clew-task/2',
        world: 'bee',
        maze: ['S..'],
        facing: 'east',
        items: [2, 3].map((column) => ({ row: 1, column, kind: ['flower', 'nothing'] })),
        toolbox: ['move', 'get nectar', 'if at flower', 'call'],
        start: 'function visit { move; if at flower { get nectar } }',
      },
    });
    const saved = () => savedTask(folder, 'a');
    const { page, errors } = await openInBrowser(folder);
    const trial = page.getByRole('region', { name: 'Trial run' });
    const write = async (text: string) => {
      await page.getByRole('radio', { name: 'Text' }).check();
      await page.getByLabel('Solution 1 as text').fill(text);
      await page.getByRole('radio', { name: 'Blocks' }).check();
    };

    await openTab(page, 'Code');
    await button(page, 'Begin with the start code').click();
    await eventually(() => saved().solutions).toEqual([saved().start]);
    await write(`${saved().start}; call visit; move; if at flower { move }`);
    await trial.getByText('Grid 1 of 4').waitFor();
    await trial.getByText('Crashes').waitFor();
    await write(`${saved().start}; move; get nectar; if at flower { move }; if at flower { get nectar }`);
    await trial.getByText(/Grid [23] of 4/).waitFor();
    const failed = await trial.getByText(/Grid \d of 4/).innerText();
    await trial.getByText('finds no flower here').or(trial.getByText('never checks')).waitFor();
    while (await trial.getByText('Grid 1 of 4').isHidden()) await button(page, 'Previous grid').click();
    await trial.getByText('Wins', { exact: true }).waitFor();
    await page.getByRole('button', { name: /^Fails grid/ }).click();
    await trial.getByText(failed).waitFor();

    await write(`${saved().start}; call visit`);
    await drag(page, inToolbox(page, 'call'), inWorkspace(page, 'when run'));
    await trial.getByText('Wins them all').waitFor();
    await page.locator('.blocklySvg .clew_function > .blocklyInputField').click();
    await page.keyboard.type('look\n');
    await eventually(() => saved().solutions?.[0]).toMatch(/^function look .*; call look; call look$/);
    await page.getByRole('button', { name: /^Undo/ }).first().click();
    await eventually(() => saved().solutions).toEqual([`${saved().start}; call visit; call visit`]);

    await page.getByText('A solution must use').click();
    await page.getByRole('checkbox', { name: 'A function' }).check();
    await page.getByLabel('Require a block…').selectOption('get nectar');
    await page.getByLabel('Another block that will do').selectOption('move');
    await page.getByLabel('Recommend a block…').selectOption('if at flower');
    await page.getByRole('button', { name: 'Take “get nectar” off' }).click();
    await eventually(saved).toMatchObject({
      requires: ['function'],
      requiredBlocks: [['move']],
      recommendedBlocks: [['if at flower']],
    });
    await expectAccessible(page, 'Code');

    await trainTask(page);
    await openTab(page, 'Review');
    await page
      .locator('.mistake-card')
      .getByText(/Grid \d of 4/)
      .first()
      .waitFor({ timeout: 180_000 });
    await openTab(page, 'Preview');
    expect(await followHints(page)).toBeGreaterThan(0);
    expect(errors).toEqual([]);
  });
});
