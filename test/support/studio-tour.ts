import type { Page } from 'playwright-core';
import { drag, inToolbox, inWorkspace, pressHint } from './blocks';
import { button, dragOverCells, dropTexts, openTab, taskRows, untilStatus } from './studio-page';

/** Goes from the first launch through every screen and dialog, and calls `look` at each. */
export async function tourStudio(page: Page, look: (screen: string) => Promise<void>) {
  const lookAtDialog = async (screen: string) => {
    await page.getByRole('dialog').waitFor();
    await look(screen);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^(Done|Cancel)$/ })
      .click();
  };
  const settled = () => page.locator('.checks[aria-busy=false]').waitFor();

  await page.getByText('Welcome to Clew.').waitFor();
  await look('welcome');
  await button(page, 'Close the welcome').click();
  await button(page, 'Export').click();
  await lookAtDialog('export');
  await button(page, 'Train').click();
  await untilStatus(page, 'Hints ready');
  await drag(page, inToolbox(page, 'repeat until goal'), inWorkspace(page, 'when run'));
  await drag(page, inToolbox(page, 'move forward'), inWorkspace(page, 'repeat until goal'), { x: 14, y: 26 });
  await pressHint(page);
  await look('preview');
  await page.getByRole('radio', { name: 'Ruled out' }).check();
  await page.locator('.rejections summary').first().click();
  await look('ruled out');
  await button(page, 'Read the grammar').click();
  await lookAtDialog('grammar');

  await openTab(page, 'Review');
  await button(page, 'Approve').first().click({ timeout: 120_000 });
  await look('review');
  await button(page, 'Better step…').first().click();
  await lookAtDialog('better edit');
  await button(page, 'Reword…').nth(1).click();
  await look('reword');
  await button(page, 'Pin these words').click();
  await page.getByRole('radio', { name: 'Real learners' }).check();
  await look('no logs');
  await dropTexts(page, {
    'class.jsonl': '{"program": "move; move", "count": 12}\n{"program": "turn left"}\n?',
  });
  await page.getByText('seen 12 times').waitFor({ timeout: 120_000 });
  await untilStatus(page, 'Hints ready');
  await look('real learners');

  await openTab(page, 'Training');
  await page.getByRole('heading', { name: 'Hints ready' }).waitFor({ timeout: 180_000 });
  await look('training');
  for (const summary of await page.locator('.disclosure > summary').all()) await summary.click();
  await look('settings');
  await button(page, 'Edit the wording…').click();
  await lookAtDialog('wording');

  await openTab(page, 'Code');
  await button(page, 'Run').waitFor();
  await page.locator('.solver-list li').first().waitFor();
  await settled();
  await look('code');
  await page.getByRole('radio', { name: 'Text' }).check();
  await look('code as text');
  await openTab(page, 'Design');
  await settled();
  await look('maze');
  await page.getByRole('radio', { name: 'Wall' }).check();
  await dragOverCells(page, [1, 3]);
  await page.getByLabel('Problem').first().waitFor();
  await look('maze with a problem');

  await taskRows(page).filter({ hasText: 'Hour of Code 17' }).click({ button: 'right' });
  await look('task menu');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await button(page, 'Restore').waitFor();
  await dropTexts(page, { 'bee.level': '<Karel/>', 'bare.level': BARE_LEVEL });
  await lookAtDialog('import report');
  await page.keyboard.press('F1');
  await lookAtDialog('guide');
  await button(page, 'All lessons').click();
  await page.getByRole('region', { name: 'Examples' }).waitFor();
  await look('lessons');
  await button(page, 'New lesson').click();
  await lookAtDialog('new lesson');
}

const BARE_LEVEL = `<Maze><config><![CDATA[${JSON.stringify({ properties: { maze: '[[2,1,1,3]]' } })}]]></config></Maze>`;
