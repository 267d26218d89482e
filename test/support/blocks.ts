import type { Frame, Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const button = (scope: Page | Frame, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });

/** Finds blocks by their words. */
export const inToolbox = (page: Page, words: string) =>
  page.locator('.blocklyFlyout .blocklyText:visible', { hasText: words });
export const inWorkspace = (page: Page | Frame, words: string) =>
  page.locator('.blocklySvg .blocklyBlockCanvas > .blocklyBlock .blocklyText:visible', { hasText: words });

/** Presses on a block's words and carries it to just under another block's, without letting go. */
export async function carry(page: Page, block: Locator, under: Locator, offset = { x: 0, y: 38 }) {
  const [from, to] = [(await block.boundingBox())!, (await under.boundingBox())!];
  await page.mouse.move(from.x + 6, from.y + 6);
  await page.mouse.down();
  await page.mouse.move(from.x + 40, from.y + 8, { steps: 3 });
  await page.mouse.move(to.x + 6 + offset.x, to.y + 6 + offset.y, { steps: 6 });
}

export async function drag(...args: Parameters<typeof carry>) {
  await carry(...args);
  await args[0].mouse.up();
}

export async function pressHint(page: Page | Frame, times = 3) {
  for (let press = 0; press < times; press++) await button(page, 'Hint').click();
}

/** A field that has just been moved may not be where it was measured, so the click is repeated until it opens. */
export async function typeOver(page: Page, field: Locator, text: string) {
  const input = page.locator('.blocklyHtmlInput:focus');
  async function clickUnlessOpen() {
    const isOpen = (await input.count()) > 0;
    if (!isOpen) await field.click({ force: true });
    return isOpen;
  }
  await expect.poll(clickUnlessOpen, { interval: 250, timeout: 20_000 }).toBe(true);
  await page.keyboard.type(`${text}\n`);
}
