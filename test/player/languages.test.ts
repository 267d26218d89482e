import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/windows';
import { editorTranslationOf } from '../../shared/wording/editor';
import { translationOf } from '../../shared/wording/supply';
import { inWorkspace } from '../support/blocks';
import { LANGUAGES, pageIn, trainSmallLesson, wordsIn } from '../support/languages';
import { collectErrors, describeInChromium } from '../support/window';
import { hurry } from './hurry';

const THREES = { es: '3', fr: '3', pt: '3', ar: '٣', zh: '三', hi: '३' };
/** Blockly names these keys as they are printed, and measures its font with “Hg”. */
const NOT_WORDS = /Control \+|Shift \+|^Hg$/g;
const wordsOf = (text: string) =>
  text
    .replace(NOT_WORDS, '')
    .toLowerCase()
    .match(/\p{Script=Latin}{2,}/gu) ?? [];

/** Keeps every text and spoken label that the page ever has, since announcements come and go. */
function listen() {
  const heard = (globalThis.heard = new Set<string>());
  const names = ['aria-label', 'aria-roledescription', 'aria-description', 'title', 'alt', 'placeholder'];
  const hear = (node: Node) => {
    if (
      ['STYLE', 'SCRIPT'].includes(node.nodeName) ||
      ['STYLE', 'SCRIPT'].includes(node.parentNode?.nodeName)
    )
      return;
    if (node instanceof Text) heard.add(node.data);
    if (node instanceof Element) for (const name of names) heard.add(node.getAttribute(name) ?? '');
    node.childNodes.forEach(hear);
  };
  new MutationObserver((changes) => {
    for (const { type, target, addedNodes } of changes)
      (type === 'childList' ? [...addedNodes] : [target]).forEach(hear);
  }).observe(document, { subtree: true, childList: true, characterData: true, attributeFilter: names });
}

describeInChromium('a lesson in another language', () => {
  let browser: Browser;
  let bundles;
  beforeAll(
    async () => ([browser, bundles] = await Promise.all([launchChromium(), trainSmallLesson()])) && undefined,
  );
  afterAll(() => browser.close());

  async function open(language: string): Promise<Page> {
    const context = await browser.newContext({ offline: true, reducedMotion: 'reduce' });
    await hurry(context);
    const body = await pageIn(language, bundles);
    await context.route('**', (route) => route.fulfill({ contentType: 'text/html', body }));
    await context.addInitScript(listen);
    const page = await context.newPage();
    const errors = collectErrors(page);
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto('http://localhost/');
    return page;
  }

  it.each(LANGUAGES)('has no English in its text or its spoken labels: %s', async (language) => {
    const page = await open(language);
    const word = wordsIn(language);
    const editor = editorTranslationOf(language);
    const press = (key) => page.getByRole('button', { name: word(key), exact: true }).dispatchEvent('click');
    const type = async (...keys: string[]) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    const takeHint = async () => {
      for (const key of ['player.hint', 'player.hint', 'player.hint', 'player.apply']) await press(key);
    };

    await inWorkspace(page, word('block.start')).click();
    await type('t', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
    await inWorkspace(page, '?').click();
    await page.keyboard.insertText(THREES[language]);
    await type('Enter');
    await inWorkspace(page, '3').waitFor();
    await takeHint();
    await inWorkspace(page, word('block.move')).click({ button: 'right' });
    await page.getByRole('menuitem', { name: editor['editor.DELETE_BLOCK'] }).waitFor();
    await type(
      'Escape',
      'i',
      'Shift+I',
      'Control+c',
      'm',
      'ArrowUp',
      'Escape',
      'w',
      'Control+Enter',
      'Escape',
    );
    await press('player.run');
    await press('player.next');

    await takeHint();
    await inWorkspace(page, word('block.newFunction')).first().waitFor();
    await page.locator('.blocklySvg .clew_function > .blocklyEditableField').click();
    await page.keyboard.insertText(word('item.honey'));
    await type('Enter');
    await page.locator('.blocklySvg .clew_call').getByText(word('item.honey')).first().waitFor();
    await press('player.step');
    await press('player.help');
    await page.getByText(word('player.helpText')).waitFor();

    const heard: string[] = await page.evaluate(() => [...globalThis.heard]);
    const known = new Set(
      Object.values({ ...translationOf(language), ...editor }).flatMap((text) =>
        wordsOf(text.replace(/\{\w+(\}|, plural,)|\b(one|two|few|other) \{/g, ' ')),
      ),
    );
    expect(heard.filter((text) => wordsOf(text).some((one) => !known.has(one)))).toEqual([]);
    expect(heard.join('\n')).toContain(editor['editor.ANNOUNCE_MOVE_CANCELED']);
    expect(await page.locator('html').getAttribute('lang')).toBe(language);

    const xOf = async (selector: string) => (await page.locator(selector).first().boundingBox())!.x;
    const flyoutIsRight = (await xOf('.blocklyFlyout')) > (await xOf('.blocklySvg .clew_when_run'));
    const functionIsLeft =
      (await xOf('.blocklySvg .clew_function')) < (await xOf('.blocklySvg .clew_when_run'));
    const gridIsRight = (await xOf('.play-maze')) > (await xOf('.blocklySvg'));
    expect([flyoutIsRight, functionIsLeft, gridIsRight]).toEqual(Array(3).fill(language === 'ar'));
    expect(await page.locator('.play-maze .maze').evaluate((grid) => getComputedStyle(grid).direction)).toBe(
      'ltr',
    );
  });
});
