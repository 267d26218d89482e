import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { exportLevel } from '../../shared/interop/level/export';
import { carry, drag, inToolbox, inWorkspace, pressHint } from '../support/blocks';
import { scratchFolder } from '../support/cli';
import { eventually, taskPath, putTask } from '../support/studio';
import {
  button,
  dragOverCells,
  dropTexts,
  followHints,
  openTab,
  taskRows,
  trainTask,
  untilStatus,
} from '../support/studio-page';
import { openLesson } from '../support/studio-window';
import { exampleFile } from '../support/tasks';
import { answerDialogs, chooseMenuItem, describeInElectron, openDesktop } from '../support/window';

const corridor = (changes = {}) =>
  exampleFile('hour-of-code/01', {
    title: 'Corridor',
    maze: ['#####', 'S.G.#', '#####'],
    facing: 'east',
    start: undefined,
    solutions: undefined,
    ...changes,
  });

describeInElectron('the studio’s editors', () => {
  it('draw, arrange and undo by keyboard alone', async () => {
    const { page, errors, saved } = await openLesson({ a: corridor() });
    const press = async (keys: string) => {
      for (const key of keys.split(' ')) await page.keyboard.press(key);
    };
    await page.getByRole('radio', { name: 'Path' }).focus();
    await press('Tab Tab Tab Tab ArrowDown Shift+ArrowRight Shift+ArrowRight g ArrowUp o r');
    await eventually(saved).toMatchObject({ maze: ['#####', 'S.X.#', '..G##'], facing: 'south' });
    await press('ArrowLeft');
    expect(await page.getByRole('region', { name: 'Messages' }).textContent()).toContain(
      'Row 2, column 2: Path',
    );
    await press('Control+z Control+z Control+z Control+z');
    await eventually(saved).toMatchObject({ maze: corridor().maze, facing: 'east' });
    await press('Control+Shift+z');
    await eventually(() => saved().maze[2]).toBe('...##');

    await press('Control+n');
    await page.locator('.world-card :focus').waitFor();
    await press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await press('Control+d Alt+Shift+ArrowUp F2');
    await page.locator('.task-title:focus').waitFor();
    await page.keyboard.type('Second');
    await eventually(() => taskRows(page).locator('.task-name').allTextContents()).toEqual([
      'Corridor',
      'Second',
      'Task 2',
    ]);
    await taskRows(page).nth(1).focus();
    await press('Delete');
    await eventually(() => taskRows(page).count()).toBe(2);
    await press('Control+z');
    expect(await page.getByLabel('Task title').inputValue()).toBe('Second');
    expect(errors).toEqual([]);
  });

  it('point at the cell or block of a finding, and keep text that cannot be read', async () => {
    const { page, errors, saved } = await openLesson({
      a: corridor({ solutions: ['move; move; move'], idealBlocks: 3 }),
    });
    const checks = page.getByRole('region', { name: 'Checks' });
    await page.getByRole('radio', { name: 'Wall' }).check();
    await dragOverCells(page, [1, 1]);
    await checks.getByText('cannot be reached').waitFor();
    await page.locator('.maze-canvas .maze-mark').waitFor();
    await untilStatus(page, 'Has a problem');

    await button(page, 'Train').click();
    await page
      .getByRole('alert')
      .getByText(/could not be trained.*cannot be reached/)
      .waitFor();
    await button(page, 'Dismiss').click();
    await button(page, 'Undo drawing').click();

    await openTab(page, 'Code');
    await page.getByText('Wins', { exact: true }).waitFor();
    await openTab(page, 'Design');
    await page.getByLabel('How a run wins').selectOption('blockly-games');
    await checks
      .getByRole('listitem')
      .filter({ hasText: 'Solution 1' })
      .filter({ has: page.getByLabel('Problem') })
      .getByText('Show')
      .click();
    await page.getByText('Falls short').waitFor();

    await page.getByRole('radio', { name: 'Text' }).check();
    const text = page.getByLabel('Solution 1 as text');
    expect(await text.inputValue()).toBe('move\nmove\nmove\n');
    await text.fill('move\njump');
    await page.locator('.field-error').getByText('Line 2: “jump” is not a block').waitFor();
    await eventually(() => saved().solutions).toEqual(['move\njump']);
    await text.fill('turn left; move');
    await page.getByRole('radio', { name: 'Blocks' }).check();
    await page.locator('.trial .maze-mark').waitFor();

    await page.getByRole('radio', { name: 'Start code' }).check();
    await drag(page, inToolbox(page, 'move forward'), inWorkspace(page, 'when run'));
    await inWorkspace(page, 'move forward').click({ button: 'right' });
    await page.getByText('Lock, so that').click();
    await eventually(() => saved().start).toBe('locked move');
    await page.keyboard.press('Control+z');
    await eventually(() => saved().start).toBe('move');
    expect(errors).toEqual([]);
  });

  it('check the instructions as they are typed', async () => {
    const { page } = await openLesson({ a: corridor() });
    const checks = page.getByRole('region', { name: 'Checks' });
    await checks.getByText('All clear').waitFor();
    await page.getByLabel('Instructions for the learner').fill('Go west.');
    await checks.getByText('west').waitFor();
    await page.getByLabel('Instructions for the learner').fill('Go on.');
    await checks.getByText('All clear').waitFor();
  });

  it('hold the tighter limit, and do not count a block that is being dragged', async () => {
    const { page } = await openLesson({
      a: corridor({ blockLimit: 3, limits: { move: 5 }, start: 'move; move; move' }),
    });
    await openTab(page, 'Preview');
    const usage = page.locator('.play-usage');
    await usage.getByText('3 of 3').waitFor();
    await drag(page, inToolbox(page, 'move forward'), inWorkspace(page, 'when run'));
    expect(await inWorkspace(page, 'move forward').count()).toBe(3);
    await carry(page, inWorkspace(page, 'move forward').last(), inWorkspace(page, 'when run'));
    expect(await usage.textContent()).toContain('3 of 3');
  });

  it('stop the training of a whole lesson', async () => {
    const { page, errors } = await openDesktop();
    await taskRows(page).first().waitFor();
    await page.keyboard.press('Control+Shift+t');
    await page.getByText(/^Training \d+ of 20/).waitFor();
    await button(page, 'Stop training').click();
    await untilStatus(page, 'No hints yet');
    expect(await taskRows(page).filter({ hasText: 'Waiting' }).count()).toBe(0);
    expect(errors).toEqual([]);
  });

  it('never preview or export hints that are out of date', async () => {
    const { page, errors } = await openLesson({ a: corridor({ start: 'move; move' }) });

    await trainTask(page);
    // Behind a wall, so that no training in the background can make the hints current again.
    await dragOverCells(page, [2, 1], [4, 0]);
    await openTab(page, 'Preview');
    expect(await button(page, 'Hint').isDisabled()).toBe(true);
    await button(page, 'Export').click();
    await page.getByText('Only up-to-date hints can be exported.').waitFor();
    expect(await button(page, 'Export…').isDisabled()).toBe(true);
    await button(page, 'Cancel').click();

    await button(page, 'Undo drawing').click();
    await page.getByRole('radio', { name: 'Goal' }).check();
    await untilStatus(page, 'Hints ready');
    await dragOverCells(page, [3, 1]);
    await page.locator('.tab-bar').getByText('Hints ready').waitFor({ state: 'hidden' });
    await untilStatus(page, 'Hints ready');
    await openTab(page, 'Preview');
    expect(await followHints(page)).toBe(1);
    expect(errors).toEqual([]);
  });

  it('review hints: approve, reword, and refuse a pin that goes round', async () => {
    const pinnedHints = [{ program: 'move; turn left', next: 'move' }];
    const { page, errors, saved } = await openLesson({ a: corridor({ pinnedHints, start: 'move' }) });
    await trainTask(page);
    await openTab(page, 'Review');
    await page.getByText(/^\d+ of \d+ reviewed/).waitFor({ timeout: 120_000 });
    const open = page.locator('.mistake-card:not([data-reviewed])');
    const before = await open.count();
    await open.first().getByText('Approve').click();
    await open.first().getByText('Reword…').click();
    await page.getByLabel('What the learner reads').fill('Look again.');
    await button(page, 'Pin these words').click();
    await page
      .locator('.mistake-card[data-reviewed]', { hasText: 'Look again.' })
      .waitFor({ timeout: 120_000 });
    await eventually(() => saved().pinnedHints[1]?.message).toBe('Look again.');
    expect(await page.locator('.mistake-card[data-reviewed]').count()).toBeGreaterThanOrEqual(2);
    expect(await open.count()).toBeLessThan(before);

    await untilStatus(page, 'Hints ready');
    await openTab(page, 'Preview');
    await button(page, 'Give a better hint…').click();
    const dialog = page.getByRole('dialog');
    await drag(
      page,
      dialog.locator(inToolbox(page, 'turn')).first(),
      dialog.locator(inWorkspace(page, 'move forward')),
    );
    await dialog.getByText('go round in a circle').waitFor();
    expect(
      await dialog.getByRole('list', { name: 'The circle' }).getByRole('listitem').allTextContents(),
    ).toEqual(['move forward', 'move forwardturn left', 'move forward']);
    expect(await button(page, 'Pin this hint').isDisabled()).toBe(true);
    await page.keyboard.press('m');
    await page.keyboard.press('Escape');
    for (let press = 0; press < 8 && !(await dialog.locator('textarea:focus').count()); press++)
      await page.keyboard.press('Tab');
    expect(await dialog.locator('textarea:focus').count()).toBe(1);
    expect(errors).toEqual([]);
  });

  it('set the lesson’s language, and exchange its texts with a translator', async () => {
    const { app, page, errors, folder } = await openLesson({ a: corridor({ instructions: 'Walk on.' }) });
    await trainTask(page);
    await chooseMenuItem(app, 'language');
    await page.getByLabel('Language of the lesson').selectOption('ar');
    await page.getByText('Arabic is model-translated').waitFor();
    const path = join(scratchFolder(), 'texts.po');
    await answerDialogs(app, { path });
    await button(page, 'Save a file for a translator…').click();
    await page.getByText('texts.po').waitFor();
    await button(page, 'Done').click();

    const translated = readFileSync(path, 'utf8')
      .replace('msgid "Walk on."\nmsgstr ""', 'msgid "Walk on."\nmsgstr "تابع السير."')
      .replace('msgstr "أضف {name} {place}."', 'msgstr "أضف {اسم}."');
    await dropTexts(page, { 'texts.po': translated });
    await page.getByText('{اسم} means nothing').waitFor();
    await page.getByLabel('Part', { exact: true }).selectOption('The exact edit');
    await page.getByLabel('Your words for: Add {name} {place}.').fill('ضع {name');
    await button(page, 'Done').click();
    await openTab(page, 'Preview');
    await page.getByText('تابع السير.').waitFor();
    for (let stage = 0; stage < 3; stage++) await button(page, 'تلميح').click();
    expect(await page.locator('.play-speech p').last().textContent()).toContain('أضف «تقدّم» في البداية.');
    expect(await taskRows(page).textContent()).toBe('CorridorHints ready');
    await eventually(() => readFileSync(join(folder, 'clew-lesson.json'), 'utf8')).toContain('تابع السير.');
    expect(errors).toEqual([]);
  });

  it('reword the catalogue with no training, and show every text as text', async () => {
    const title = '<img src=x onerror=alert(1)>';
    const { page, errors } = await openLesson({ a: corridor({ title }) });
    await trainTask(page);
    await openTab(page, 'Training');
    await page.getByText('Language and wording').click();
    await button(page, 'Edit the wording…').click();
    await page.getByLabel('Search all parts').fill('edit.add');
    const words = page.getByLabel('Your words for: Add {name} {place}.');
    await words.fill('Ajoute {nom}');
    await page.getByText('{nom} means nothing').waitFor();
    await words.fill('</script> Ajoute {name}.');
    await button(page, 'Done').click();
    await openTab(page, 'Preview');
    await pressHint(page);
    expect(await page.locator('.play-speech p').last().textContent()).toContain(
      '</script> Ajoute “move forward”.',
    );
    expect(await taskRows(page).textContent()).toBe(`${title}Hints ready`);
    expect(await page.locator('img[src=x]').count()).toBe(0);
    expect(errors).toEqual([]);
  });

  it('take dropped levels and logs, say what became of each, and use them in a task’s settings', async () => {
    const { page, errors, saved } = await openLesson({ a: corridor({ id: 'corridor' }) });
    await trainTask(page);
    await dropTexts(page, {
      'class.jsonl':
        '{"program": "move; turn left", "count": 7}\nnonsense\n{"program": "move; move", "count": 2}',
    });
    await page
      .locator('.mistake-card', { hasText: 'seen 7 times' })
      .locator('.mistake-hint')
      .waitFor({ timeout: 180_000 });
    await page.getByText('9 attempts in your logs').click();
    await page.getByText(/line 2/i).waitFor();

    await dropTexts(page, {
      'a.level': exportLevel(exampleFile('hour-of-code/04')),
      'sea.level': '<Karel><config>{"properties": {"skin": "ocean"}}</config></Karel>',
    });
    const report = page.getByRole('dialog', { name: 'Imported 1 of 2 files' });
    await report.getByText(/Not imported.*ocean/).waitFor();
    await button(page, 'Done').click();
    await eventually(() => saved('a 2').maze).toEqual(exampleFile('hour-of-code/04').maze);
    expect(saved().title).toBe('Corridor');

    await openTab(page, 'Training');
    for (const setting of ['Related tasks', 'Teaching style', 'Ruling out odd edits', 'Milestones'])
      await page.locator('summary', { hasText: setting }).click();
    for (const name of ['Corridor', 'Adding a block', 'last line'])
      await page.getByRole('checkbox', { name }).check();
    await page.getByLabel('Never hint').selectOption('0.001');
    await button(page, 'Add a milestone').click();
    await drag(page, inToolbox(page, 'move forward'), inWorkspace(page, 'when run'));
    await eventually(() => saved('a 2')).toMatchObject({
      relatedTasks: [{ task: 'a.clew.json', data: expect.stringContaining('class.jsonl') }],
      preferredEdits: ['add'],
      preferLastLine: true,
      reflectionThreshold: 0.001,
      milestones: [expect.stringMatching(/^move/)],
    });
    await trainTask(page);
    expect(errors).toEqual([]);
  });
});

describeInElectron('the studio’s care for work', () => {
  it('has saved an edit two seconds before it is killed, even in steady typing', async () => {
    const { page, kill, saved } = await openLesson({ a: corridor() });
    await page
      .getByLabel('Instructions for the learner')
      .pressSequentially(`First.${'x'.repeat(20)}`, { delay: 100 });
    await kill();
    expect(saved().instructions).toMatch(/^First\./);
  });

  it('follows another program’s change, and restores the version before it', async () => {
    const { app, page, errors, folder, saved } = await openLesson({ a: corridor() });
    putTask(folder, 'a', corridor({ title: 'Theirs' }));
    await page.getByText('Another program changed “Theirs”.').waitFor();
    await chooseMenuItem(app, 'restore');
    await button(page, 'Restore Corridor').click();
    await eventually(() => [saved('a').title, saved('a 2').title]).toEqual(['Theirs', 'Corridor']);

    writeFileSync(taskPath(folder, 'a'), '{"format": ');
    await taskRows(page).filter({ hasText: 'Cannot be read' }).click();
    await page.getByText('This is not valid JSON').waitFor();
    expect(errors).toEqual([]);
  });

  it('says when the folder takes no saves, and saves the lesson elsewhere', async () => {
    const { app, page, folder } = await openLesson({ a: corridor() });
    rmSync(folder, { recursive: true });
    writeFileSync(folder, 'A file is now where the folder was.');
    await page.getByLabel('Task title').fill('Rescued');
    await page.getByText('Not saved', { exact: true }).waitFor();
    const elsewhere = scratchFolder();
    await answerDialogs(app, { path: elsewhere });
    await page.getByRole('alert').getByText('Save lesson as…').click();
    await page.getByText('Saved', { exact: true }).waitFor();
    const copy = readdirSync(elsewhere, { recursive: true }).find((path) => path.endsWith('a.clew.json'));
    expect(readFileSync(join(elsewhere, copy), 'utf8')).toContain('Rescued');
  });
});
