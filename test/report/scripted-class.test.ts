import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { renderPage } from '../../main/export/page';
import { drag, inToolbox, inWorkspace, pressHint } from '../support/blocks';
import { unpractised } from '../support/bundles';
import { clew, scratchFolder } from '../support/cli';
import { eventually, lessonWith } from '../support/studio';
import { button, expectAccessible } from '../support/studio-page';
import { describeInChromium, dropFiles, openPage, startServer } from '../support/window';
import { CORNER, HALL, MIRRORED } from './lesson';

/** By their first words, and their places among the toolbox's blocks that begin so. */
const BLOCKS = { move: ['move', 0], left: ['turn', 0], right: ['turn', 1], repeat: ['repeat', 0] } as const;

/** Puts these blocks at the top of the program. */
async function build(page: Page, ...names: (keyof typeof BLOCKS)[]) {
  for (const [word, place] of names.reverse().map((name) => BLOCKS[name]))
    await drag(page, inToolbox(page, word).nth(place), inWorkspace(page, 'when run'));
}

async function run(page: Page, outcome: RegExp) {
  await button(page, 'Run').click();
  await page.getByText(outcome).waitFor();
}

async function download(page: Page, name: string, path: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  await file.saveAs(path);
  return path;
}

const SOLVED = /You solved the puzzle/;

describeInChromium('a class that plays an exported page', () => {
  it('is reported as it played, by the command line and in the studio', async () => {
    const [logs, scratch] = [scratchFolder(), scratchFolder()];
    const exported = join(scratch, 'lesson.html');
    const bundles = [
      await unpractised({ ...CORNER, format: 'clew-task/2', askForLabel: true }),
      await unpractised(HALL),
    ];
    writeFileSync(exported, await renderPage(bundles, 'Lesson'));
    const { page: studio, errors } = await openPage();

    const play = async (
      label: string,
      script: (page: Page, save: (name: string) => Promise<void>) => Promise<void>,
    ) => {
      const page = await studio.context().browser()!.newPage({ reducedMotion: 'reduce' });
      await page.goto(pathToFileURL(exported).href);
      await script(page, async (name) => {
        await button(page, 'Help').click();
        await page.getByRole('dialog').getByRole('textbox').fill(label);
        await download(page, 'Save my attempts', join(logs, `${name}.attempts.json`));
        await page.keyboard.press('Escape');
      });
      await page.close();
    };
    await play('Zebedee', async (page, save) => {
      await build(page, 'move', 'right', 'move');
      await run(page, /bumps into a wall/);
      await pressHint(page, 1);
      await page.locator('nav button').nth(1).click();
      await build(page, 'move', 'move', 'move');
      await run(page, /blocks/);
      await save('zebedee');
    });
    await play('=1+1', async (page, save) => {
      await build(page, 'left', 'move');
      await run(page, /Walls are solid/);
      await save('early');
      await pressHint(page);
      await build(page, 'move');
      await run(page, SOLVED);
      await save('late');
    });
    await play('<b>', async (page, save) => {
      await build(page, 'move', 'left', 'move');
      await run(page, SOLVED);
      await button(page, 'Next puzzle').click();
      await build(page, 'repeat');
      while (!(await page.getByText('Your program looks right').isVisible())) {
        await pressHint(page);
        if (await button(page, 'Do it for me').isVisible()) await button(page, 'Do it for me').click();
      }
      await run(page, SOLVED);
      await save('bold');
    });

    const lesson = lessonWith({ a: CORNER, b: HALL });
    const report = JSON.parse(clew('report', lesson, logs, '--json', '--no-play-test').stdout);
    expect(report.pupils.map(({ name, tasks }) => [name, ...tasks.map(({ result }) => result)])).toEqual([
      ['Zebedee', 'unsolved', 'unsolved'],
      ['<b>', 'unaided', 'done-for'],
      ['=1+1', 'hinted', 'not-tried'],
    ]);
    expect(report.mistakes.map(({ name, examples }) => `${name}: ${examples[0].program}`)).toEqual(
      expect.arrayContaining([
        `Mixes up left and right: ${MIRRORED}`,
        'Does not use a loop: move; move; move',
        'Cuts the corner: turn left; move',
      ]),
    );
    expect(report.tasks[0]).toMatchObject({ movedOn: 1, gaveUpAt: [{ program: MIRRORED }] });
    expect(report.hints).toMatchObject({
      nowhere: [{ program: MIRRORED, reason: 'left-right' }],
      followed: [{ program: 'turn left; move' }],
    });
    expect(report.leftOut).toMatchObject([{ file: expect.stringContaining('early'), kind: 'replaced' }]);

    await studio.goto((await startServer(lesson)).address);
    await button(studio, 'Class report').waitFor();
    await dropFiles(studio, [logs]);
    await studio.getByRole('columnheader', { name: 'Simulated' }).waitFor();
    expect(await studio.locator('.report-pupils tbody th').allInnerTexts()).toEqual([
      'Zebedee',
      '<b>',
      '=1+1',
    ]);
    await expectAccessible(studio);
    expect(readFileSync(await download(studio, 'Save as CSV', join(scratch, 'class.csv')), 'utf8')).toContain(
      `"'=1+1"`,
    );
    const printed = await download(studio, 'Save to print', join(scratch, 'class.html'));
    const sheet = await download(studio, 'Teacher’s sheet', join(scratch, 'sheet.html'));

    await studio
      .getByRole('button', { name: `Open in Review: Corner, ${MIRRORED}` })
      .first()
      .click();
    await studio
      .getByRole('region', { name: 'From the class report' })
      .getByText('turn right')
      .first()
      .waitFor({ timeout: 120_000 });
    await button(studio, 'Class report').click();
    await button(studio, 'Remove this class’s logs').waitFor();

    // The hints learn from the logs, and the lesson holds no label, in a file or in its name.
    const held = () =>
      readdirSync(lesson, { recursive: true, withFileTypes: true })
        .map(
          (entry) =>
            `${entry.name} ${entry.isFile() ? readFileSync(join(entry.parentPath, entry.name), 'utf8') : ''}`,
        )
        .join();
    await eventually(held).toContain('"learnerData"');
    expect(held()).toContain('clew-attempts/2');
    expect(held()).not.toMatch(/zebedee/i);
    await button(studio, 'Remove this class’s logs').click();
    await studio.getByText('Drop your class’s logs here').waitFor();

    const paper = await studio.context().newPage();
    const requests: string[] = [];
    paper.on('request', (request) => requests.push(request.url()));
    for (const path of [printed, sheet]) {
      await paper.goto(pathToFileURL(path).href);
      await paper.getByText('Cuts the corner').first().waitFor();
    }
    expect([requests, errors]).toEqual([[printed, sheet].map((path) => pathToFileURL(path).href), []]);
  });
});
