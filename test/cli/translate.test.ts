import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { printPo, takePo, type LessonTexts } from '../../main/translation/po';
import { withWords } from '../../shared/lesson/translation';
import { clew, scratchFolder } from '../support/cli';

const task = {
  format: 'clew-task/1' as const,
  title: 'The "hall"',
  instructions: 'Walk on.\nThen stop.',
  tips: ['Count the {squares}.'],
  maze: ['#####', '#S.G#', '#####'],
  facing: 'east' as const,
  toolbox: ['move'],
  solutions: ['move; move'],
  messages: { 'run.wall': 'Ouch, {block}!' },
};
const lesson: LessonTexts = {
  manifest: { format: 'clew-lesson/1', title: 'Mazes', order: [] },
  files: [task],
};

/** Fills in the entry whose source begins so. */
function translate(text: string, source: string, words: string) {
  const start = text.indexOf('\nmsgstr', text.indexOf(source));
  return `${text.slice(0, start)}\nmsgstr ${JSON.stringify(words)}${text.slice(text.indexOf('\n\n', start))}`;
}
const translateAll = (text: string, entries: Record<string, string>) =>
  Object.entries(entries).reduce((all, [source, words]) => translate(all, source, words), text);

describe('a translator’s file', () => {
  const sent = printPo(lesson, 'es');
  const back = translateAll(sent, {
    'msgid "The \\"hall': 'El "pasillo"',
    'Walk on.': 'Camina.\nLuego para.',
    'Count the {squares}': 'Cuenta las {casillas}.',
    'msgctxt "block.move"': 'caminar',
  });
  const change = {
    messages: { 'block.move': 'caminar' },
    texts: {
      [task.title]: 'El "pasillo"',
      [task.instructions]: 'Camina.\nLuego para.',
      [task.tips[0]]: 'Cuenta las {casillas}.',
    },
  };

  it('brings back only what was changed, however it was saved', () => {
    expect(takePo(lesson, sent)).toMatchObject({ count: 0, problems: [] });
    for (const text of [back, `\uFEFF${back}`, back.replaceAll('\n', '\r\n'), back.replaceAll('\n', '\r')])
      expect(takePo(lesson, text)).toEqual({ language: 'es', change, count: 4, problems: [] });
  });

  it('does not undo a correction that was made while it was away', () => {
    const translations = withWords({}, 'es', { messages: { 'player.run': 'Ya' } });
    expect(takePo({ ...lesson, manifest: { ...lesson.manifest, translations } }, sent).count).toBe(0);
  });

  it('names and leaves out what is broken, unfinished or out of date', () => {
    const faulty = translateAll(back, {
      'msgctxt "edit.add"': 'Añade {nombre} {place}.',
      'msgctxt "edit.remove"': 'Quita el bloque.',
      'msgid "Ouch': '¡Ay, {bloque}!',
      'msgctxt "editor.DELETE_X_BLOCKS"': 'Quitar bloques',
    }).replace('msgctxt "block.move"', '#, fuzzy\n$&');
    const { count, problems } = takePo({ ...lesson, files: [{ ...task, title: 'Renamed' }] }, faulty);
    expect(count).toBe(2);
    for (const named of ['{nombre}', 'lacks {block}', '{bloque}', 'needs %1', 'fuzzy', 'no such text'])
      expect(
        problems.filter((problem) => problem.includes(named)),
        named,
      ).toHaveLength(1);
  });

  it.each([
    ['', 'not a PO file'],
    ['{"a": 1}', 'not a well-formed PO file'],
    [translate(sent, 'msgid "Mazes', 'x').replace('"x"', '"a "b" c"'), 'at line'],
    [sent.replace('Language: es', 'Language: '), 'does not name its language'],
  ])('is refused if it cannot be read (%#)', (text, message) => {
    expect(() => takePo(lesson, text)).toThrow(message);
  });
});

it('takes a lesson through a translator, and into hints and exports with no new training', async () => {
  const folder = scratchFolder();
  const [file, bundle, texts, program, module] = ['a.clew.json', 'a.bundle', 'es.po', 'p.txt', 'm.mjs'].map(
    (name) => join(folder, name),
  );
  writeFileSync(file, JSON.stringify({ ...task, language: null }));
  writeFileSync(program, 'move');
  expect(clew('translate', folder, '--language', 'ES', '--use', '-o', texts).status).toBe(0);
  expect(clew('train', file, '-o', bundle, '--no-reinforce').status).toBe(0);
  expect(clew('hint', bundle, program).stdout).toContain('Añade «avanzar» después de «avanzar».');

  const changes = {
    'msgid "The \\"hall': 'El pasillo',
    'msgctxt "block.move"': 'caminar',
    'msgctxt "edit.add"': 'Pon {nombre}.',
  };
  writeFileSync(texts, translateAll(readFileSync(texts, 'utf8'), changes));
  expect(clew('translate', folder, '-o', texts).stderr).toContain('left alone');
  const taken = clew('translate', folder, '--from', texts);
  expect(taken).toMatchObject({ status: 1, stdout: 'Took 2 texts for “es”.\n' });
  expect(taken.stderr).toContain('{nombre} means nothing in “edit.add”');

  expect(clew('export', bundle, '--as', 'esm', '-o', module).status).toBe(0);
  const { hint, tasks } = await import(pathToFileURL(module).href);
  expect(tasks[0].title).toBe('El pasillo');
  expect(hint('move').message).toBe('Añade «caminar» después de «caminar».');
  expect(hint('move; move; move').stages[0].text).toContain('Usaste 3 bloques.');
  expect(readFileSync(module, 'utf8')).not.toMatch(/Ajoute|Adicione|néctar|MISSING_OTHER_CLAUSE/);
});
