import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { taskHash } from '../../shared/bundle/task-hash';
import { parseProgram } from '../../shared/language/parse';
import { withLessonSettings } from '../../shared/lesson/inherit';
import type { Manifest } from '../../shared/lesson/manifest';
import { messagesToWord } from '../../shared/lesson/translatable';
import { messagesOfFile } from '../../shared/task/messages';
import { toTask } from '../../shared/task/read-task';
import { validateTaskFile } from '../../shared/task/task-file';
import { wordsToCarry } from '../../shared/wording/carry';
import { CATALOGUE, say } from '../../shared/wording/catalogue';
import { entriesFor, findMessageProblem } from '../../shared/wording/descriptions';
import { toPlainDigits } from '../../shared/wording/digits';
import { describeEdit } from '../../shared/wording/edit-words';
import { editorTranslationOf } from '../../shared/wording/editor';
import { localeOf } from '../../shared/wording/language';
import { placeholdersOf } from '../../shared/wording/placeholders';
import { translationOf } from '../../shared/wording/supply';
import { DEFAULT_WORLD, WORLDS } from '../../shared/worlds';
import { styleHinter } from '../support/hinters';
import { LANGUAGES, wordsIn } from '../support/languages';
import { exampleFile } from '../support/tasks';

const TRANSLATED = entriesFor([DEFAULT_WORLD, ...WORLDS.filter(({ translations }) => translations)]).filter(
  ({ key }) => key !== 'player.language',
);
/** Names of keys, and words that French shares with English. */
const ALIKE = /^(editor\.(\w+_KEY|BLOCK_LABEL_STATEMENT)|(test|item)\.nectar|player\.letters)$/;
const wordsOutsideBraces = (text: string) => text.replace(/\{[^]*\}|%\d/g, '').match(/[a-z]{2,}/gi) ?? [];

const corner = (changes = {}) => ({
  format: 'clew-task/1' as const,
  maze: ['#####', '###G#', '#S..#', '#####'],
  facing: 'east' as const,
  toolbox: ['move', 'turn'],
  solutions: ['move; move; turn left; move'],
  ...changes,
});
const hintOf = (file, program: string) => styleHinter(file).hint(parseProgram(program));
const lesson = (changes): Manifest => ({ format: 'clew-lesson/1', title: 'Mazes', order: [], ...changes });

describe.each(LANGUAGES)('the language %s', (language) => {
  const translation = { ...translationOf(language), ...editorTranslationOf(language) };

  it('has every message, with its placeholders, and none left in English', () => {
    expect(Object.keys(translation).sort()).toEqual(TRANSLATED.map(({ key }) => key).sort());
    for (const { key, text, placeholders } of TRANSLATED) {
      expect(findMessageProblem(key, translation[key]), key).toBeUndefined();
      expect(placeholdersOf(key, translation[key]).sort(), key).toEqual(placeholders.toSorted());
      if (!ALIKE.test(key) && wordsOutsideBraces(text).length > 0)
        expect(translation[key], key).not.toBe(text);
    }
  });

  it('gives different blocks different words', () => {
    for (const world of WORLDS) {
      const keys = entriesFor([world]).map(({ key }) => key);
      const tests = keys.filter((key) => key.startsWith('test.')).map((key) => wordsIn(language)(key));
      const actions = world.actions.map(({ name }) => wordsIn(language)(`block.${name}`));
      expect([new Set(tests).size, new Set(actions).size]).toEqual([tests.length, actions.length]);
    }
  });
});

describe('a hint', () => {
  it.each([
    ['es', 'Añade «girar a la izquierda» después del segundo bloque «avanzar».'],
    ['es-MX', 'Añade «girar a la izquierda» después del segundo bloque «avanzar».'],
    ['fr', 'Ajoute « tourner à gauche » après le deuxième bloc « avancer ».'],
    ['pt_BR', 'Adicione “virar à esquerda” depois do segundo bloco “avançar”.'],
    ['ar', 'أضف «استدر يسارًا» بعد كتلة «تقدّم» الثانية.'],
    ['zh-CN', '在第二个“前进”后面添加“向左转”。'],
    ['hi', 'दूसरे “आगे बढ़ो” के बाद “बाएँ मुड़ो” जोड़ो।'],
    ['sw', 'Add “turn left” after the second “move forward”.'],
  ])('reads well in %s', (language, message) => {
    const program = parseProgram('move; move');
    const edit = { kind: 'add', at: [2], head: { type: 'turn', field: 'left' } } as const;
    expect(describeEdit(toTask(corner({ language })), program, edit).replaceAll('\u00a0', ' ')).toBe(message);
  });

  it('has each of Arabic’s plural forms, with the digits that the blocks have', () => {
    const said = [1, 2, 3, 11].map(
      (used) => wordsIn('ar-EG')('run.overTotal', { used, limit: 1 }).split('،')[0],
    );
    expect(said).toEqual(['لديك كتلة واحدة', 'لديك كتلتان', 'لديك 3 كتل', 'لديك 11 كتلة']);
  });

  it('merges words only where a phrase joins its sentence', () => {
    expect(wordsIn('es')('place.after', { block: 'el primer «casa de el gato»' })).toBe(
      'después del primer «casa de el gato»',
    );
  });

  it.each([{ 'player.language': 'ru' }, {}])(
    'gets no newer English in a task that was translated by hand, with %j',
    (named) => {
      const released = Object.keys(CATALOGUE).filter((key) =>
        /^(run\.(wall|stopped)|look\.(add|remove|choice)|edit\.|place\.|name\.(nth|last|ordinals|numbered)|block\.|choice\.)/.test(
          key,
        ),
      );
      const ownWords = (key: string) => ['ж', ...placeholdersOf(key, CATALOGUE[key])].join(' ');
      const messages = {
        ...Object.fromEntries(released.map((key) => [key, ownWords(key)])),
        ...named,
      };
      for (const program of [
        'move; move; move',
        'move',
        'move; turn left; turn right; turn left; turn right',
      ])
        for (const { text } of hintOf(corner({ messages }), program).stages)
          expect(text).not.toMatch(/[a-z]/i);
    },
  );
});

describe('an author’s message', () => {
  const said = (text: string, language = 'en') =>
    say({ 'player.language': language, 'edit.add': text }, 'edit.add', { name: '{place}', place: 'here' });

  it.each([
    ["Don't add l'{name} ''{place}''", "Don't add l'{place} ''here''"],
    ['<b>#</b> repeat { } {} :-} {name}', '<b>#</b> repeat { } {} :-} {place}'],
    ['{ name } { move; turn }', '{place} { move; turn }'],
  ])('stays text: %s', (text, expected) => expect(said(text)).toBe(expected));

  it('can have plurals, in which an apostrophe is still an apostrophe', () => {
    const messages = { 'step.cut': "<i>Jusqu'{count, plural, one {à #} other {aux #}}" };
    expect([1, 2].map((count) => say(messages, 'step.cut', { count }))).toEqual([
      "<i>Jusqu'à 1",
      "<i>Jusqu'aux 2",
    ]);
  });

  it('can have exact numbers, an offset, ordinals and choices', () => {
    const sayAll = (text: string) =>
      [1, 2, 3].map((count) => say({ 'step.cut': text }, 'step.cut', { count })).join();
    expect(sayAll('{count, plural, offset:1 =1 {it} one {it and # more} other {# of {count}}}')).toBe(
      'it,it and 1 more,2 of 3',
    );
    expect(sayAll('{count, selectordinal, one {#st} two {#nd} other {#th}}')).toBe('1st,2nd,3th');
    expect(sayAll('{count, select, 2 {both} other {{count, number}}}')).toBe('1,both,3');
  });

  it.each([
    ['Añade {nombre} {place}.', '{nombre} means nothing'],
    ['Añade {名字}.', '{名字} means nothing'],
    ['Añade {Name}.', '{Name} means nothing'],
    ['Añade {name {place}.', '{name} is broken'],
    ['Añade name} {place}.', '{name} is broken'],
    ['Añade ｛name｝.', '{name} is broken'],
    ['{name, plural, one {uno}}', 'has no “other” form'],
    ['{name, plural, one {uno} other {#}', 'not well formed'],
    ['{name, plural, one {uno} other {#}}', 'is not a number'],
    ['{cuenta, plurar, one {# uno} other {#}}', 'not well formed'],
  ])('is named and never shown if it is broken: %s', (text, problem) => {
    expect(findMessageProblem('edit.add', text)).toContain(problem);
    expect(said(text, 'es')).toBe('Añade {place} here.');
  });

  it('never makes saying it fail, whatever it is', () => {
    const parts = [
      '{',
      '}',
      'count',
      ',',
      ' ',
      'plural',
      'select',
      'number',
      'other',
      'one',
      '#',
      "'",
      '{count, plural, other {',
      '}}',
    ];
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...parts), { maxLength: 12 }), fc.string(), (pieces, language) => {
        const messages = { 'step.cut': pieces.join(''), 'player.language': language };
        expect(say(messages, 'step.cut', { count: 2 })).not.toMatch(/\{\s*count\b|NaN|undefined/);
        wordsToCarry([corner({ messages })], false);
      }),
      { numRuns: 500 },
    );
  });
});

describe('a lesson’s language', () => {
  const spanish = lesson({
    language: 'es',
    translations: {
      es: {
        messages: { 'block.move': 'caminar', 'player.run': 'Ya' },
        texts: { 'The corner': 'La esquina' },
      },
    },
  });
  const wordsOf = (file) =>
    ['block.move', 'player.run'].map((key) => say(messagesOfFile(withLessonSettings(file, spanish)), key));

  it('lies under each task’s own, and so do its corrections', () => {
    expect(wordsOf(corner())).toEqual(['caminar', 'Ya']);
    expect(wordsOf(corner({ language: 'es-AR', messages: { 'player.run': 'Dale' } }))).toEqual([
      'caminar',
      'Dale',
    ]);
    expect(wordsOf(corner({ language: 'fr' }))).toEqual(['avancer', 'Lancer']);
    expect(wordsOf(corner({ messages: { 'player.language': 'de', 'player.run': 'Los' } }))).toEqual([
      'move forward',
      'Los',
    ]);
  });

  it('translates the author’s texts and Clew’s own titles, and leaves a policy fresh', () => {
    const titleOf = (title: string) => withLessonSettings(corner({ title }), spanish).title;
    expect(['The corner', 'Predict: The corner', 'Step by step 2', 'constructor'].map(titleOf)).toEqual([
      'La esquina',
      'Predice: La esquina',
      'Paso a paso 2',
      'constructor',
    ]);
    expect(taskHash(withLessonSettings(corner({ title: 'The corner' }), spanish))).toBe(taskHash(corner()));
  });

  it('must be a language’s code', () => {
    expect(() => validateTaskFile(corner({ format: 'clew-task/2', language: 'Spanish' }))).toThrow(
      'such as “es”',
    );
    expect(['AR', 'ur', 'he-IL', 'hi', '"><'].map((tag) => localeOf({ 'player.language': tag }).dir)).toEqual(
      ['rtl', 'rtl', 'rtl', 'ltr', 'ltr'],
    );
  });

  it('is all that an export carries and the studio lists, for its own worlds', () => {
    const bee = exampleFile('meadow/breakfast', { language: 'fr' });
    const { translations } = wordsToCarry([corner({ language: 'es' }), bee], false);
    expect(Object.keys(translations)).toEqual(['es', 'fr']);
    for (const keys of [Object.keys(translations.fr), messagesToWord([bee], 'fr').map(({ key }) => key)]) {
      expect(keys).toEqual(
        expect.arrayContaining(['block.get nectar', 'run.noHive', 'choice.compass.north']),
      );
      expect(keys.filter((key) => /dig|marker|corn/.test(key))).toEqual([]);
    }
  });
});

it('reads a count in any script’s digits', () => {
  for (const numberingSystem of Intl.supportedValuesOf('numberingSystem')) {
    const { format } = new Intl.NumberFormat('en', { numberingSystem, useGrouping: false });
    expect(toPlainDigits(format(1234567890)), numberingSystem).toBe('1234567890');
  }
  expect(['两', '十', '十二', '二十', '二十五', '一百'].map(toPlainDigits)).toEqual([
    '2',
    '10',
    '12',
    '20',
    '25',
    '100',
  ]);
});
