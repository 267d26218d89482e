import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readBundle } from '../../main/files/bundle';
import { createHinter } from '../../shared/hints/hinter';
import { parseProgram } from '../../shared/language/parse';
import { drag, inToolbox, inWorkspace, pressHint } from '../support/blocks';
import { scratchFolder } from '../support/cli';
import { eventually, savedTask } from '../support/studio';
import {
  button,
  dragOverCells,
  followHints,
  openTab,
  taskRows,
  trainTask,
  untilStatus,
} from '../support/studio-page';
import { answerDialogs, chooseMenuItem, describeInElectron, openDesktop } from '../support/window';

describeInElectron('the desktop studio', () => {
  it('opens on puzzle 18, trains, hints at dragged blocks and saves the bundle', async () => {
    const { app, page, errors } = await openDesktop();
    expect(await page.getByLabel('Task title').inputValue()).toBe('Hour of Code 18');
    expect(await button(page, 'Hint').isDisabled()).toBe(true);
    // The live chart may come and go between two of Playwright's looks.
    const sawCurve = page.evaluate(
      () =>
        new Promise((resolve) => {
          new MutationObserver(() => document.querySelector('.line-chart') && resolve(true)).observe(
            document.body,
            { childList: true, subtree: true },
          );
        }),
    );
    await trainTask(page);
    expect(await sawCurve).toBe(true);

    await drag(page, inToolbox(page, 'move forward'), inWorkspace(page, 'when run'));
    await button(page, 'Run').click();
    await page.getByText('ends before it gets').waitFor();
    const speech = page.locator('.play-speech p');
    for (const stages of [1, 2, 3, 3]) {
      await pressHint(page, 1);
      expect(await speech.count()).toBe(stages);
    }

    const folder = scratchFolder();
    await answerDialogs(app, { path: join(folder, 'puzzle') });
    await chooseMenuItem(app, 'save-bundle');
    await page.getByText(/^Saved .*puzzle\.clewbundle/).waitFor();
    const answer = createHinter(readBundle(join(folder, 'puzzle.clewbundle'))).hint(parseProgram('move'));
    expect(await speech.last().textContent()).toBe(answer.message);
    await openTab(page, 'Training');
    await page.getByRole('img', { name: /^Programs put right: from \d+% to \d+%/ }).waitFor();
    expect(errors).toEqual([]);
  });

  it('goes from an empty grid to an exported lesson, and has it all after a restart', async () => {
    const { app, page, errors, profile } = await openDesktop();
    await button(page, 'Start my own').click();
    await page.getByRole('dialog').getByLabel('Title').fill('Corners');
    await page.keyboard.press('Enter');

    await page.getByRole('heading', { name: 'Task 1' }).waitFor();
    await page.getByLabel('Task title').fill('Round the bend');
    await dragOverCells(page, [5, 3], [4, 1], [6, 4]);
    await page.getByText('cannot be reached').waitFor();
    await dragOverCells(page, [3, 3], [6, 3]);
    await page.getByRole('checkbox', { name: /^repeat … times/ }).check();
    await page.getByText('nothing looks wrong').waitFor();

    await openTab(page, 'Code');
    await page.getByText('None can be shorter.').waitFor();
    await page
      .getByRole('button', { name: /^Use: / })
      .first()
      .click();
    await page.getByText('Wins', { exact: true }).waitFor();

    await trainTask(page);
    await openTab(page, 'Preview');
    expect(await followHints(page)).toBeGreaterThanOrEqual(2);
    await button(page, 'Run').click();
    await page.getByText('You solved the puzzle!').waitFor();

    await button(page, 'Start over').click();
    await button(page, 'Give a better hint…').click();
    const dialog = page.getByRole('dialog');
    await drag(
      page,
      dialog.locator(inToolbox(page, 'move forward')),
      dialog.locator(inWorkspace(page, 'when run')),
    );
    await page.getByLabel('In your own words').fill('Take one step, and see.');
    await button(page, 'Pin this hint').click();
    await dialog.waitFor({ state: 'detached' });
    await untilStatus(page, 'Hints ready');

    const exported = join(scratchFolder(), 'corners');
    await answerDialogs(app, { path: exported });
    await button(page, 'Export').click();
    await button(page, 'Export…').click();
    await eventually(() => existsSync(`${exported}.html`)).toBe(true);
    expect(readFileSync(`${exported}.html`, 'utf8')).toContain('Take one step, and see.');

    await page.getByLabel('Lesson title').fill('Corners and bends');
    await app.close();
    const again = await openDesktop(profile);
    expect(await again.page.getByLabel('Lesson title').inputValue()).toBe('Corners and bends');
    await untilStatus(again.page, 'Hints ready');
    expect(await taskRows(again.page).allTextContents()).toEqual(['Round the bendHints ready']);
    await openTab(again.page, 'Preview');
    await pressHint(again.page);
    await again.page.locator('.play-speech').getByText('Take one step, and see.').waitFor();
    expect(savedTask(join(profile, 'lessons', 'Corners'), 'Task 1')).toMatchObject({
      maze: ['########', '########', '########', '#S.....#', '######G#', '########', '########', '########'],
      solutions: ['repeat 5 { move }; turn right; move'],
      pinnedHints: [{ program: '', next: 'move', message: 'Take one step, and see.' }],
    });
    expect([...errors, ...again.errors]).toEqual([]);
  });
});
