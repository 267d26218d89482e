import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer, { type LaunchOptions } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { SANDBOX_ARGUMENTS } from '../../scripts/find-electron';
import { chromiumPath, firefoxPath } from '../../scripts/windows';
import { scratchFolder } from '../support/cli';
import { pageIn, trainSmallLesson, wordsIn } from '../support/languages';
import { describeInChromium, describeInFirefox } from '../support/window';

const lesson = trainSmallLesson();
const PROGRAM = '.blocklySvg .clew_when_run';

/** One journey for both browsers. Playwright drives only its own build of Firefox, so this uses Puppeteer. */
async function playLesson(options: LaunchOptions, language: string) {
  const path = join(scratchFolder(), 'lesson.html');
  writeFileSync(path, await pageIn(language, await lesson));
  const browser = await puppeteer.launch({ ...options, defaultViewport: { width: 1280, height: 720 } });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const word = wordsIn(language);
  const find = async (selector: string) => (await page.waitForSelector(selector))!;
  const press = async (key) => (await find(`::-p-xpath(//button[normalize-space()="${word(key)}"])`)).click();
  const read = (text: string) =>
    page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, text);
  await page.goto(pathToFileURL(path).href);

  await find('.play-area[data-shape]');
  await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  const from = (await (await find('.blocklyFlyout .clew_move .blocklyText')).boundingBox())!;
  const to = (await (await find(`${PROGRAM} .blocklyText`)).boundingBox())!;
  await page.mouse.move(from.x + from.width / 2, from.y + 6);
  await page.mouse.down();
  await page.mouse.move(to.x + to.width / 2, to.y + 44, { steps: 8 });
  await page.mouse.up();
  await find(`${PROGRAM} .clew_move`);
  await press('player.run');
  await read(word('run.stopped'));

  for (let steps = 0; steps < 4 && !(await page.$(`${PROGRAM} .clew_repeat`)); steps++) {
    for (let stage = 0; stage < 3; stage++) await press('player.hint');
    await find('[class*="clew-ghost"], [class*="clew-mark"]');
    await press('player.apply');
  }
  await press('player.run');
  await read(word('run.solved'));
  await press('player.next');

  await (await find(`${PROGRAM} .blocklyText`)).click();
  for (const key of ['t', 'Enter', 'Enter'] as const) await page.keyboard.press(key);
  const twelve = word('player.used', { name: word('player.blocks'), used: 12, limit: 9 });
  await read(twelve);
  await page.reload();
  await read(twelve);
  await find(`nav [aria-label="${word('player.puzzleSolved', { number: 1 })}"]`);
  expect(errors).toEqual([]);
}

describeInFirefox('an exported page in Firefox', () => {
  it('is played with the mouse, hints and the keyboard, and keeps its progress', () =>
    playLesson({ browser: 'firefox', executablePath: firefoxPath }, 'ar'));
});

describeInChromium('an exported page in Chromium', () => {
  it('is played in the same way', () =>
    playLesson({ executablePath: chromiumPath, args: SANDBOX_ARGUMENTS }, 'ar'));
});
