import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { idealSize, limitOf } from '../task/task';
import { BLOCK_TYPES } from '../language/blocks';
import { printProgram } from '../language/print';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';

// Pupils' browsers and LMSs hold these values, so for a given task none of them may ever change.

export const CODE_LENGTH = 6;

export interface ProgressKeys {
  /** Saved progress goes by this: the task's id, or a hash of its puzzle if it has none. */
  readonly key: string;
  readonly code: string;
  /** Where else to look, such as under the key that the task had before it got an id. */
  readonly formerKeys: readonly string[];
  /** Names the world that attempts are made in. */
  readonly world: string;
}

/** The order in which a key lists these types, whatever the order of the block table. */
const FIRST_TYPES = [
  'move',
  'move back',
  'turn',
  'compass',
  'repeat',
  'repeat until goal',
  'while path ahead',
  'if',
  'if else',
];

const digest = (value: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));

/** A short form of a key, since an LMS stores little. */
export const codeOf = (key: string): string => digest(key).slice(0, CODE_LENGTH);

/** For a lesson's tasks, in order. No two of them share a key or a code. */
export function progressKeysOf(files: readonly TaskFile[]): ProgressKeys[] {
  const taken = new Set<string>();
  const take = (key: string): boolean => taken.size < taken.add(codeOf(key)).size;
  const contents = files.map((file) => [contentKey(withoutTeaching(file)), contentKey(file)]);
  const mainKeys = files.map(({ id }, index) => {
    let key = id ?? contents[index][0];
    while (!take(key)) key += '+';
    return key;
  });
  return files.map((file, index) => ({
    key: mainKeys[index],
    code: codeOf(mainKeys[index]),
    formerKeys: contents[index].filter(take),
    world: [file.rules ?? 'code.org', file.facing, ...file.maze].join(' '),
  }));
}

/** Correcting a hint must not cost pupils their progress. */
function withoutTeaching({ format, rules, maze, facing, toolbox, ...file }: TaskFile): TaskFile {
  const { solutions, start, limits, blockLimit, idealBlocks } = file;
  return { format, rules, maze, facing, toolbox, solutions, start, limits, blockLimit, idealBlocks };
}

function contentKey(file: TaskFile): string {
  const task = toTask(file);
  const rank = (type: string): number => FIRST_TYPES.indexOf(type);
  return digest([
    task.rules,
    task.maze.rows,
    task.maze.start.heading,
    BLOCK_TYPES.filter((type) => limitOf(task, type) > 0)
      .sort()
      .sort((a, b) => rank(a) - rank(b))
      .map((type) => [type, limitOf(task, type)]),
    task.solutions.map((solution) => printProgram(solution)),
    printProgram(task.start, true),
    task.blockLimit,
    idealSize(task),
    task.milestones.map((milestone) => printProgram(milestone)),
    task.preferredEdits.toSorted(),
    task.preferLastLine,
    task.pins.map(({ program, next }) => [printProgram(program), printProgram(next)]),
    task.reflectionThreshold,
    (file.relatedTasks ?? []).map(({ task: path, data }) => [path, data]),
  ]);
}
