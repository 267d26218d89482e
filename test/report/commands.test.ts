import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, it } from 'vitest';
import { readLearnerData } from '../../main/data/learner-data';
import { readLogs } from '../../main/report/read-logs';
import { isLog } from '../../shared/report/roster';
import { clew, scratchFolder } from '../support/cli';
import { folderWith, zipOf } from '../support/files';
import { lessonWith } from '../support/studio';
import { CORNER, HALL, MIRRORED, logOf, run } from './lesson';

const textOf = (label: string) => JSON.stringify(logOf(label, [run(MIRRORED)]), null, 2);
const read = (path: string) => readFileSync(path, 'utf8');

describe('reading a class’s logs', () => {
  it('takes them as they are handed in, and names each file that is no log', async () => {
    const folder = folderWith({
      'bom.attempts.json': `\ufeff${textOf('Ana').replaceAll('\n', '\r\n')}`,
      'cut.attempts.json': textOf('Ben').slice(0, 200),
      'empty.attempts.json': '',
      'essay.docx': 'Words',
      'handed in.zip': zipOf({ 'Cy/work.json': textOf('Cy'), '__MACOSX/._work.json': 'x' }),
      'newer.json': textOf('Di').replace('attempts/2', 'attempts/9'),
      renamed: textOf('Eve'),
    });
    const files = (await readLogs([folder])).map((given) => [
      given.file.replace(/^.*?\//, ''),
      isLog(given) ? given.log.label : given.kind,
    ]);
    expect(Object.fromEntries(files)).toEqual({
      'bom.attempts.json': 'Ana',
      'cut.attempts.json': 'damaged',
      'empty.attempts.json': 'damaged',
      'essay.docx': 'not-a-log',
      'handed in.zip/Cy/work.json': 'Cy',
      'newer.json': 'damaged',
      renamed: 'Eve',
    });
  });

  it('gives training each pupil’s latest log, and nothing of a label', async () => {
    const later = { ...logOf('Zebedee', [run(MIRRORED), run('move')]), saves: 2 };
    const data = await readLearnerData(
      folderWith({ 'a.json': JSON.stringify(later), 'b.json': textOf('Zebedee') }),
      CORNER,
    );
    expect([...data.counts]).toEqual([
      [MIRRORED, 1],
      ['move', 1],
    ]);
    expect(JSON.stringify(data)).not.toContain('Zebedee');
  });
});

describe('clew report', () => {
  const LABELS = ['=1+1', '<b>', '@a;=2\n\u001b[2J"'];

  it('keeps labels as text everywhere, and replaces only its own outputs', () => {
    const lesson = lessonWith({ a: CORNER, b: HALL });
    const logs = folderWith({
      ...Object.fromEntries(LABELS.map((label, at) => [`${at}.json`, textOf(label)])),
      'x.attempts.json': '{',
    });
    const [csv, html, mine] = ['class.csv', 'class.html', 'marks.csv'].map((name) => join(logs, name));
    const report = (...options: string[]) => clew('report', lesson, logs, '--no-play-test', ...options);

    const { status, stdout, stderr } = report('--csv', csv, '--html', html);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/x.attempts.json is left out. It is damaged/),
    ]);
    expect(stdout).toContain('Mixes up left and right: @a;=2 [2J", <b>, =1+1');
    expect(parse(read(csv), { bom: true, columns: true })).toMatchObject(
      [`'@a;=2 [2J"`, '<b>', "'=1+1"].map((Pupil) => ({
        Pupil,
        '1. Corner': 'Unsolved',
        '1. Corner: runs': '1',
      })),
    );
    expect(read(html)).toContain('<bdi>&lt;b&gt;</bdi>');
    expect(JSON.parse(report('--csv', csv, '--html', html, '--json').stdout).pupils).toHaveLength(3);

    writeFileSync(mine, 'Pupil,Mark\n');
    expect(report('--csv', mine).stderr).toContain('left alone');
    expect(report('--html', join(logs, '0.json'), '--force').stderr).toContain('inputs');
    expect([read(mine), read(join(logs, '0.json'))]).toEqual(['Pupil,Mark\n', textOf(LABELS[0])]);
  });

  it('fails when no log counts', () => {
    const { status, stdout } = clew(
      'report',
      lessonWith({ a: CORNER }),
      folderWith({ 'a.attempts.json': '[1]' }),
    );
    expect([status, stdout]).toEqual([1, '']);
  });
});

describe('clew sheet', () => {
  it('writes a page with no script and no address, and destroys no other file', () => {
    const lesson = lessonWith({ a: { ...CORNER, title: '<script>x</script>' }, b: HALL });
    const output = join(scratchFolder(), 'sheet.html');
    writeFileSync(output, 'Mine');
    expect([clew('sheet', lesson, '-o', output).status, read(output)]).toEqual([1, 'Mine']);
    clew('sheet', lesson, '-o', output, '--force');
    expect(read(output)).toMatch(/Solution.*Cuts the corner.*Walls are solid.*repeat 3 times/s);
    expect(read(output)).not.toMatch(/<script|https?:/);
  });
});
