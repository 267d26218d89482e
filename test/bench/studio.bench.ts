import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { writeWhole } from '../../main/files/write';
import { runJob } from '../../main/jobs/run-job';
import { browserHost } from '../../main/server/browser-host';
import { serveStudio } from '../../main/server/serve';
import { Studio } from '../../main/studio/studio';
import { launchChromium, launchElectron } from '../../scripts/windows';
import { LIMITS } from '../../shared/limits';
import { printTaskFile, type TaskFile } from '../../shared/task/task-file';
import { exampleFile } from '../support/tasks';
import type { Row } from './run';
import { lessonOf } from './speed/tasks';

const TASKS = 200;
const REPEATS = 20;
const SIDE = LIMITS.mazeSide;

const LARGEST: TaskFile = {
  format: 'clew-task/1',
  maze: [`S${'.'.repeat(SIDE - 2)}G`, ...Array(SIDE - 1).fill('.'.repeat(SIDE))],
  facing: 'east',
  toolbox: ['move', 'turn', 'repeat until goal'],
};

const NINE_CLOUDS = exampleFile('meadow/cloudy-morning', {
  maze: ['############', '#S.........#', '############'],
  items: Array.from({ length: 9 }, (_, at) => ({ row: 2, column: 3 + at, kind: ['flower', 'nothing'] })),
  solutions: ['repeat 9 { move; if at flower { get nectar } }'],
});

/** The mazes after the first two tasks all get one bundle, which opening lists and does not read. */
async function writeLesson(folder: string) {
  for (const [index, file] of [LARGEST, NINE_CLOUDS, ...lessonOf(TASKS - 2)].entries())
    await writeWhole(join(folder, `${index}.clew.json`), printTaskFile({ ...file, id: `${index}` }));
  const studio = new Studio(browserHost(folder, false));
  const tasks = (await studio.open(folder)).tasks.slice(2);
  const { policies } = studio.session;
  const bundle = await runJob('train', { task: tasks[0].file, seed: 1 });
  for (const { name } of tasks) await policies.keep(name, policies.fingerprint(name), bundle);
  await studio.close();
}

const painted = (page: Page) =>
  page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');

/** Playwright's own waiting looks less and less often. */
const shown = (page: Page, selector: string, text = '') =>
  page.evaluate(`new Promise(function look(done) {
    const all = [...document.querySelectorAll(${JSON.stringify(selector)})];
    if (all.some((one) => one.textContent.includes(${JSON.stringify(text)}))) done();
    else setTimeout(look, 10, done);
  })`);

/** The mean time from doing `act` to the next frame. */
async function time(
  page: Page,
  work: string,
  act: (turn: number) => Promise<unknown>,
  turns = 1,
): Promise<Row> {
  const started = performance.now();
  for (let turn = 0; turn < turns; turn++) await act(turn).then(() => painted(page));
  return { work, measured: `${Math.round((performance.now() - started) / turns)} ms` };
}

async function inElectron(profile: string, folder: string): Promise<Row[]> {
  const started = performance.now();
  const app = await launchElectron(profile);
  try {
    const page = await app.firstWindow();
    const { keyboard, mouse } = page;
    const press = (keys: string, selector: string, text?: string) =>
      keyboard.press(keys).then(() => shown(page, selector, text));
    await page.waitForLoadState();
    await shown(page, '.blocklySvg');
    const rows = [
      { work: 'First launch, to the blocks', measured: `${Math.round(performance.now() - started)} ms` },
    ];
    const add = async (work: string, act: (turn: number) => Promise<unknown>, turns?: number) =>
      rows.push(await time(page, work, act, turns));

    await press('Control+t', '.tab-bar', 'Hints ready');
    await add('Open Review on puzzle 18', () => press('Control+4', '.mistake-card'));
    await add('Switch tabs', (turn) => keyboard.press(`Control+${1 + (turn % 7)}`), 14);

    await app.evaluate(({ dialog }, path) => {
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
    }, folder);
    await add(`Open a lesson of ${TASKS} trained tasks`, () => press('Control+o', '.maze-canvas'));
    await shown(page, '.checks[aria-busy=false]');
    const { x, y, width, height } = await page.locator('.maze-canvas').boundingBox();
    const moveTo = (square: number) => mouse.move(x + width / 2 + (square * height) / SIDE, y + height / 2);
    await moveTo(0);
    await mouse.down({ button: 'right' });
    await add(`Paint a square of a ${SIDE} × ${SIDE} grid`, (turn) => moveTo(turn + 1), REPEATS);
    await mouse.up({ button: 'right' });

    await add('Show a task of 512 grids', () => press('Control+PageDown', '.grid-count', '512'));
    await page.getByLabel('Instructions for the learner').focus();
    await add('… type a letter in it', () => keyboard.press('a'), REPEATS);
    await add('… train it', () => press('Control+t', '.tab-bar', 'Hints ready'));
    await add('… open Review', () => press('Control+4', '.mistake-card'));
    await keyboard.press('Control+1');
    await add('Switch tasks', () => keyboard.press('Control+PageDown'), REPEATS);
    return rows;
  } finally {
    await app.close();
  }
}

async function inChromium(folder: string): Promise<Row> {
  const [server, browser] = await Promise.all([serveStudio(browserHost(folder, false), 0), launchChromium()]);
  try {
    const page = await browser.newPage();
    const open = () => page.goto(server.address).then(() => shown(page, '.maze-canvas'));
    return await time(page, 'Load “clew studio” on that lesson, in Chromium', open);
  } finally {
    await browser.close();
    await server.close();
  }
}

/** What an author waits for. The speed benchmark has the first training and the play-test. */
export default async function (): Promise<Row[]> {
  const profile = mkdtempSync(join(tmpdir(), 'clew-bench-'));
  const folder = join(profile, 'long lesson');
  try {
    mkdirSync(folder);
    await writeLesson(folder);
    return [...(await inElectron(profile, folder)), await inChromium(folder)];
  } finally {
    rmSync(profile, { recursive: true, force: true });
  }
}
