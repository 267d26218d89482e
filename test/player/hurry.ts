import type { BrowserContext } from 'playwright-core';

/** Timers of under a second, such as those between the steps of a run, take a tenth of their time. */
export function hurry(context: BrowserContext) {
  return context.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (act, delay = 0, ...rest) => wait(act, delay < 1000 ? delay / 10 : delay, ...rest);
  });
}
