import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, Frame, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { renderPage } from '../../main/export/page';
import { launchChromium } from '../../scripts/windows';
import { predictionOf } from '../../shared/generate/exercises/prediction';
import { attemptLogSchema } from '../../shared/interop/attempt-log-schema';
import { toTask } from '../../shared/task/read-task';
import type { TaskFile } from '../../shared/task/task-file';
import { button, pressHint } from '../support/blocks';
import { unpractised } from '../support/bundles';
import { MIRRORED_CORNER, releasedLesson } from '../support/progress';
import { ROOT } from '../support/tasks';
import { collectErrors, describeInChromium } from '../support/window';
import { hurry } from './hurry';

const ORIGIN = 'http://localhost';

const corner: TaskFile = { ...releasedLesson()[0], start: 'move; move; turn right; move' };
const twin: TaskFile = { ...corner, ...MIRRORED_CORNER, id: undefined, start: MIRRORED_CORNER.solutions![0] };
const question: TaskFile = { ...corner, id: 'question', exercise: 'predict', start: 'move; move; turn left' };
const rationed: TaskFile = { ...corner, id: 'rationed', start: undefined, hintsAllowed: 1 };
const { answers } = predictionOf(toTask(question))!;
const [right, wrong] = [true, false].map((isRight) => answers.findIndex((end) => end.isRight === isRight));

describeInChromium('a page in a class', () => {
  const pages: Record<string, string> = {};
  let browser: Browser;

  beforeAll(async () => {
    const first = await unpractised({ ...corner, scoring: { doneFor: 30 } });
    const others = [await unpractised(question), await unpractised(rationed)];
    const lesson = [{ ...first, twins: [await unpractised(twin)] }, ...others];
    pages['/page'] = await renderPage(lesson, 'Lesson');
    pages['/scorm'] = await renderPage(lesson, 'Lesson', true);
    pages['/labelled'] = await renderPage(
      lesson.map((bundle) => ({ ...bundle, task: { ...bundle.task, askForLabel: true } })),
      'Lesson',
    );
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  async function open(path: string) {
    const context = await browser.newContext({ offline: true, reducedMotion: 'reduce' });
    await hurry(context);
    const page = await context.newPage();
    const errors = collectErrors(page);
    await context.route('**', (route) => {
      const request = route.request();
      if (!request.isNavigationRequest()) errors.push(`Asked for ${request.url()}`);
      const body = pages[new URL(request.url()).pathname] ?? '<link rel="icon" href="data:,">';
      return route.fulfill({ contentType: 'text/html', body });
    });
    onTestFinished(async () => {
      await context.close();
      expect(errors).toEqual([]);
    });
    await page.goto(ORIGIN + path);
    return page;
  }

  async function saveLog(page: Page, label?: string) {
    await button(page, 'Help').click();
    if (label) await page.getByRole('dialog').getByRole('textbox').fill(label);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Save my attempts').click(),
    ]);
    await button(page, 'Close').click();
    return attemptLogSchema.parse(JSON.parse(readFileSync(await download.path(), 'utf8')));
  }

  async function needHelpThenPractise(scope: Page | Frame) {
    await pressHint(scope);
    await button(scope, 'Do it for me').click();
    await button(scope, 'Run').click();
    await button(scope, 'Try one like it').click();
    await scope.getByRole('heading', { name: 'Practice: The corner' }).waitFor();
    await button(scope, 'Run').click();
    await scope.getByText('all by yourself').waitFor();
    expect(await button(scope, 'Try one like it').count()).toBe(0);
    await button(scope, 'Next puzzle').click();
  }

  it('logs help, practice, a wrong first answer and giving up, and gives no hints back', async () => {
    const page = await open('/page');
    await needHelpThenPractise(page);

    await button(page, 'Run').press('Enter');
    await page.getByText('Choose an answer first.').waitFor();
    await page.keyboard.press('Space');
    for (let step = 0; step < wrong; step++) await page.keyboard.press('ArrowDown');
    const { x, y } = answers[wrong];
    await page.getByRole('radio', { name: `row ${y + 1}, column ${x + 1}`, checked: true }).waitFor();
    await button(page, 'Step').press('Enter');
    await page.reload();
    await page.locator('.prediction-mark').nth(right).click();
    await button(page, 'Run').click();
    await page.getByText('Yes! The program ends at').waitFor();
    await button(page, 'Next puzzle').click();

    await pressHint(page, 2);
    await page.reload();
    await pressHint(page, 3);
    await button(page, 'Do it for me').click();
    await page.reload();
    expect(await page.locator('.play-hint').isDisabled()).toBe(true);
    await button(page, 'Puzzle 1, solved').click();

    const log = await saveLog(page);
    expect(log.tasks.map(({ result, attempts }) => result ?? attempts.at(-1).kind)).toEqual([
      'done-for',
      'missed',
      'leave',
    ]);
    const [program, to] = [corner.start, corner.solutions![0]];
    expect(log.tasks[0]).toMatchObject({
      attempts: [
        { kind: 'hint', program, stage: 3, reason: 'left-right', to },
        { kind: 'apply', program, to },
        { kind: 'run', program: to, solved: true },
      ],
      practice: [{ result: 'unaided' }],
    });
    expect(log.tasks[1].attempts).toMatchObject([{ correct: false }, { correct: true }]);
  });

  it('keeps two pupils’ work apart, and a label only where the author asks for one', async () => {
    const page = await open('/labelled');
    await pressHint(page, 1);
    const first = await saveLog(page, ' <b>=1+1 ');
    await button(page, 'Who is playing?').click();
    await button(page, 'Start afresh as a new player').click();
    const second = await saveLog(page);
    expect([first.label, second.label, second.tasks[0].attempts]).toEqual(['<b>=1+1', undefined, []]);
    expect(second.id).not.toBe(first.id);

    await page.goto(`${ORIGIN}/page`);
    await button(page, /^Player 1/).click();
    expect(await saveLog(page)).toEqual({ ...first, label: undefined, saves: 2 });
  });

  it('tells an LMS how each task was solved', async () => {
    const page = await open('/lms');
    await page.addScriptTag({ path: join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js') });
    await page.evaluate(() => {
      window.API = new window.Scorm12API({ logLevel: 4 });
      document.body.innerHTML = '<iframe name="lesson" src="/scorm" width="1200" height="640"></iframe>';
    });
    await page.frameLocator('iframe').getByText('Blocks: 4').waitFor();
    const lesson = page.frame('lesson')!;
    await needHelpThenPractise(lesson);
    await lesson.getByRole('radio').nth(right).check();
    await button(lesson, 'Step').click();

    const { cmi } = await page.evaluate(() => window.API.renderCMIToJSONObject());
    expect([cmi.core.lesson_status, cmi.core.score.raw]).toEqual(['incomplete', '43']);
    expect(
      Object.values(cmi.objectives).map(({ id, status, score }) => [id.slice(0, -7), status, score.raw]),
    ).toEqual([
      ['1-The-corner', 'completed', '30'],
      ['2-The-corner', 'passed', '100'],
      ['3-The-corner', 'not attempted', '0'],
      ['1-The-corner-practice', 'passed', '100'],
    ]);
    const responses = Object.values(cmi.interactions).map((each) => each.student_response);
    expect(responses).toEqual(['done-for', 'unaided', 'unaided']);
  });
});
