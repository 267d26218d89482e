import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { button, pressHint } from './blocks';
import { folderWith } from './files';
import { dropFiles } from './window';

export { button };

export const openTab = (page: Page, name: string) =>
  page.getByRole('tab', { name: new RegExp(`^${name}`) }).click();
export const taskRows = (page: Page) => page.getByRole('listbox', { name: 'Tasks' }).getByRole('option');

export const untilStatus = (page: Page, status: string) =>
  page.locator('.tab-bar').getByText(status).waitFor({ timeout: 180_000 });

export async function trainTask(page: Page) {
  await button(page, 'Train').click();
  await untilStatus(page, 'Hints ready');
}

/** Drags through cells of the maze editor, each given as [x, y]. One cell is a click. */
export async function dragOverCells(page: Page, ...cells: [number, number][]) {
  const points = await page
    .locator('.maze-canvas > svg')
    .first()
    .evaluate(
      (svg: SVGSVGElement, all) =>
        all.map(([x, y]) => new DOMPoint(x + 0.5, y + 0.5).matrixTransform(svg.getScreenCTM()!).toJSON()),
      cells,
    );
  await page.mouse.move(points[0].x, points[0].y);
  await page.mouse.down();
  for (const { x, y } of points.slice(1)) await page.mouse.move(x, y);
  await page.mouse.up();
}

/** Drops files with these names and contents on the window. */
export function dropTexts(page: Page, texts: Record<string, string>) {
  const folder = folderWith(texts);
  const paths = Object.keys(texts).map((name) => join(folder, name));
  return dropFiles(page, paths);
}

/** Makes each hint's edit until the preview's program is solved, and gives the number of hints. */
export async function followHints(page: Page) {
  const solved = page.getByText('Your program looks right');
  for (let hints = 0; hints < 30; hints++) {
    await pressHint(page, 1);
    if (await solved.isVisible()) return hints;
    await pressHint(page, 2);
    await button(page, 'Do it for me').click();
  }
  throw new Error('The hints did not lead to a solved program.');
}

export async function expectAccessible(page: Page, screen = '', only?: string) {
  // Electron cannot open the blank page that axe otherwise asks for.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await (only ? axe.withRules(only) : axe).analyze();
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)}\n${failureSummary}`),
    );
  expect.soft(serious, screen).toEqual([]);
}
