import type { Browser, Page } from 'playwright-core';
import { build } from 'vite';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchChromium } from '../../scripts/windows';
import type { TaskFile } from '../../shared/task/task-file';
import { createHinter } from '../../shared/hints/hinter';
import { blockTypesOf, headsOf } from '../../shared/language/blocks';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import { makeBlock } from '../../shared/language/program';
import { DEFAULT_WORLD, WORLDS, worldNamed } from '../../shared/worlds';
import { carry, drag, inToolbox, inWorkspace, pressHint, typeOver } from '../support/blocks';
import { trained } from '../support/bundles';
import { styleHinter } from '../support/hinters';
import { exampleFile } from '../support/tasks';
import { collectErrors, describeInChromium } from '../support/window';

describeInChromium('the block editor', () => {
  let browser: Browser;
  let page: Page;
  let errors: string[];

  beforeAll(async () => {
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      define: { 'process.env.NODE_ENV': '"development"' },
      build: {
        write: false,
        minify: false,
        lib: { entry: 'test/blocks/editor-page.tsx', formats: ['iife'], name: 'page' },
      },
    });
    browser = await launchChromium();
    page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
    errors = collectErrors(page);
    await page.setContent('<!doctype html><body>');
    await page.addStyleTag({ content: output[1].source });
    await page.addScriptTag({ content: output[0].code });
  });
  afterEach(() => expect(errors.splice(0)).toEqual([]));
  afterAll(() => browser.close());

  async function show(changes: Partial<TaskFile>, props = {}) {
    const file = exampleFile('hour-of-code/01', {
      maze: ['S....G'],
      facing: 'east',
      toolbox: ['move', 'turn', 'repeat', 'repeat until goal'],
      solutions: [],
      start: '',
      ...changes,
    });
    const before = await page.$('main');
    await page.evaluate(([file, props]) => window.show(file, props), [file, props]);
    await before?.waitForElementState('hidden');
    await page.locator('.clew_when_run').waitFor();
  }
  const expectProgram = (text: string) =>
    expect.poll(() => page.locator('main').getAttribute('data-program'), { timeout: 20_000 }).toBe(text);
  const hat = () => inWorkspace(page, 'when run');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key, { delay: 60 });
  };
  const greyedOut = () => page.locator('.blocklyFlyout .blocklyDisabled').count();

  const showIn = (world: string, changes: Partial<TaskFile>, props = {}) =>
    show({ format: 'clew-task/2', world, ...worldNamed(world).starter, ...changes } as TaskFile, props);
  const toolbox = () =>
    page.locator('.blocklyFlyout .blocklyBlockCanvas > .blocklyBlock').evaluateAll((blocks) =>
      blocks.map((block) =>
        [...block.querySelectorAll<SVGElement>('.blocklyText')]
          .filter((text) => text.getBoundingClientRect().width > 0)
          .map((text) => text.textContent.replace(/\s/g, ' '))
          .join('|'),
      ),
    );
  const choose = async (shown: string, choice: RegExp) => {
    await inWorkspace(page, shown).click({ force: true });
    const options = page.locator('.blocklyDropDownDiv .blocklyMenuItem');
    await options.first().waitFor();
    const offered = await options.allInnerTexts();
    await options.filter({ hasText: choice }).click();
    return offered;
  };
  const nameBox = (name: string) =>
    page.locator('.blocklySvg .clew_function > .blocklyInputField', { hasText: name });
  const expectStacksApart = async () => {
    const stacks = await page.locator('.blocklySvg :is(.clew_when_run, .clew_function)').all();
    const boxes = await Promise.all(stacks.map(async (stack) => (await stack.boundingBox())!));
    const overlaps = boxes.flatMap((a, index) =>
      boxes
        .slice(0, index)
        .filter(
          (b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height,
        ),
    );
    expect(overlaps).toEqual([]);
  };

  it('reads back every kind of block, with a count that no dropdown offers', async () => {
    const program =
      'move back; move west; turn right; repeat 12 { while path ahead { move } }; repeat ? { }; ' +
      'repeat until goal { if path left { move } else { if path right { } } }';
    await show({ toolbox: blockTypesOf(DEFAULT_WORLD) }, { program });
    await drag(page, inToolbox(page, 'move forward'), hat());
    await expectProgram(`move; ${program}`);
  });

  it('builds a program by keyboard alone', async () => {
    await show({});
    await page.getByRole('button', { name: 'Start over' }).focus();
    await press('Tab', 'Enter', 'Enter');
    await expectProgram('move');
    await press('t', 'ArrowDown', 'Enter', 'Enter');
    await expectProgram('move; turn left');
    await press('Delete');
    await expectProgram('move');
  });

  it.each([
    ['07', '7'],
    ['101', '3'],
    ['x', '3'],
    [' ', '?'],
  ])('reads the typed count “%s” as %s', async (typed, count) => {
    await show({}, { program: 'repeat 3 { move }' });
    await inWorkspace(page, '3').click({ force: true });
    await page.locator('.blocklyHtmlInput').fill(typed);
    await press('Enter');
    await drag(page, inToolbox(page, 'move forward'), hat());
    await expectProgram(`move; repeat ${count} { move }`);
  });

  it('adds a block from the toolbox at the end, when the focus was on no block', async () => {
    await show({}, { program: 'turn left; repeat until goal { turn right }' });
    await page.locator('.blocklyMainBackground').click({ position: { x: 420, y: 400 } });
    await press('t', 'Enter', 'Enter');
    await expectProgram('turn left; repeat until goal { turn right; move }');
  });

  it('says why a count is refused, also after it has gone back', async () => {
    await show({}, { program: 'repeat 3 { move }' });
    await inWorkspace(page, '3').click({ force: true });
    await page.keyboard.type('150');
    const notice = page.locator('.blocklyToast', { hasText: 'Type a whole number from 0 to 100.' });
    await notice.waitFor();
    await press('Enter');
    await expectProgram('repeat 3 { move }');
    expect(await notice.isVisible()).toBe(true);
  });

  it('offers the task’s counts, and shows a dropdown that is unset', async () => {
    await show({ counts: [4, 2] }, { program: 'repeat 7 { turn ? }' });
    expect(await choose('7', /4/)).toEqual(['7', '2', '4']);
    expect(await choose('4', /2/)).toEqual(['2', '4']);
    await expectProgram('repeat 2 { turn ? }');
    await choose('?', /right/);
    await expectProgram('repeat 2 { turn right }');
    expect(await inToolbox(page, '?').count()).toBe(1);
  });

  it('runs a count that is still being typed', async () => {
    await show({}, { program: 'repeat ? { move }' });
    await inWorkspace(page, '?').click({ force: true });
    await page.keyboard.type('15', { delay: 100 });
    await expectProgram('repeat 15 { move }');
    await page.getByRole('button', { name: 'Run' }).click();
    await page.getByText('You solved the puzzle!').waitFor();
  });

  it('holds the tighter of two limits', async () => {
    await show({ blockLimit: 3, limits: { move: 5 } }, { program: 'move; move' });
    await drag(page, inToolbox(page, 'move forward'), hat());
    await expect.poll(greyedOut).toBe(5);
    await drag(page, inToolbox(page, 'move forward'), hat());
    await show({ blockLimit: 3, limits: { turn: 1 } }, { program: 'turn left' });
    await expect.poll(greyedOut).toBe(2);
    await drag(page, inToolbox(page, 'right'), hat());
    await drag(page, inToolbox(page, 'move forward'), hat());
    await expectProgram('move; turn left');
  });

  it('does not count the preview of a drag', async () => {
    await show({ blockLimit: 3 }, { program: 'move; turn left' });
    await carry(page, inWorkspace(page, 'turn'), hat());
    await page.locator('.blocklyInsertionMarker').first().waitFor();
    expect([await page.locator('.play-usage').innerText(), await greyedOut()]).toEqual(['Blocks: 2 of 3', 0]);
    await page.mouse.up();
    await expectProgram('turn left; move');
    expect([await page.locator('.play-usage').innerText(), await greyedOut()]).toEqual(['Blocks: 2 of 3', 0]);
  });

  it('lets blocks in and out above a locked one, which stays', async () => {
    await show({ start: 'locked move' });
    await drag(page, inToolbox(page, 'move forward'), hat());
    await expectProgram('move; locked move');
    await drag(
      page,
      page.locator('.clew_when_run > .clew_move > g > .blocklyText').first(),
      inToolbox(page, 'move forward'),
    );
    await expectProgram('locked move');
    await inWorkspace(page, 'move forward').click();
    await press('Delete', 'x', 'Shift+x');
    await drag(page, inToolbox(page, 'repeat until goal'), hat());
    await expect.poll(() => page.locator('main').getAttribute('data-loose')).toBe('1');
    await expectProgram('locked move');
  });

  it('lets an undeletable block be moved, changed and set aside, but never deleted', async () => {
    await show({ start: 'move; undeletable turn left' });
    await drag(page, inWorkspace(page, 'turn'), hat());
    await expectProgram('undeletable turn left; move');
    await drag(page, inWorkspace(page, 'move forward'), hat());
    await drag(page, inWorkspace(page, 'move forward'), inToolbox(page, 'move forward'));
    await expectProgram('undeletable turn left');
    await inWorkspace(page, 'left').click({ force: true });
    await page.locator('.blocklyMenuItem', { hasText: 'right' }).click();
    await inWorkspace(page, 'turn').click();
    await press('Delete', 'Control+x');
    await expectProgram('undeletable turn right');
    await drag(page, inWorkspace(page, 'turn'), inToolbox(page, 'move forward'), { x: 0, y: 420 });
    await drag(page, inToolbox(page, 'move forward'), hat());
    await expectProgram('move; undeletable turn right');
    await drag(page, inWorkspace(page, 'turn'), hat(), { x: 150, y: 300 });
    await expectProgram('move');
    await drag(page, inToolbox(page, 'turn').first(), hat());
    await expectProgram('turn left; move');
    await drag(
      page,
      page.locator('.blocklySvg .blocklyBlockCanvas > .clew_turn .blocklyText').first(),
      hat(),
    );
    await expectProgram('undeletable turn right; turn left; move');
  });

  it('lets an unmovable block be changed and deleted, and an uneditable one be moved, copied and deleted', async () => {
    await show({ start: 'unmovable repeat 3 { }; move; uneditable turn left' });
    await drag(page, inWorkspace(page, 'repeat'), hat(), { x: 200, y: 300 });
    await inWorkspace(page, 'left').click({ force: true });
    expect(await page.locator('.blocklyMenuItem:visible').count()).toBe(0);
    await drag(page, inWorkspace(page, 'turn'), hat());
    await expectProgram('uneditable turn left; unmovable repeat 3 { }; move');
    await typeOver(page, inWorkspace(page, '3'), '4');
    await expectProgram('uneditable turn left; unmovable repeat 4 { }; move');
    await inWorkspace(page, 'repeat').click();
    await press('Delete');
    await inWorkspace(page, 'turn').click();
    await press('Control+x', 'Control+v');
    await expectProgram('move');
    await drag(page, inWorkspace(page, 'turn'), hat());
    await expectProgram('turn left; move');
  });

  it('keeps locks through undo and redo, and moves loose blocks out of the program’s way', async () => {
    await show({ start: 'undeletable move' }, { next: 'move; repeat 2 { }' });
    await drag(page, inToolbox(page, 'left'), hat(), { x: 90, y: 125 });
    await expect.poll(() => page.locator('main').getAttribute('data-loose')).toBe('1');
    await pressHint(page);
    await page.getByRole('button', { name: 'Do it for me' }).click();
    await expectProgram('undeletable move; repeat 2 { }');
    const program = (await page.locator('.clew_when_run').boundingBox())!;
    expect((await inWorkspace(page, 'turn').boundingBox())!.y).toBeGreaterThan(program.y + program.height);
    await hat().click();
    await press('Control+z');
    await expectProgram('undeletable move');
    await press('Control+Shift+z');
    await expectProgram('undeletable move; repeat 2 { }');
  });

  it('lets an author set each lock on its own', async () => {
    await show({ start: 'turn left' }, { canLock: true });
    for (const [item, prefix] of [
      ['Stop learners from changing it', 'uneditable '],
      ['Stop learners from deleting it', 'undeletable uneditable '],
      ['Stop learners from moving it', 'locked '],
      ['Let learners change it', 'undeletable unmovable '],
      ['Unlock', ''],
    ]) {
      await inWorkspace(page, 'turn').click({ button: 'right' });
      await page.getByRole('menuitem', { name: item }).click();
      await expectProgram(`${prefix}turn left`);
    }
  });

  it('lets an author lock a block and still move it', async () => {
    await show({ start: 'move; turn left' }, { canLock: true });
    await inWorkspace(page, 'turn').click({ button: 'right' });
    await page.getByRole('menuitem', { name: /^Lock/ }).click();
    await expectProgram('move; locked turn left');
    await drag(page, inWorkspace(page, 'turn'), hat());
    await expectProgram('locked turn left; move');
  });

  it.each([
    ['add', 'move; move', 'move; turn right; move', ['turn', 'right ↻'], 0],
    ['change', 'move; repeat 2 { move }', 'move; repeat 4 { move }', ['repeat', '4', 'times'], 0],
    [
      'wrap',
      'turn left; move',
      'turn left; repeat until goal { move }',
      ['move forward', 'repeat until goal'],
      0,
    ],
    ['move', 'move; repeat 2 { turn left }', 'repeat 2 { turn left; move }', [], 0],
    ['remove', 'move; repeat 2 { move; move }', 'move', [], 3],
    ['unwrap', 'turn left; repeat 2 { move }', 'turn left; move', [], 1],
  ])(
    'draws a ghost for %s that is no part of the program, then applies it and undoes it',
    async (_, program, next, words, struck) => {
      await show({}, { program, next });
      await pressHint(page, 2);
      await page.locator('.clew-highlight').first().waitFor();
      expect(await page.locator('.clew-ghost, .clew-removed, .clew-way').count()).toBe(0);
      await pressHint(page, 2);
      await page.locator('.clew-ghost, .clew-removed, .clew-way').first().waitFor();
      const drawn = await page.locator('.clew-ghost .blocklyText:visible').allTextContents();
      expect(drawn.map((text) => text.replace(/\s/g, ' ')).sort()).toEqual(words.toSorted());
      expect(await page.locator('.clew-removed').count()).toBe(struck);
      await expectProgram(program);
      await page.getByRole('button', { name: 'Do it for me' }).click();
      await expectProgram(next);
      expect(await page.locator('.clew-marks *').count()).toBe(0);
      await hat().click();
      await press('Control+z');
      await expectProgram(program);
    },
  );

  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const showHinted = (file: TaskFile, program: string, props = {}) =>
    show(file, { program, answer: styleHinter(file).hint(parseProgram(program)), ...props });
  const STAIRS = exampleFile('hour-of-code/12');
  const STAIR = 'move; turn left; move; turn right';

  it('numbers the repeats in the program and on the grid, and folds them as one undo that keeps ids', async () => {
    const program = [STAIR, STAIR, STAIR].join('; ');
    const answer = createHinter(await trained('hour-of-code/12')).hint(parseProgram(program));
    await show(STAIRS, { program, answer, hasIds: true });
    const firstId = () => page.locator('.clew_when_run .clew_move').first().getAttribute('data-id');
    const id = await firstId();
    await pressHint(page, 2);
    for (const [numbers, texts] of [
      ['.clew-repeat-number', ['1', '2', '3']],
      ['.maze-repeat-number', ['1', '1', '2', '2', '3', '3']],
    ] as const)
      await expect.poll(() => page.locator(numbers).allTextContents()).toEqual(texts);
    await pressHint(page, 1);
    await page.locator('.clew-ghost', { hasText: 'repeat' }).waitFor();
    expect(await page.locator('.clew-removed').count()).toBe(8);
    await button('Do it for me').click();
    await expectProgram(`repeat until goal { ${STAIR} }`);
    expect(await firstId()).toBe(id);
    await hat().click();
    await press('Control+z');
    await expectProgram(program);
  });

  it('plays a run to where it goes wrong, and keeps the hint open', async () => {
    await showHinted(STAIRS, 'repeat until goal { move; turn left; move; move }');
    await pressHint(page, 1);
    await button('Show me').click();
    await page.locator('.maze-hero-crashed').waitFor();
    await page.locator('.clew-running').waitFor();
    expect(await page.locator('.play-rungs [data-shown]').count()).toBe(1);
  });

  it('gives only as much help as is allowed', async () => {
    await showHinted(STAIRS, 'move', { help: { amount: 'no-edit' } });
    await pressHint(page, 4);
    expect(await page.locator('.play-speech p').count()).toBe(2);
    expect(await page.locator('.clew-ghost').or(button('Do it for me')).count()).toBe(0);
    await showHinted(STAIRS, 'move', { help: { amount: 'all', hintsLeft: 0 } });
    await button('Hint').click({ force: true });
    expect(await page.locator('.play-speech p').count()).toBe(0);
    await showHinted(STAIRS, 'move', { help: { amount: 'none' } });
    expect(await button('Hint').count()).toBe(0);
  });

  it('reads a hint aloud with a voice of the device in the task’s language, or not at all', async () => {
    const offer = (voices: object[]) =>
      page.evaluate((voices) => {
        window.spoken = [];
        window.SpeechSynthesisUtterance = function (text) {
          this.text = text;
        };
        speechSynthesis.getVoices = () => voices;
        speechSynthesis.speak = ({ text, voice }) => window.spoken.push([voice.name, text]);
        speechSynthesis.dispatchEvent(new Event('voiceschanged'));
      }, voices);
    onTestFinished(() => offer([]));
    const unfit = [
      { name: 'remote', lang: 'en-US', localService: false, default: true },
      { name: 'French', lang: 'fr-FR', localService: true, default: false },
    ];
    await offer(unfit);
    await showHinted(STAIRS, 'move');
    await pressHint(page, 1);
    expect(await button('Read aloud').count()).toBe(0);
    await offer([...unfit, { name: 'own', lang: 'en_GB', localService: true, default: false }]);
    await button('Read aloud').click();
    const text = await page.locator('.play-speech p').textContent();
    expect(await page.evaluate('spoken')).toEqual([['own', text]]);
    await button('Stop reading').click();
    await button('Read aloud').waitFor();
  });

  it('zooms out until the ghost fits, and back', async () => {
    await page.setViewportSize({ width: 780, height: 900 });
    onTestFinished(() => page.setViewportSize({ width: 1280, height: 900 }));
    const loop = (body: string) => `repeat until goal { if path ahead { ${body} } else { } }`;
    await show(
      { toolbox: blockTypesOf(DEFAULT_WORLD) },
      { program: loop(''), next: loop('while path ahead { }') },
    );
    const hatWidth = async () => Math.round((await hat().boundingBox())!.width);
    const usual = await hatWidth();
    await pressHint(page);
    await expect.poll(hatWidth).toBeLessThan(usual);
    const ghost = (await page.locator('.clew-ghost').boundingBox())!;
    expect(ghost.x + ghost.width).toBeLessThan(772);
    await page.getByRole('button', { name: 'Do it for me' }).click();
    await expect.poll(hatWidth).toBe(usual);
  });

  it('steps with the running block lit, and says how the run ended', async () => {
    await show({}, { program: 'move; turn left; move' });
    const step = page.getByRole('button', { name: 'Step' });
    await step.click();
    await page.locator('.clew-running.clew_move').waitFor();
    await step.click();
    await page.locator('.clew-running.clew_turn').waitFor();
    expect(await page.locator('.maze').getAttribute('aria-label')).toContain('row 1, column 2, facing north');
    await step.click();
    await page.getByText('“move forward” goes off the edge').waitFor();
  });

  it.each(WORLDS)('reads back every block and test of $name', async (world) => {
    const heads = blockTypesOf(world)
      .filter((type) => type !== 'repeat until goal')
      .flatMap((type) => headsOf(world, type));
    const program = printProgram(heads.map(({ type, field }) => makeBlock(type, field)));
    await showIn(world.name, { toolbox: blockTypesOf(world) }, { program });
    await drag(page, inToolbox(page, 'move forward'), hat());
    await expectProgram(`move; ${program}`);
  });

  it('offers only the choices that the toolbox names, each within its own limit', async () => {
    await showIn(
      'bee',
      {
        toolbox: [
          'move east',
          'move west',
          'while path ahead',
          'if at flower',
          'if at hive',
          'if nectar',
          'until honey = 2',
        ],
        limits: { 'move east': 1 },
      },
      { program: 'if at flower { }' },
    );
    expect(await toolbox()).toEqual([
      'move|east',
      'move|west',
      'while path ahead',
      'if|at flower',
      'if|nectar|>|0',
      'until honey = 2',
    ]);
    expect(await choose('at flower', /nectar/)).toEqual(['at flower', 'at hive', 'nectar']);
    await expectProgram('if nectar > 0 { }');
    await choose('>', /=/);
    await inWorkspace(page, '0').click({ force: true });
    await page.keyboard.type('12\n');
    await expectProgram('if nectar = 12 { }');
    await choose('nectar', /hive/);
    await expectProgram('if at hive { }');
    expect(await inWorkspace(page, '12').count()).toBe(0);
    await press('Control+z');
    await expectProgram('if nectar = 12 { }');
    await drag(page, inToolbox(page, 'move').first(), hat());
    await expectProgram('move east; if nectar = 12 { }');
    await expect.poll(greyedOut).toBe(1);
  });

  it('defines, fills, calls, renames and deletes a function, and undoes that', async () => {
    await show({ toolbox: ['move', 'function'] });
    expect(await toolbox()).toEqual(['move forward', 'function|do something']);
    await drag(page, inToolbox(page, 'function'), hat());
    await expectProgram('function do something { }');
    await expectStacksApart();
    await drag(page, inToolbox(page, 'move forward'), inWorkspace(page, 'function'), { x: 16, y: 40 });
    await drag(page, inToolbox(page, 'call'), hat());
    await expectProgram('function do something { move }; call do something');
    await nameBox('do something').click();
    await page.keyboard.type(' Big {Step\n');
    await expectProgram('function big step { move }; call big step');
    expect((await toolbox()).at(-1)).toBe('call|big step');

    await drag(page, inToolbox(page, 'function'), hat());
    await nameBox('do something').click();
    await page.keyboard.type('bigstep\n');
    await expectProgram('function big step { move }; function bigstep 2 { }; call big step');
    await expectStacksApart();
    await inWorkspace(page, 'function').first().click();
    await press('Delete');
    await expectProgram('function bigstep 2 { }; call big step');
    expect(await page.locator('.clew-no-function').count()).toBe(1);
    await press('Control+z', 'Control+z', 'Control+z', 'Control+z');
    await expectProgram('function do something { move }; call do something');
    expect(await page.locator('main').getAttribute('data-loose')).toBe('0');
  });

  it('makes and calls a function by keyboard alone, and says what each block is', async () => {
    await show({ toolbox: ['move', 'function'] });
    await page.getByRole('button', { name: 'Start over' }).focus();
    await press('Tab', 'ArrowDown', 'Enter', 'Enter');
    await expectProgram('function do something { }');
    await press('t', 'Enter', 'Enter');
    await expectProgram('function do something { move }');
    await hat().click();
    await press('t', 'ArrowDown', 'ArrowDown', 'Enter', 'Enter');
    await expectProgram('function do something { move }; call do something');
    for (const words of [/function.*do something/, /call.*do something/])
      expect(await page.locator('.blocklySvg').getByLabel(words).count()).toBeGreaterThan(0);
  });

  it('offers ready-made calls, whose functions keep their names, and lights the block that runs in one', async () => {
    await show({
      toolbox: ['move', 'call hop'],
      start: 'function hop { move; move }; function spin { turn left }',
    });
    expect(await toolbox()).toEqual(['move forward', 'call|hop']);
    await nameBox('hop').click({ force: true });
    expect(await page.locator('.blocklyHtmlInput').count()).toBe(0);
    await drag(page, inToolbox(page, 'call'), hat());
    const step = page.getByRole('button', { name: 'Step' });
    await step.click();
    await page.locator('.clew_when_run .clew-running.clew_call').waitFor();
    await step.click();
    await page.locator('.clew_function .clew-running.clew_move').waitFor();
  });

  it.each([
    ['a new function', 'move', 'function f { }; move', ['function', 'f']],
    ['a block in a function', 'function f { }; call f', 'function f { move }; call f', ['move forward']],
    [
      'a block after a call',
      'function f { move }; call f',
      'function f { move }; call f; move',
      ['move forward'],
    ],
    ['a move into a function', 'function f { }; call f; move', 'function f { move }; call f', []],
    ['a move out of a function', 'function f { move }; call f', 'function f { }; call f; move', []],
    ['a function that goes', 'function f { move }; move', 'move', []],
    [
      'extract',
      'turn left; move; move',
      'function f { move; move }; turn left; call f',
      ['call', 'f', 'function', 'f', 'move forward', 'move forward'],
    ],
    ['reuse', 'function f { move; move }; move; move', 'function f { move; move }; call f', ['call', 'f']],
    [
      'inline',
      'function f { move; move }; call f',
      'function f { move; move }; move; move',
      ['move forward', 'move forward'],
    ],
  ])('draws the ghost for %s, then applies it and undoes it', async (_, program, next, words) => {
    await show({ toolbox: ['move', 'turn', 'function'] }, { program, next });
    await pressHint(page);
    await page.locator('.clew-ghost, .clew-removed, .clew-way').first().waitFor({ state: 'attached' });
    const drawn = await page.locator('.clew-ghost .blocklyText:visible').allTextContents();
    expect(drawn.map((text) => text.replace(/\s/g, ' ')).sort()).toEqual(words.toSorted());
    await expectProgram(program);
    await page.getByRole('button', { name: 'Do it for me' }).click();
    await expectProgram(next);
    await expectStacksApart();
    await hat().click();
    await press('Control+z');
    await expectProgram(program);
    await expectStacksApart();
  });

  it('shows a task’s own words on its blocks', async () => {
    await show({
      messages: { 'block.turn': '{choice} drehen', 'choice.turn.left': 'links', 'block.start': 'los' },
    });
    expect(await inToolbox(page, 'drehen').count()).toBe(2);
    expect([await inToolbox(page, 'links').count(), await inWorkspace(page, 'los').count()]).toEqual([1, 1]);
  });
});
