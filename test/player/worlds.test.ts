import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { renderPage } from '../../main/export/page';
import { launchChromium } from '../../scripts/windows';
import { button } from '../support/blocks';
import { unpractised } from '../support/bundles';
import { exampleFile } from '../support/tasks';
import { collectErrors, describeInChromium } from '../support/window';
import { hurry } from './hurry';

const FLAT = 'move; get nectar; move; make honey';
const LESSON = [
  exampleFile('meadow/cloudy-morning', { start: 'repeat 4 { move; get nectar }' }),
  exampleFile('workshop/sweep-up', { start: 'repeat 4 { move; while at marker { pick marker } }' }),
  exampleFile('meadow/honey-round', {
    start: `${FLAT}; turn right; ${FLAT}; turn left; move; ${FLAT}`,
    limits: { 'turn left': 1 },
    goals: { honey: 3, nectar: 3 },
  }),
];

const kinds = (page: Page) =>
  page.locator('.play-maze [data-kind]').evaluateAll((all) => all.map((piece) => piece.dataset.kind));

describeInChromium('a pupil’s page in other worlds', () => {
  let browser: Browser;
  let body: string;

  beforeAll(async () => {
    const bundles = [];
    for (const task of LESSON) bundles.push(await unpractised(task));
    body = await renderPage(bundles, 'Worlds');
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(puzzle: number, viewport = { width: 1280, height: 720 }) {
    const page = await browser.newPage({ offline: true, viewport });
    await hurry(page.context());
    const errors = collectErrors(page);
    onTestFinished(async () => {
      await page.close();
      expect(errors).toEqual([]);
    });
    await page.route('**/*', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('http://localhost/');
    await button(page, `Puzzle ${puzzle}`).click();
    return page;
  }

  async function stepToEnd(page: Page) {
    do await button(page, 'Step').click();
    while ((await page.locator('.play-speech[data-tone]').count()) === 0);
  }

  it('uncovers the grid that a hint is about, and keeps the solved task', async () => {
    const page = await open(1);
    expect(await kinds(page)).toEqual(Array(4).fill('cloud'));
    await button(page, 'Hint').click();
    await page.getByText('Your program does not work here yet.').waitFor();
    expect(await kinds(page)).toEqual(Array(3).fill('flower'));

    while ((await page.getByText('Your program looks right.').count()) === 0) {
      if (await button(page, 'Do it for me').count()) await button(page, 'Do it for me').click();
      await button(page, 'Hint').click();
    }
    await button(page, 'Step').click();
    expect(await page.locator('.play-note').getAttribute('data-verdict')).toBe('waiting');
    await button(page, 'Run').click();
    await page.getByText('You solved the puzzle!').waitFor();
    await page.getByText('Your program works whatever each “?” is.').waitFor();
    await page.reload();
    await button(page, 'Puzzle 1, solved').waitFor();
  });

  it('opens each drawn grid, and plays the first that the program loses, on a phone', async () => {
    const page = await open(2, { width: 360, height: 600 });
    await button(page, 'Grid 3').click();
    expect(await page.locator('.play-after svg').getAttribute('aria-label')).toContain('row 2, column 5');
    await stepToEnd(page);
    await button(page, 'Grid 1, where your program works').waitFor();
    expect(await button(page, 'Grid 2, where your program does not work').getAttribute('aria-pressed')).toBe(
      'true',
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(600);
  });

  it('counts totals and limits, and names the concept that a winning program lacks', async () => {
    const page = await open(3);
    const totals = () => page.locator('.play-totals li').allInnerTexts();
    expect(await totals()).toEqual(['Nectar: 0 of 3', 'Honey: 0 of 3']);
    await page.getByText('“turn left”: 1 of 1').waitFor();
    await stepToEnd(page);
    expect(await totals()).toEqual(['Nectar: 3 of 3', 'Honey: 3 of 3']);
    await page.getByText('Now do it with a function.').waitFor();
    expect(await page.locator('nav [data-solved]').count()).toBe(0);
  });
});
