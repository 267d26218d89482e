import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TaskFile } from '../../../shared/task/task-file';
import { runNode, timeNode } from './process';

const CACHE = join(tmpdir(), 'clew-bench-bundles');
const BUNDLE = '.clewbundle';

/** The place of a task in a module, and the text of a program. */
export type Question = readonly [task: number, program: string];

function digestOf(parts: readonly (string | Buffer)[]): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(part);
  return hash.digest('hex').slice(0, 16);
}

/** A built checkout of Clew, of any version, used through its command line and its exports. */
export class Build {
  private readonly cli: string;
  private readonly cache: string;

  constructor(
    readonly root: string,
    readonly scratch: string,
  ) {
    const code = join(root, 'out/main');
    const files = readdirSync(code, { recursive: true, encoding: 'utf8' })
      .sort()
      .map((name) => join(code, name))
      .filter((path) => statSync(path).isFile());
    this.cli = join(code, 'cli.js');
    this.cache = join(CACHE, digestOf(files.map((path) => readFileSync(path))));
    mkdirSync(this.cache, { recursive: true });
  }

  /** Times one command. */
  clew(...args: string[]) {
    return timeNode(this.cli, ...args);
  }

  /** Times the training of one task from nothing. */
  async train(task: TaskFile) {
    const [path, bundle] = ['task.clew.json', `task${BUNDLE}`].map((name) => join(this.scratch, name));
    writeFileSync(path, JSON.stringify(task));
    return { ...(await this.clew('train', path, '-o', bundle)), bundle };
  }

  /** For figures that do not time training. A bundle is kept between runs, by its task and the build's code. */
  async bundlesOf(tasks: readonly TaskFile[]): Promise<string[]> {
    const texts = tasks.map((task) => JSON.stringify(task));
    const stems = texts.map((text) => join(this.cache, digestOf([text])));
    const untrained = stems.flatMap((stem, index) => {
      if (existsSync(stem + BUNDLE)) return [];
      writeFileSync(`${stem}.clew.json`, texts[index]);
      return `${stem}.clew.json`;
    });
    const output = untrained.length > 1 ? this.cache : untrained[0]?.replace(/\.clew\.json$/, BUNDLE);
    if (output) await runNode(this.cli, 'train', ...untrained, '-o', output);
    return stems.map((stem) => stem + BUNDLE);
  }

  /** Times an export. Each takes the place of the last one of its form. */
  async export(form: 'esm' | 'html', bundles: readonly string[]) {
    const path = join(this.scratch, form === 'esm' ? 'hints.mjs' : 'lesson.html');
    return { ...(await this.clew('export', ...bundles, '--as', form, '-o', path)), path };
  }

  /** Asks a module for hints in a new process. Gives each one's milliseconds, and the peak megabytes after each third. */
  async ask(module: string, questions: readonly Question[]): Promise<{ times: number[]; peaks: number[] }> {
    const path = join(this.scratch, 'questions.jsonl');
    writeFileSync(path, questions.map((question) => `${JSON.stringify(question)}\n`).join(''));
    return JSON.parse(
      (await runNode(join(import.meta.dirname, 'ask-module.js'), module, path, `${questions.length}`)).stdout,
    );
  }
}
