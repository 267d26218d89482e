import type { Page } from 'playwright-core';

/** Nobody presses a button in the instant that it appears. */
const PAUSE_MS = 1000;

/**
 * Presses a button, and gives the milliseconds until a new element with this selector and text has been painted.
 * It is timed in the page, because Playwright's own waiting looks only a few times a second.
 */
export async function timePress(page: Page, button: string, selector: string, text = ''): Promise<number> {
  const locator = page.getByRole('button', { name: button, exact: true });
  await locator.waitFor();
  await page.waitForTimeout(PAUSE_MS);
  return locator.evaluate(
    async (element: HTMLElement, { selector, text }) => {
      const before = [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
      const started = performance.now();
      element.click();
      while (performance.now() - started < 300_000) {
        const texts = [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
        if (texts.some((shown) => shown.includes(text) && !before.includes(shown))) {
          await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
          return performance.now() - started;
        }
        await new Promise((resume) => setTimeout(resume, 5));
      }
      throw new Error(`“${selector}” never showed “${text}”.`);
    },
    { selector, text },
  );
}
