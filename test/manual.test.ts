import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { parseTaskFile } from '../shared/task/task-file';
import { toTask } from '../shared/task/read-task';
import { clew } from './support/cli';
import { ROOT } from './support/tasks';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const captures = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

const FILES = readdirSync(join(ROOT, 'docs'), { recursive: true, encoding: 'utf8' })
  .filter((name) => name.includes('.'))
  .map((name) => join('docs', name));
const PAGES = ['README.md', 'CHANGELOG.md', ...FILES.filter((name) => name.endsWith('.md'))];
const TEXT = PAGES.map(read).join('\n');
const LINKS = PAGES.flatMap((page) =>
  captures(read(page), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { page, target: path ? join(dirname(page), path) : page, anchor };
  }),
);

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  captures(read(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('links only to files and headings that exist', () => {
  const broken = LINKS.filter(
    ({ target, anchor }) =>
      !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(broken).toEqual([]);
});

it('has no page or picture that nothing links to', () => {
  expect(LINKS.map(({ target }) => target)).toEqual(expect.arrayContaining(FILES));
});

it('names only source files, scripts and benchmarks that exist', () => {
  const paths = captures(TEXT, /[` ]((?:shared|main|renderer|scripts|test|examples|grammars)\/[\w./-]*)/g);
  const benchmarks = captures(TEXT, /npm run bench ([\w-]+)/g).map((name) => `test/bench/${name}.bench.ts`);
  expect([...paths, ...benchmarks].filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
  const { scripts } = JSON.parse(read('package.json'));
  expect(captures(TEXT, /npm run ([\w:]+)/g).filter((name) => !(name in scripts))).toEqual([]);
});

it('shows only commands and options that clew has', () => {
  const calls = captures(TEXT, /\bclew ([a-z]+[^`\n]*)/g).map((call) => call.split(' '));
  for (const command of new Set(calls.map(([name]) => name))) {
    const { stdout } = clew(command, '--help');
    expect(stdout).toContain(`Usage: clew ${command}`);
    const words = calls.filter(([name]) => name === command).flat();
    const options = words.filter((word) => word.startsWith('-'));
    expect(stdout.split(/[\s,]+/), command).toEqual(expect.arrayContaining(options));
  }
});

it('shows a task that can be read', () => {
  const [example] = captures(TEXT, /```json\n(\{\s*"format": "clew-task[^`]*)```/g);
  expect(toTask(parseTaskFile(example)).grids).toHaveLength(2);
});
