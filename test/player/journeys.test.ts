import { join } from 'node:path';
import type { Browser, BrowserContextOptions, Frame, Locator, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { renderPage } from '../../main/export/page';
import { launchChromium } from '../../scripts/windows';
import { button, drag, inToolbox, inWorkspace, pressHint } from '../support/blocks';
import { unpractised } from '../support/bundles';
import { MIRRORED_CORNER, released, releasedLesson } from '../support/progress';
import { ROOT } from '../support/tasks';
import { collectErrors, describeInChromium } from '../support/window';
import { hurry } from './hurry';

const ORIGIN = 'http://localhost';
const ticks = (scope: Page | Frame) => scope.locator('nav [data-solved]').allInnerTexts();
const boxOf = async (locator: Locator) => (await locator.boundingBox())!;

describeInChromium('a pupil’s page', () => {
  const pages: Record<string, string> = {};
  let browser: Browser;

  beforeAll(async () => {
    const changed = releasedLesson({
      corner: MIRRORED_CORNER,
      unfinished: {
        start: 'turn left; move; move; move; move; turn right',
        solutions: ['move; move; move'],
        pinnedHints: [
          {
            program: 'turn left; move; move; move; move; turn right',
            next: 'move; move; move; move; turn left; turn right',
          },
        ],
        messages: { 'run.wall': 'A hint that goes on and on. '.repeat(30) },
      },
    });
    const bundles = [];
    for (const task of [...releasedLesson(), changed[0], changed[3]]) bundles.push(await unpractised(task));
    const same = bundles.slice(0, 4);
    pages['/same'] = await renderPage(same, 'Lesson');
    pages['/scorm'] = await renderPage(same, 'Lesson', true);
    pages['/changed'] = await renderPage(same.with(0, bundles[4]).with(3, bundles[5]), 'Lesson');
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function openBrowser(options: BrowserContextOptions = {}) {
    const localStorage = Object.entries<string>(released('local-storage.json')).map(([name, value]) => ({
      name,
      value,
    }));
    const storageState = { cookies: [], origins: [{ origin: ORIGIN, localStorage }] };
    const context = await browser.newContext({ offline: true, storageState, ...options });
    await hurry(context);
    await context.route(`${ORIGIN}/**`, (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: pages[new URL(route.request().url()).pathname] ?? '<link rel="icon" href="data:,">',
      }),
    );
    const errors: string[][] = [];
    onTestFinished(async () => {
      await context.close();
      expect(errors.flat()).toEqual([]);
    });
    return async (path: string) => {
      const page = await context.newPage();
      errors.push(collectErrors(page));
      await page.goto(ORIGIN + path);
      return page;
    };
  }

  it('opens the last release’s progress, shares it between tabs, and follows a new export', async () => {
    const openTab = await openBrowser();
    const [first, second] = [await openTab('/same'), await openTab('/same')];
    await inWorkspace(first, 'right').waitFor();
    expect(await ticks(first)).toEqual(['1', '2', '3']);

    await pressHint(first);
    await button(first, 'Do it for me').click();
    await button(first, 'Run').click();
    await first.getByText('You solved every puzzle!').waitFor();
    await button(second, 'Puzzle 4, solved').waitFor();
    await drag(second, inToolbox(second, 'left'), inWorkspace(second, 'when run'));
    await inWorkspace(first, 'left').waitFor();
    await first.reload();
    await button(first, 'Puzzle 4, solved').waitFor();

    await first.goto(`${ORIGIN}/changed`);
    await button(first, 'Use them').click();
    await first.getByText('Blocks: 6 of 3').waitFor();
    await first.getByText('new starting blocks').waitFor({ state: 'detached' });
    expect(await ticks(first)).toEqual(['2', '3', '4']);
    await button(first, 'Puzzle 1').click();
    await first.getByText('does not solve this puzzle now').waitFor();

    first.on('dialog', (dialog) => dialog.accept());
    await button(first, 'Help').click();
    await button(first, 'Erase my progress').click();
    await expect.poll(() => ticks(second), { timeout: 30_000 }).toEqual([]);
    await second.getByText('Blocks: 0 of 3').waitFor();
    expect(await second.evaluate(() => localStorage.length)).toBe(0);
  });

  it('says that it found no LMS, and resumes the last release’s record in one', async () => {
    const page = await (await openBrowser())('/scorm');
    await page.getByRole('alert').getByText('gets no grade').waitFor();

    await page.goto(`${ORIGIN}/lms`);
    await page.addScriptTag({ path: join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js') });
    await page.evaluate((record) => {
      window.API = new window.Scorm12API({ logLevel: 5 });
      window.API.loadFromJSON(record);
      document.body.innerHTML = '<iframe name="lesson" src="/scorm" width="1200" height="640"></iframe>';
    }, released('scorm-record.json'));
    await page.frameLocator('iframe').getByText('Blocks: 1 of 3').waitFor();
    const lesson = page.frame('lesson')!;
    expect([await ticks(lesson), await lesson.locator('header [role=alert]').count()]).toEqual([
      ['1', '2', '3'],
      0,
    ]);

    await page.evaluate(() => void (window.API.LMSCommit = () => 'false'));
    await button(lesson, 'Start over').click();
    await lesson.getByText('has not reached your course').waitFor();
  });

  it('keeps a long hint, the workspace and the task numbers in view on a short phone', async () => {
    const viewport = { width: 375, height: 553 };
    const page = await (await openBrowser({ viewport, isMobile: true, hasTouch: true }))('/changed');
    await button(page, 'Use them').tap();
    for (const size of [viewport, { width: 360, height: 600 }]) {
      await page.setViewportSize(size);
      await button(page, 'Reset').tap();
      const workspace = await boxOf(page.locator('.play-blocks'));
      await pressHint(page, 1);
      await page.getByText('on and on').waitFor();
      const hint = await boxOf(page.locator('.play-speech'));
      const [nav, open] = [await boxOf(page.locator('nav')), await boxOf(button(page, 'Puzzle 4'))];
      expect(await boxOf(page.locator('.play-blocks'))).toEqual(workspace);
      expect(workspace.y + workspace.height).toBeLessThanOrEqual(size.height);
      expect(hint.y).toBeGreaterThanOrEqual(0);
      expect(hint.y + hint.height).toBeLessThanOrEqual(workspace.y);
      expect(Math.min(open.width, open.height)).toBeGreaterThanOrEqual(44);
      expect(open.x + open.width).toBeLessThanOrEqual(nav.x + nav.width);
    }

    await pressHint(page, 2);
    const [way, from, to] = [
      page.locator('.clew-way'),
      inWorkspace(page, 'left'),
      inWorkspace(page, 'right'),
    ];
    const [{ y, height }, start, end] = [await boxOf(way), await boxOf(from), await boxOf(to)];
    expect(Math.abs(y - (start.y + start.height / 2))).toBeLessThan(start.height);
    expect(Math.abs(y + height - end.y)).toBeLessThan(end.height);
  });
});
