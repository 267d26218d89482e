import { statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchChromium } from '../../../scripts/windows';
import type { Build } from './build';
import { compare, type Figures, type Part } from './compare';
import { PUZZLE_18, lessonOf } from './tasks';
import { timePress } from './time-press';

const CPU_SLOWDOWN = 4;
const WRONG_PROGRAM = 'move; turn left; repeat until goal { if path left { move } else { turn right } }';

const megabytesOf = (path: string) => statSync(path).size / 2 ** 20;

export const exportLesson: Part = (builds, { lessonTasks }) =>
  compare(builds, 1, async (build) => {
    const bundles = await build.bundlesOf(lessonOf(lessonTasks));
    const [page, module] = [await build.export('html', bundles), await build.export('esm', bundles)];
    return [
      [`A page of ${lessonTasks} tasks`, megabytesOf(page.path), 'MB'],
      ['… exporting it', page.seconds, 's'],
      [`A module of ${lessonTasks} tasks`, megabytesOf(module.path), 'MB'],
      ['… exporting it', module.seconds, 's'],
    ];
  });

async function timeSlowPage(browser: Browser, path: string, name: string): Promise<Figures> {
  const page = await browser.newPage();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  await page.goto(pathToFileURL(path).href, { waitUntil: 'commit' });
  const opening = await page.evaluate(async () => {
    while (!document.querySelector('.blocklyBlockCanvas .blocklyText'))
      await new Promise(requestAnimationFrame);
    return performance.now();
  });
  const hint = await timePress(page, 'Hint', '.play-speech p');
  await page.close();
  return [
    [`Open a page of ${name}, with the CPU slowed ${CPU_SLOWDOWN} times`, opening / 1000, 's'],
    ['… its first hint', hint, 'ms'],
  ];
}

/** Each page opens on puzzle 18, with a wrong program as its start code. */
export const firstHintOnPage: Part = async (builds, { rounds, lessonTasks }) => {
  const first = { ...PUZZLE_18, start: WRONG_PROGRAM };
  const lessons = {
    'one task': [first],
    [`${lessonTasks} tasks`]: [first, ...lessonOf(lessonTasks).slice(1)],
  };
  const browser = await launchChromium();
  try {
    const rows = [];
    for (const [name, tasks] of Object.entries(lessons)) {
      const pages = new Map<Build, string>();
      for (const build of builds)
        pages.set(build, (await build.export('html', await build.bundlesOf(tasks))).path);
      rows.push(...(await compare(builds, rounds, (build) => timeSlowPage(browser, pages.get(build), name))));
    }
    return rows;
  } finally {
    await browser.close();
  }
};
