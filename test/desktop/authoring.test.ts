import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { ElectronApplication, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { exportLevel } from '../../shared/interop/level/export';
import { scratchFolder } from '../support/cli';
import { eventually, putTask, savedTask, taskPath, TINY } from '../support/studio';
import { button, dragOverCells, taskRows, trainTask } from '../support/studio-page';
import { openLesson } from '../support/studio-window';
import { exampleFile } from '../support/tasks';
import { answerDialogs, chooseMenuItem, describeInElectron, dialogsShown } from '../support/window';

const focused = (page: Page, selector: string) => page.locator(`${selector}:focus`).waitFor();

/** From now on an edit is saved only when something asks for it. */
const stopAutosave = (page: Page) =>
  page.evaluate(() => {
    const wait = setTimeout;
    Object.assign(window, {
      setTimeout: (run, delay, ...rest) => (delay === 400 ? -1 : wait(run, delay, ...rest)),
    });
  });

const menuItem = (app: ElectronApplication, id: string) => () =>
  app.evaluate(({ Menu }, id) => {
    const { label, enabled, checked } = Menu.getApplicationMenu()!.getMenuItemById(id)!;
    return { label, enabled, checked };
  }, id);

describeInElectron('an author in the desktop window', () => {
  it('has numbers count as they are typed, and undoes a stroke whole', async () => {
    const { page, errors, saved, kill } = await openLesson({ a: TINY });
    const rows = page.getByRole('textbox', { name: 'Rows' });
    const type = async (field, text: string) => {
      await field.click({ clickCount: 3 });
      await page.keyboard.type(text);
    };
    const twelve = [...TINY.maze, ...Array(4).fill('########')];
    await type(rows, '12');
    await eventually(() => saved().maze).toEqual(twelve);
    await dragOverCells(page, [3, 4], [3, 10]);
    await eventually(() => [saved().maze.length, saved().maze[10]]).toEqual([12, '###G####']);
    await page.keyboard.press('Control+z');

    await type(rows, '5');
    await dragOverCells(page, [0, 0], [2, 0]);
    await eventually(() => saved().maze).toEqual(['...#####', ...TINY.maze.slice(1, 5)]);
    await page.keyboard.press('Control+z');
    await eventually(() => saved().maze).toEqual(TINY.maze.slice(0, 5));

    await type(rows, '999');
    await page.keyboard.press('Control+z');
    expect(await rows.inputValue()).toBe('5');
    await type(rows, '1');
    await page.keyboard.press('Backspace');
    await page.keyboard.press('Tab');
    expect(await rows.inputValue()).toBe('5');
    await page.keyboard.press('Control+z');
    await eventually(() => saved().maze).toEqual(twelve);

    await page.getByLabel('Instructions for the learner').fill('Hurry. Go South.');
    await button(page, 'Mirror left to right').click();
    const warning = page.getByRole('region', { name: 'Messages' }).getByText('wrong way: “Go South.”');
    expect(await warning.count()).toBe(0);
    await button(page, 'Mirror top to bottom').click();
    await warning.waitFor();
    await page.getByRole('region', { name: 'Messages' }).getByText('Show').click();
    await focused(page, 'textarea');

    await type(page.getByRole('textbox', { name: 'Limit for “move forward”' }), '4');
    await type(page.getByRole('textbox', { name: 'Block limit' }), '15');
    await eventually(saved).toMatchObject({ limits: { move: 4 }, blockLimit: 15 });
    expect(errors).toEqual([]);
    await kill();
    expect(saved().blockLimit).toBe(15);
  });

  it('keeps the keyboard’s place, and deletes and restores tasks and lessons', async () => {
    const faulty = {
      ...TINY,
      toolbox: ['move', 'turn', 'repeat'],
      solutions: ['move', 'turn left', 'move; turn left'],
    };
    const { app, page, errors, folder, profile } = await openLesson({ a: faulty, b: TINY, c: TINY });
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setSize(1280, 800));
    const third = page.locator('.checks li').nth(2);
    await third.waitFor();
    const bottom = async (part) => part.evaluate((element) => element.getBoundingClientRect().bottom);
    expect(await bottom(third)).toBeLessThanOrEqual(await bottom(page.locator('.checks')));
    await button(page, 'Show').first().click();
    await page.locator('.program-blocks').waitFor();
    await eventually(() => page.evaluate(() => document.activeElement!.tagName)).not.toBe('BODY');
    await page.keyboard.press('Control+1');
    await page.locator('.maze-canvas').focus();
    await page.keyboard.press('Control+2');
    await focused(page, '[role=tab]:has-text("Code")');

    await taskRows(page).first().click();
    await page.keyboard.down('Delete');
    await eventually(() => existsSync(taskPath(folder, 'a'))).toBe(false);
    await page.keyboard.down('Delete');
    await page.keyboard.up('Delete');
    writeFileSync(taskPath(folder, 'd'), '{');
    await taskRows(page).filter({ hasText: 'Cannot be read' }).click();
    await button(page, 'Delete this task').click();
    await eventually(() => existsSync(taskPath(folder, 'd'))).toBe(false);
    expect(await taskRows(page).count()).toBe(2);
    await chooseMenuItem(app, 'restore');
    await button(page, 'Restore d').click();
    await eventually(() => existsSync(taskPath(folder, 'd'))).toBe(true);

    await chooseMenuItem(app, 'new-lesson');
    await page.getByLabel('Title', { exact: true }).fill('Corners');
    await page.keyboard.press('Enter');
    await focused(page, '.task-title');
    await button(page, 'All lessons').click();
    await button(page, 'Delete “Corners”').click();
    const deleted = page.getByRole('region', { name: 'Deleted lessons' });
    await deleted.waitFor();
    expect(await button(page, 'Back to the lesson').count()).toBe(0);
    expect(await page.locator('main').innerText()).not.toContain(profile);
    await deleted.getByText('Corners').click();
    await page.getByRole('region', { name: 'Your lessons' }).getByText('Corners').click();
    await taskRows(page).filter({ hasText: 'Task 1' }).waitFor();
    expect(errors).toEqual([]);
  });

  it('has menus that follow the lesson, and choosers that can be cancelled', async () => {
    const { app, page, errors, folder } = await openLesson({ a: TINY });
    await eventually(menuItem(app, 'undo')).toMatchObject({ label: 'Undo', enabled: false });
    await chooseMenuItem(app, 'duplicate');
    await eventually(menuItem(app, 'undo')).toMatchObject({ label: 'Undo duplicate', enabled: true });
    await eventually(menuItem(app, 'next')).toMatchObject({ enabled: false });
    await chooseMenuItem(app, 'undo');
    await chooseMenuItem(app, 'theme-dark');
    await eventually(menuItem(app, 'theme-system')).toMatchObject({ checked: false });
    await eventually(() => app.evaluate(({ nativeTheme }) => nativeTheme.themeSource)).toBe('dark');
    expect(await taskRows(page).count()).toBe(1);

    await app.evaluate(
      ({ shell }) => void (shell.showItemInFolder = (path) => (globalThis.shownFolder = path)),
    );
    await chooseMenuItem(app, 'show-folder');
    await eventually(() => app.evaluate(() => globalThis.shownFolder)).toBe(folder);

    await answerDialogs(app, {});
    for (const id of ['open-lesson', 'save-lesson-as', 'save-task-as']) {
      await chooseMenuItem(app, id);
      await eventually(() => dialogsShown(app)).toBe(1);
    }
    await page.getByLabel('Task title').fill('Still here');
    await eventually(() => savedTask(folder, 'a').title).toBe('Still here');
    const outside = scratchFolder();
    await answerDialogs(app, { path: join(outside, 'copy') });
    await chooseMenuItem(app, 'save-task-as');
    await page.getByText(/^Saved .*copy\.clew\.json/).waitFor();
    expect(savedTask(outside, 'copy').title).toBe('Still here');

    const choose = async (id: string, path: string) => {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), chooseMenuItem(app, id)]);
      await chooser.setFiles(path);
    };
    writeFileSync(join(outside, 'class.jsonl'), '{"program": "turn left", "count": 3}');
    await choose('load-logs', join(outside, 'class.jsonl'));
    await page
      .getByText(/3 attempts/)
      .first()
      .waitFor();
    const levels = scratchFolder();
    writeFileSync(join(levels, 'chosen.level'), exportLevel(TINY));
    await choose('import-folder', levels);
    await eventually(() => existsSync(taskPath(folder, 'chosen'))).toBe(true);
    expect(errors).toEqual([]);
  });

  it('is asked which of two versions to keep, and cannot close without being told', async () => {
    const { app, page, errors, folder, saved } = await openLesson({ a: { ...TINY, id: 'a' } });
    await stopAutosave(page);
    const dialog = page.getByRole('dialog', { name: 'Changed by another program' });
    const collide = async (round: number) => {
      await page.getByLabel('Task title').fill(`Mine ${round}`);
      putTask(folder, 'a', { ...TINY, id: 'a', title: `Theirs ${round}` });
      await chooseMenuItem(app, 'save');
      await dialog.waitFor();
    };
    await collide(1);
    await page.keyboard.press('Escape');
    await answerDialogs(app, { button: 'Cancel' });
    await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());
    await eventually(() => dialogsShown(app)).toBe(1);
    expect(saved().title).toBe('Theirs 1');
    await button(page, 'Keep my version').click();
    await eventually(() => saved().title).toBe('Mine 1');

    await collide(2);
    await button(page, 'Use their version').click();
    expect(await page.getByLabel('Task title').inputValue()).toBe('Theirs 2');
    await dialog.waitFor({ state: 'detached' });
    expect(await page.getByRole('alert').count()).toBe(0);
    await chooseMenuItem(app, 'restore');
    for (const title of ['Theirs 1', 'Mine 2']) await button(page, `Restore ${title}`).waitFor();
    expect(errors).toEqual([]);
  });

  it('is told of a worker that died, and trains again', async () => {
    const { app, page, errors } = await openLesson({ a: exampleFile('hour-of-code/18'), b: TINY });
    await button(page, 'Train').click();
    await button(page, 'Stop training').waitFor();
    const told = page.getByText(/stopped unexpectedly/).first();
    await eventually(async () => {
      await app
        .evaluate(({ app }) => {
          for (const { name, pid } of app.getAppMetrics())
            if (name === 'Clew worker') process.kill(pid, 'SIGKILL');
        })
        .catch(() => {});
      return told.isVisible();
    }).toBe(true);
    await taskRows(page).last().click();
    await trainTask(page);
    expect(errors).toEqual([]);
  });
});
