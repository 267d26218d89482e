import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { idealSize, type Task } from '../task/task';
import { readBlockName } from '../language/block-names';
import { printProgram } from '../language/print';
import { fingerprintOf } from '../task/fingerprint';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import { countMatching } from '../task/toolbox';
import { DEFAULT_WORLD } from '../worlds';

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
  /** Of the puzzle, for the seals in suspend data. */
  readonly fingerprint: string;
}

/** The toolbox names of the first release, in the order in which a key lists them. */
const FIRST_NAMES = [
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

/** Correcting a hint must not cost pupils their progress. */
const NO_TEACHING = {
  milestones: [],
  preferredEdits: [],
  pins: [],
  preferLastLine: false,
  reflectionThreshold: 0,
};

const digest = (value: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))));

/** A short form of a key, since an LMS stores little. */
export const codeOf = (key: string): string => digest(key).slice(0, CODE_LENGTH);

/** For a lesson's tasks, in order. No two of them share a key or a code. */
export function progressKeysOf(files: readonly TaskFile[]): ProgressKeys[] {
  const taken = new Set<string>();
  const take = (key: string): boolean => taken.size < taken.add(codeOf(key)).size;
  const tasks = files.map(toTask);
  const contents = tasks.map((task, index) => [
    contentKey(files[index], { ...task, ...NO_TEACHING }, []),
    contentKey(files[index], task, files[index].relatedTasks),
  ]);
  const mainKeys = files.map(({ id }, index) => {
    let key = id ?? contents[index][0];
    while (!take(key)) key += '+';
    return key;
  });
  return files.map((file, index) => ({
    key: mainKeys[index],
    code: codeOf(mainKeys[index]),
    formerKeys: contents[index].filter(take),
    world: [file.rules ?? 'code.org', file.facing, ...file.maze, ...laterGridFields(file).map(digest)].join(
      ' ',
    ),
    fingerprint: fingerprintOf(tasks[index]),
  }));
}

/** What a drawing has that a plain maze of the first release had not. For such a maze it is empty. */
function laterGridFields(file: TaskFile): unknown[] {
  const { world = DEFAULT_WORLD.name, goals = {}, moreGrids = [] } = file;
  if (world === DEFAULT_WORLD.name && moreGrids.length === 0) return [];
  const itemsKey = (items: TaskFile['items'] = []): string[] =>
    items
      .map(({ row, column, kind, amount = 1, upTo = amount, hidden = false }) =>
        [row, column, [kind].flat().sort(), amount, upTo, hidden].join(' '),
      )
      .sort();
  const drawings = [file, ...moreGrids].map(({ maze, facing, items, after }) => [
    maze,
    facing,
    itemsKey(items),
    after && [after.row, after.column, after.facing, itemsKey(after.items)],
  ]);
  return [[world, Object.entries(goals).sort(), drawings]];
}

/** The same for what a task asks of a program. */
function laterRules({ toolbox, limits, requires, requiredBlocks }: Task): unknown[] {
  const isLater = (name: string): boolean => !FIRST_NAMES.includes(name);
  const rules = [
    toolbox.filter(isLater).sort(),
    Object.entries(limits)
      .filter(([name]) => isLater(name))
      .sort(),
    requires.toSorted(),
    requiredBlocks,
  ];
  return rules.some((rule) => rule.length > 0) ? [rules] : [];
}

function contentKey(file: TaskFile, task: Task, related: TaskFile['relatedTasks'] = []): string {
  const [{ rows, start }] = task.grids;
  const limitOf = (name: string): number =>
    task.limits[name] ??
    (task.toolbox.includes(name) ? Infinity : countMatching(task.start, readBlockName(name)));
  return digest([
    task.rules,
    rows,
    start.heading,
    FIRST_NAMES.filter((name) => limitOf(name) > 0).map((name) => [name, limitOf(name)]),
    task.solutions.map((solution) => printProgram(solution)),
    printProgram(task.start, true),
    task.blockLimit,
    idealSize(task),
    task.milestones.map((milestone) => printProgram(milestone)),
    task.preferredEdits.toSorted(),
    task.preferLastLine,
    task.pins.map(({ program, next }) => [printProgram(program), printProgram(next)]),
    task.reflectionThreshold,
    related.map(({ task: path, data }) => [path, data]),
    ...laterGridFields(file),
    ...laterRules(task),
  ]);
}
