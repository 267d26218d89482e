import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ElectronApplication, Locator, Page } from 'playwright-core';
import { APP_ROOT } from '../main/files/app-root';
import { parseTaskFile } from '../shared/task/task-file';
import { madeUpClass } from '../test/bench/made-up-class';
import { launchChromium, launchElectron } from './windows';

// Takes every picture of the manual. On the way it follows the tutorial, so it fails where that no longer holds.

const WINDOW = { width: 1280, height: 760 };
const PUPILS = 14;

const button = (page: Page, name: string): Locator => page.getByRole('button', { name, exact: true });
const press = (page: Page, name: string): Promise<void> => button(page, name).first().click();
const choose = (page: Page, name: string): Promise<void> =>
  page.getByRole('radio', { name, exact: true }).check();
const tick = (page: Page, name: string): Promise<void> =>
  page.getByRole('checkbox', { name, exact: true }).check();
const openTab = (page: Page, name: string): Promise<void> =>
  page.getByRole('tab', { name, exact: true }).click();
const openTask = (page: Page, name: string): Promise<void> => page.getByRole('option', { name }).click();
const see = (page: Page, text: string): Promise<void> => page.getByText(text).first().waitFor();

async function prepare(page: Page): Promise<void> {
  page.setDefaultTimeout(120_000);
  await page.setViewportSize(WINDOW);
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce' });
}

async function shoot(page: Page, name: string, part: Page | Locator = page): Promise<void> {
  await page.mouse.move(0, 0);
  await page.getByText('Saving…').waitFor({ state: 'hidden' });
  const path = join(APP_ROOT, `docs/images/${name}.webp`);
  await part.screenshot({ path, type: 'webp', quality: 80, animations: 'disabled' });
  console.log(path);
}

/** Each cell is [column, row], from 0. */
async function dragOnGrid(page: Page, ...cells: [number, number][]): Promise<void> {
  const canvas = page.locator('.maze-canvas > svg').first();
  const {
    a: size,
    e: left,
    f: top,
  } = await canvas.evaluate((svg: SVGSVGElement) => {
    const { a, e, f } = svg.getScreenCTM()!;
    return { a, e, f };
  });
  for (const [index, [column, row]] of cells.entries()) {
    await page.mouse.move(left + size * (column + 0.5), top + size * (row + 0.5));
    if (index === 0) await page.mouse.down();
  }
  await page.mouse.up();
}

/** Drags a block from the toolbox to just under the last block that has the words `under`. */
async function addBlock(page: Page, words: string, under: string): Promise<void> {
  const find = (within: string, hasText: string): Locator =>
    page.locator(`${within} .blocklyText:visible`, { hasText });
  const from = (await find('.blocklyFlyout', words).first().boundingBox())!;
  const to = (await find('.blocklySvg', under).last().boundingBox())!;
  await page.mouse.move(from.x + 5, from.y + 5);
  await page.mouse.down();
  await page.mouse.move(to.x + 5, to.y + 43, { steps: 10 });
  await page.mouse.up();
}

async function askForWholeHint(page: Page): Promise<void> {
  for (let stage = 0; stage < 3; stage++) await press(page, 'Hint');
  await button(page, 'Do it for me').waitFor();
}

async function train(page: Page): Promise<void> {
  await press(page, 'Train');
  await page.locator('.tab-bar').getByText('Hints ready').waitFor();
}

async function trainLesson(page: Page): Promise<void> {
  await openTab(page, 'Training');
  await press(page, 'Train all');
  const unready = page.locator('.task-row').filter({ hasNotText: 'Hints ready' });
  await unready.first().waitFor({ state: 'detached' });
}

async function exportPage(app: ElectronApplication, page: Page, path: string): Promise<void> {
  await app.evaluate(({ dialog }, filePath) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath });
  }, path);
  await press(page, 'Export');
  await page.getByRole('radio', { name: 'Whole lesson' }).check();
  await press(page, 'Export…');
  await see(page, 'Saved “');
  await press(page, 'Dismiss');
}

async function followTutorial(app: ElectronApplication, page: Page, profile: string): Promise<void> {
  await press(page, 'Start my own');
  await page.getByRole('dialog').getByLabel('Title').fill('Corners');
  await page.keyboard.press('Enter');
  await page.getByRole('heading', { name: 'Task 1' }).waitFor();
  await page.getByLabel('Task title').fill('Round the bend');
  await dragOnGrid(page, [5, 3], [6, 4]);
  await see(page, 'cannot be reached');
  await dragOnGrid(page, [6, 3]);
  await tick(page, 'repeat … times');
  await see(page, 'nothing looks wrong');
  await shoot(page, 'design');

  await openTab(page, 'Code');
  await see(page, 'None can be shorter.');
  await page.getByRole('button', { name: 'Use: ' }).first().click();
  await see(page, 'Wins');
  await train(page);
  await shoot(page, 'code');

  await openTab(page, 'Preview');
  await addBlock(page, 'move forward', 'when run');
  for (let more = 0; more < 4; more++) await addBlock(page, 'move forward', 'move forward');
  await askForWholeHint(page);
  await shoot(page, 'preview');
  await press(page, 'Do it for me');
  await press(page, 'Play all hints');
  await see(page, 'Blocks: 4 of 4');

  await openTab(page, 'Review');
  await page.getByRole('combobox').selectOption({ label: 'Most common first' });
  await press(page, 'Approve');
  await shoot(page, 'review');
  await button(page, 'Reword…').nth(1).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Which way is the cheese?');
  await press(page, 'Pin these words');
  await exportPage(app, page, join(profile, 'corners.html'));

  await press(page, 'New task');
  await choose(page, 'Bee');
  await shoot(page, 'worlds', page.getByRole('dialog'));
  await press(page, 'Create');
  await page.getByRole('heading', { name: 'Bee puzzle' }).waitFor();
  await choose(page, 'Cloud');
  await dragOnGrid(page, [3, 3]);
  await page.getByRole('region', { name: 'Checks' }).getByLabel('Problem').waitFor();
  await tick(page, 'if …');
  await see(page, 'nothing looks wrong');
  await train(page);
  await shoot(page, 'cloud');
}

async function showUnit(page: Page): Promise<void> {
  await press(page, 'All lessons');
  await press(page, 'Lesson from a solution');
  await page.getByLabel('Solution', { exact: true }).fill('repeat 3 { repeat 4 { move }; turn right }');
  await button(page, 'Make another').waitFor();
  await shoot(page, 'unit', page.getByRole('dialog'));
  await press(page, 'Cancel');
}

async function showSimulatedLearners(page: Page): Promise<void> {
  await openTask(page, 'Down the stairs');
  await openTab(page, 'Play-test');
  await press(page, 'Run the class');
  await page.locator('.playtest-charts').waitFor();
  await shoot(page, 'play-test');
}

async function showPupilsPage(path: string): Promise<void> {
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await prepare(page);
    await page.goto(pathToFileURL(path).href);
    await page.getByTitle('Down the stairs').click();
    await askForWholeHint(page);
    await shoot(page, 'page');
  } finally {
    await browser.close();
  }
}

async function showClassReport(page: Page): Promise<void> {
  const folder = join(APP_ROOT, 'examples/labyrinth');
  const tasks = readdirSync(folder)
    .filter((name) => name.endsWith('.clew.json'))
    .map((name) => parseTaskFile(readFileSync(join(folder, name), 'utf8')));
  const logs = madeUpClass(tasks, PUPILS).map((log) => ({
    name: `${log.label}.attempts.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(JSON.stringify(log)),
  }));
  await press(page, 'Class report');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Add logs…')]);
  await chooser.setFiles(logs);
  await see(page, 'Who needs help');
  await see(page, 'Loaded logs');
  await press(page, 'Dismiss');
  await shoot(page, 'class-report');
}

const profile = mkdtempSync(join(tmpdir(), 'clew-'));
const app = await launchElectron(profile);
try {
  const page = await app.firstWindow();
  await prepare(page);
  await followTutorial(app, page, profile);
  await showUnit(page);
  await page.getByRole('button', { name: 'Into the labyrinth' }).click();
  await trainLesson(page);
  await showSimulatedLearners(page);
  await exportPage(app, page, join(profile, 'labyrinth.html'));
  await showPupilsPage(join(profile, 'labyrinth.html'));
  await showClassReport(page);
} finally {
  await app.close();
  rmSync(profile, { recursive: true, force: true });
}
