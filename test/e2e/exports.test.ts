import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { strFromU8, unzipSync } from 'fflate';
import type { Browser, BrowserContextOptions, Frame, Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { exportBundles } from '../../main/export/bundles';
import { readBundle, writeBundle } from '../../main/files/bundle';
import { trainPolicy } from '../../main/training/train';
import { launchChromium } from '../../scripts/windows';
import { attemptLogSchema } from '../../shared/interop/attempt-log-schema';
import { childElements, readXml } from '../../shared/interop/xml';
import type { Bundle } from '../../shared/bundle/bundle';
import { hurry } from '../player/hurry';
import { button, drag, inToolbox, inWorkspace, pressHint } from '../support/blocks';
import { wordsIn } from '../support/languages';
import { blocksXml } from '../support/levels';
import { clew } from '../support/cli';
import { ROOT, exampleFile } from '../support/tasks';
import { collectErrors, describeInChromium } from '../support/window';

const MARKUP = '<img src=x onerror=alert(1)> &amp; </script><!-- =1+1';
const ORIGIN = 'http://localhost';

describeInChromium('an export', () => {
  let browser: Browser;
  let bundles: Bundle[];
  let folder: string;

  beforeAll(async () => {
    const tasks = [
      exampleFile('hour-of-code/01', {
        id: 'first',
        title: MARKUP,
        instructions: `Go. ${MARKUP}`,
        tips: [`Tip. ${MARKUP}`],
        messages: { 'run.stopped': `Short. ${MARKUP}` },
        start: 'locked move',
        authorsNote: 'for my eyes only',
      }),
      exampleFile('blockly-games/03', { id: 'second' }),
      exampleFile('hour-of-code/18', { id: 'third' }),
    ];
    bundles = [];
    for (const task of tasks) bundles.push(await trainPolicy({ task, seed: 1 }));
    folder = mkdtempSync(join(tmpdir(), 'clew-'));
    browser = await launchChromium();
  });
  afterAll(async () => {
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  /** The network is off. `files` answers for ORIGIN, and any other request or console error fails the test. */
  async function openOffline(options: BrowserContextOptions = {}, files?: (path: string) => object) {
    const context = await browser.newContext({ offline: true, ...options });
    await hurry(context);
    const page = await context.newPage();
    const faults = collectErrors(page);
    page.on(
      'dialog',
      (dialog) => (dialog.type() === 'confirm' || faults.push(dialog.message()), dialog.accept()),
    );
    page.on('request', (request) => {
      const isOwn =
        request.url().startsWith(files ? ORIGIN : 'file:') && (files || request.isNavigationRequest());
      if (!isOwn) faults.push(request.url());
    });
    if (files)
      await context.route(`${ORIGIN}/**`, (route) =>
        route.fulfill(files(new URL(route.request().url()).pathname)),
      );
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    return page;
  }

  async function solveByHints(scope: Page | Frame) {
    for (let hints = 0; hints < 20; hints++) {
      await pressHint(scope);
      if (await scope.getByText('Your program looks right').isVisible()) break;
      await button(scope, 'Do it for me').click();
    }
    await button(scope, 'Run').click();
    await scope.getByText('You solved the puzzle!').waitFor({ timeout: 90_000 });
  }

  async function seriousFindings(page: Page) {
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 300)}`));
  }

  describe('as a page', () => {
    async function openLesson(options?: BrowserContextOptions, lesson = bundles, page?: Page) {
      const [path] = await exportBundles(lesson, 'html', join(folder, 'lesson.html'), { title: MARKUP });
      page ??= await openOffline(options);
      await page.goto(pathToFileURL(path).href);
      await inWorkspace(page, 'when run').waitFor();
      return page;
    }

    it('is finished by following hints alone, and gives a log with nothing but programs', async () => {
      const page = await openLesson();
      for (const index of bundles.keys()) {
        if (index > 0) await button(page, 'Next puzzle').click();
        await solveByHints(page);
      }
      await page.getByText('You solved every puzzle!').waitFor();

      await button(page, 'Help').click();
      const [download] = await Promise.all([
        page.waitForEvent('download'),
        button(page, 'Save my attempts').click(),
      ]);
      const log = JSON.parse(readFileSync(await download.path(), 'utf8'));
      expect(attemptLogSchema.parse(log)).toEqual(log);
      expect(log.tasks.map(({ id, attempts }) => [id, attempts.at(-1).solved])).toEqual([
        ['first', true],
        ['second', true],
        ['third', true],
      ]);
      expect(log.tasks[0].attempts.slice(0, 2)).toMatchObject([
        { kind: 'hint', program: 'move', stage: 3 },
        { kind: 'apply', program: 'move' },
      ]);
    });

    it('reveals more at each press, then stays at the exact edit, and shows users’ text as text', async () => {
      const page = await openLesson();
      const shown = [];
      for (let press = 0; press < 5; press++) {
        await pressHint(page, 1);
        shown.push(await page.locator('.play-speech p').allTextContents());
      }
      expect(shown.map((texts) => texts.length)).toEqual([1, 2, 3, 3, 3]);
      expect(shown[4][0]).toBe(`Your blocks are right so far. Short. ${MARKUP}`);
      expect(shown[4][2]).toMatch(/^Add “move forward”/);
      expect(await page.title()).toBe(MARKUP);
      expect(await page.locator('h1, .player-brief :is(h2, p, li)').allTextContents()).toEqual([
        MARKUP,
        MARKUP,
        `Go. ${MARKUP}`,
        `Tip. ${MARKUP}`,
      ]);
      expect(await page.content()).not.toContain('for my eyes only');
    });

    it('keeps progress by task id through a new export, until it is erased', async () => {
      const page = await openLesson();
      await solveByHints(page);
      await button(page, 'Puzzle 3').click();
      await drag(page, inToolbox(page, 'move forward'), inWorkspace(page, 'when run'));
      await drag(page, inToolbox(page, 'right'), inWorkspace(page, 'when run'), { x: 200, y: 200 });
      await pressHint(page, 1);
      await page.getByText('not joined to your program').waitFor();
      await page.reload();
      await inWorkspace(page, 'right').waitFor();

      await openLesson({}, bundles.toReversed(), page);
      await button(page, 'Puzzle 3, solved').waitFor();
      await page.getByText('Blocks: 1 of 4').waitFor();
      await button(page, 'Help').click();
      await button(page, 'Erase my progress').click();
      await page.reload();
      await button(page, 'Puzzle 3').waitFor();
      await page.getByText('Blocks: 0 of 4').waitFor();
    });

    it('still plays, and says so, where storage is forbidden', async () => {
      const page = await openOffline();
      await page.addInitScript(() =>
        Object.defineProperty(window, 'localStorage', {
          get: () => {
            throw new DOMException('', 'SecurityError');
          },
        }),
      );
      await openLesson({}, bundles, page);
      await page.getByText('cannot be saved here').waitFor();
      await solveByHints(page);
    });

    it('works by touch on a phone, with nothing off the side', async () => {
      const page = await openLesson(
        { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true },
        [bundles[2]],
      );
      await page.locator('[data-shape=narrow] .clew_when_run').waitFor();
      const from = (await inToolbox(page, 'move forward').boundingBox())!;
      const to = (await inWorkspace(page, 'when run').boundingBox())!;
      const screen = await page.context().newCDPSession(page);
      const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      await touch('touchStart', { x: from.x + 5, y: from.y + 5 });
      for (const down of [0, 10, 20, 30]) await touch('touchMove', { x: to.x + 5, y: to.y + down });
      await touch('touchEnd');
      await page.getByText('Blocks: 1 of 4').waitFor();
      await button(page, 'Hint').tap();
      await page.getByText('Your program ends before').waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    });

    it.each(['light', 'dark'] as const)(
      'has no serious accessibility finding in the %s theme',
      async (colorScheme) => {
        const page = await openLesson({ colorScheme, reducedMotion: 'reduce' });
        await pressHint(page);
        expect(await seriousFindings(page)).toEqual([]);
        await button(page, 'Help').click();
        expect(await seriousFindings(page)).toEqual([]);
      },
    );
  });

  describe('as a SCORM package', () => {
    async function unpack() {
      const [path] = await exportBundles(bundles.slice(0, 2), 'scorm', join(folder, 'lesson.zip'), {
        title: `${MARKUP}\u0001`,
      });
      return Object.fromEntries(
        Object.entries(unzipSync(readFileSync(path))).map(([name, bytes]) => [name, strFromU8(bytes)]),
      );
    }

    /** Opens the lesson two frames deep in a page where scorm-again plays the LMS. */
    async function launch(page: Page, cmi = {}) {
      await page.goto(`${ORIGIN}/lms`);
      await page.addScriptTag({ path: join(ROOT, 'node_modules/scorm-again/dist/scorm12.min.js') });
      await page.evaluate((cmi) => {
        const api = (window.API = new window.Scorm12API({ logLevel: 4 }));
        api.loadFromJSON(cmi);
        api.on('LMSCommit', () => (window.committed = JSON.parse(JSON.stringify(api.cmi))));
        document.body.innerHTML = '<iframe src="/frame" width="1240" height="680"></iframe>';
      }, cmi);
      await expect.poll(() => page.frame('lesson')?.url(), { timeout: 30_000 }).toContain('index.html');
      await inWorkspace(page.frame('lesson')!, 'when run').waitFor();
      return page.frame('lesson')!;
    }

    async function leave(page: Page) {
      await page.frame('lesson')!.goto(`${ORIGIN}/lms`);
      expect(await page.evaluate(() => window.API.isTerminated())).toBe(true);
      return page.evaluate(() => window.committed);
    }

    it('has a manifest that names its page, and its title as text', async () => {
      const files = await unpack();
      const find = (...names: string[]) =>
        names.reduce((parent, name) => childElements(parent, name)[0], readXml(files['imsmanifest.xml']));
      expect([find('metadata', 'schema').text, find('metadata', 'schemaversion').text]).toEqual([
        'ADL SCORM',
        '1.2',
      ]);
      expect(find('organizations', 'organization', 'item', 'title').text).toBe(MARKUP);
      const { href, 'adlcp:scormtype': kind } = find('resources', 'resource').attributes;
      expect([kind, href in files]).toEqual(['sco', true]);
    });

    it('comes out of the built command line the same', async () => {
      const [bundle, built, direct] = ['first.clewbundle', 'built.zip', 'direct.zip'].map((name) =>
        join(folder, name),
      );
      await writeBundle(bundle, bundles[0]);
      expect(clew('export', bundle, '--as', 'scorm', '-o', built).status).toBe(0);
      await exportBundles([readBundle(bundle)], 'scorm', direct);
      expect(readFileSync(built).equals(readFileSync(direct))).toBe(true);
    });

    it('reports its score, resumes, and reports completion', async () => {
      const files = await unpack();
      const bodies = {
        '/index.html': files['index.html'],
        '/frame': '<iframe name="lesson" src="/index.html" width="1200" height="640"></iframe>',
      };
      const page = await openOffline({}, (path) => ({
        contentType: 'text/html',
        body: bodies[path] ?? '<link rel="icon" href="data:,">',
      }));

      let lesson = await launch(page);
      await solveByHints(lesson);
      await button(lesson, 'Next puzzle').click();
      await pressHint(lesson);
      await button(lesson, 'Do it for me').click();
      await inWorkspace(lesson, 'repeat until goal').waitFor();
      const { suspend_data, core } = await leave(page);
      expect(core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend', score: { raw: '50' } });
      expect(await page.evaluate(() => localStorage.length)).toBe(0);

      const { lesson_status, lesson_location, score } = core;
      lesson = await launch(page, {
        suspend_data,
        core: { entry: 'resume', lesson_status, lesson_location, score },
      });
      await button(lesson, 'Puzzle 1, solved').waitFor();
      await inWorkspace(lesson, 'repeat until goal').waitFor();
      await solveByHints(lesson);
      expect((await leave(page)).core).toMatchObject({ lesson_status: 'completed', score: { raw: '100' } });
    });
  });

  describe('as a module, with the plugin in a foreign page', () => {
    async function openForeign(bundle = bundles[2]) {
      const [module] = await exportBundles([bundle], 'esm', join(folder, 'hints.mjs'));
      const page = await openOffline({}, (path) =>
        path.endsWith('hints.mjs')
          ? { path: module, contentType: 'text/javascript' }
          : { path: join(ROOT, path) },
      );
      await page.goto(`${ORIGIN}/examples/plugin-page/index.html`);
      await page.locator('.clew-hints > button').waitFor();
      return page;
    }
    const saved = (page: Page) =>
      page.evaluate(() =>
        JSON.stringify(window.Blockly.serialization.workspaces.save(window.Blockly.getMainWorkspace())),
      );
    const load = (page: Page, xml: string) =>
      page.evaluate((text) => {
        const { Xml, utils, getMainWorkspace } = window.Blockly;
        Xml.clearWorkspaceAndLoadFromXml(utils.xml.textToDom(text), getMainWorkspace());
      }, `<xml>${xml}</xml>`);
    const loop = (otherwise: string) =>
      '<block type="maze_forever" x="30" y="30"><statement name="DO"><block type="maze_ifElse">' +
      `<statement name="DO"><block type="maze_moveForward"/></statement>${otherwise}</block></statement></block>`;

    it('climbs the ladder to a ghost that leaves the workspace as it was, and closes when the learner acts', async () => {
      const page = await openForeign();
      await load(page, `<block type="when_run" x="20" y="20"><next>${loop('')}</next></block>`);
      const before = await saved(page);
      await button(page, 'Hint').press('Enter');
      await page.getByText('There is nothing in the “else” part').waitFor();
      await page.locator('.clew-highlight').waitFor();
      await pressHint(page, 3);
      await page.getByText('Add “turn left” in the “else” part').waitFor();
      expect(await page.locator('.clew-ghost').textContent()).toMatch(/turn\s*left/);
      expect(await page.locator('#maze .marked').count()).toBe(1);
      expect(await saved(page)).toBe(before);
      expect(await seriousFindings(page)).toEqual([]);

      await drag(page, inToolbox(page, 'turn'), inWorkspace(page, 'else'), { x: 42, y: 0 });
      await page.locator('.clew-ghost').waitFor({ state: 'detached' });
      await pressHint(page, 1);
      await page.getByText('Your program looks right').waitFor();
    });

    it('makes a whole step as one undo, and tells an ignored hint another way', async () => {
      const page = await openForeign();
      await load(page, blocksXml('repeat until goal { if path ahead { turn left } else { move } }'));
      const before = await saved(page);
      await pressHint(page);
      await button(page, 'Do it for me').click();
      await pressHint(page, 1);
      await page.getByText('Your program looks right').waitFor();
      await expect
        .poll(() => page.evaluate('Blockly.getMainWorkspace().getUndoStack().length'))
        .toBeGreaterThan(0);
      await page.evaluate('Blockly.getMainWorkspace().undo(false)');
      await expect.poll(() => saved(page)).toBe(before);
      await pressHint(page, 1);
      await page.getByText('Try it another way').waitFor();
    });

    it('moves no block to draw a ghost that has bodies', async () => {
      const page = await openForeign();
      await load(
        page,
        '<block type="when_run" x="20" y="20"><next><block type="maze_forever"><statement name="DO">' +
          '<block type="maze_ifElse"><field name="DIR">isPathLeft</field><statement name="ELSE">' +
          '<block type="maze_turn"/></statement></block></statement></block></next></block>',
      );
      const before = await saved(page);
      await pressHint(page);
      await page.locator('.clew-ghost').first().waitFor();
      expect(await saved(page)).toBe(before);
    });

    it('shows how to make and use a function in Blockly’s own blocks, in another world', async () => {
      const row = 'move; dig; move; dig';
      const task = {
        format: 'clew-task/2' as const,
        world: 'farmer',
        maze: ['S..', '##.', '##.'],
        facing: 'east' as const,
        items: [
          [1, 2],
          [1, 3],
          [2, 3],
          [3, 3],
        ].map(([row, column]) => ({ row, column, kind: 'pile' })),
        toolbox: ['move', 'turn', 'dig', 'function'],
        requires: ['function' as const],
        solutions: [`function row { ${row} }; call row; turn right; call row`],
      };
      const page = await openForeign(await trainPolicy({ task, seed: 1 }));
      await page.addScriptTag({ path: join(ROOT, 'node_modules/blockly/blocks_compressed.js') });
      await page.evaluate(() =>
        window.Blockly.defineBlocksWithJsonArray([
          {
            type: 'maze_dig',
            message0: 'remove 1',
            previousStatement: null,
            nextStatement: null,
            colour: 290,
          },
        ]),
      );
      const ghosts = [];
      for (const program of [
        `${row}; turn right; ${row}`,
        `function mine { ${row} }; call mine; turn right; ${row}`,
        '',
      ]) {
        await load(
          page,
          blocksXml(program)
            .replace('"procedures_defnoreturn"', '$& x="260" y="20"')
            .replace('"when_run"', '$& x="20" y="20"'),
        );
        const before = await saved(page);
        await pressHint(page);
        await page.locator('.clew-ghost').first().waitFor();
        ghosts.push((await page.locator('.clew-ghost').allTextContents()).join(' | '));
        expect(await saved(page)).toBe(before);
        if (program === '') continue;
        await button(page, 'Do it for me').click();
        await pressHint(page, 1);
        await page.getByText('Your program looks right').waitFor();
      }
      expect(ghosts).toEqual([
        expect.stringMatching(/^row \| .*remove.*row/),
        'mine',
        expect.stringMatching(/to\s*row|move/),
      ]);
    });

    /** Puts a workspace that runs in this direction, with a plugin of its own, in place of the page's. */
    async function openOwnHost(dir: string, changes: object) {
      const page = await openForeign({ ...bundles[2], task: { ...bundles[2].task, ...changes } });
      await page.evaluate(`(async () => {
        const { plugin } = await import('./page.js');
        plugin.dispose();
        const toolbox = Blockly.getMainWorkspace().options.languageTree;
        Blockly.getMainWorkspace().dispose();
        document.dir = '${dir}';
        const media = '../../node_modules/blockly/media/';
        const workspace = Blockly.inject('blocks', { rtl: document.dir === 'rtl', media, sounds: false, toolbox });
        window.played = [];
        window.plugin = new ClewPlugin.ClewHints(workspace, {
          hints: await import('../../out/plugin-page/hints.mjs'),
          canApply: true,
          onShowMe: ({ moment }) => played.push(moment),
        });
        window.plugin.init();
      })()`);
      return page;
    }
    const hanging = (program: string) => blocksXml(program).replace('"when_run"', '$& x="20" y="20"');

    it('shows the run, and draws and makes a step, on a right-to-left host', async () => {
      const page = await openOwnHost('rtl', { language: 'ar' });
      const press = (key) => button(page, wordsIn('ar')(key)).click();
      await load(page, hanging('repeat until goal { if path ahead { turn left } else { move } }'));
      await press('player.hint');
      await press('player.showMe');
      expect(await page.evaluate('played')).toEqual([expect.any(Number)]);

      await load(page, hanging('repeat until goal { if path ahead { move } else { turn right } }'));
      for (let stage = 0; stage < 3; stage++) await press('player.hint');
      const [ghost, changed, hint, toolbox] = await Promise.all(
        ['.clew-ghost', '.blocklySvg .maze_turn.blocklyBlock', '.clew-hints', '.blocklyFlyout:visible'].map(
          (selector) => page.locator(selector).boundingBox(),
        ),
      );
      expect(ghost.x + ghost.width).toBeLessThan(changed.x);
      expect(Math.abs(ghost.y - changed.y)).toBeLessThan(changed.height / 2);
      expect(hint.x + hint.width).toBeLessThan(toolbox.x);
      await press('player.apply');
      await press('player.hint');
      await page.getByText(wordsIn('ar')('player.ready')).waitFor();
    });

    it('gives no more help than the task allows', async () => {
      const inexact = await openOwnHost('ltr', { hintsAllowed: 'no exact edit' });
      await pressHint(inexact);
      expect(await inexact.locator('.clew-ghost, .clew-offers button').count()).toBe(0);

      const page = await openOwnHost('ltr', { hintsAllowed: 1 });
      await load(page, hanging('move'));
      await pressHint(page, 1);
      const first = await page.locator('.clew-hints p').textContent();
      await page.evaluate('plugin.close()');
      await pressHint(page, 1);
      expect([
        await page.locator('.clew-hints p').textContent(),
        await page.evaluate('plugin.hintsUsed'),
      ]).toEqual([first, 1]);
      await load(page, hanging('move; move'));
      await pressHint(page, 1);
      await page.getByText('Hints left: 0').waitFor();
    });

    it('works with no “when run”, and leaves nothing behind when disposed', async () => {
      const page = await openForeign();
      for (const xml of [
        '',
        loop(
          '<statement name="ELSE"><block type="maze_turn"><field name="DIR">turnRight</field></block></statement>',
        ),
      ]) {
        await load(page, xml);
        await pressHint(page);
        await page.locator('.clew-ghost').waitFor();
      }
      await page.getByText('Change “turn right” to “turn left”.').waitFor();
      await page.evaluate('import("./page.js").then(({ plugin }) => plugin.dispose())');
      expect(await page.locator('[class*="clew"], .injectionDiv > style, .marked').count()).toBe(0);
    });
  });
});
