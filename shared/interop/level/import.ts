import type { XmlElement } from '@rgrove/parse-xml';
import { z } from 'zod';
import { InputError, within } from '../../errors';
import { LIMITS } from '../../limits';
import { DIRECTIONS, type Direction } from '../../world/terrain';
import { BLOCK_TYPES, type BlockType } from '../../language/blocks';
import { printProgram } from '../../language/print';
import { isSameProgram, type Program } from '../../language/program';
import { printCounts } from '../blockly/counts';
import { parseJson, validate } from '../../json';
import { quote } from '../../quote';
import { toTask } from '../../task/read-task';
import { TASK_FORMAT, withFormat, type TaskFile } from '../../task/task-file';
import { childElements, readXml } from '../xml';
import { readGrid } from './grid';
import { fitIdeal, reconcile } from './reconcile';
import type { ImportNote, Report } from './report';
import {
  countNumberBlocks,
  findSection,
  readCounts,
  readSectionProgram,
  readToolbox,
  type SectionProgram,
  type SectionToolbox,
  type Toolbox,
} from './sections';
import { INSTRUCTION_KEYS, readAuthoredHints, readInstructions } from './texts';

export const LEVEL_EXTENSION = '.level';

export interface ImportedLevel {
  readonly file: TaskFile;
  /** Whatever was changed, assumed or left out. */
  readonly report: readonly ImportNote[];
}

type Properties = Readonly<Record<string, unknown>>;

const configSchema = z.object({ properties: z.record(z.string(), z.unknown()) });
const OTHER_GAMES = ['Bee', 'Farmer', 'Collector', 'Harvester', 'Planter'];
const KEYS_READ = [
  'maze',
  'serialized_maze',
  'start_direction',
  'ideal',
  'authored_hints',
  'display_name',
  ...INSTRUCTION_KEYS,
];

/** Reads a Code.org maze level. Where it has no working solution, the solver looks for one. */
export function importLevel(text: string, fileName: string): ImportedLevel {
  if (text.length > LIMITS.fileBytes) throw new InputError('The level is larger than the limit of 5 MB.');
  const notes = new Map<string, ImportNote>();
  const report: Report = (kind, message) => void notes.set(message, { kind, message });
  const level = within('This is not a Code.org level', () => readXml(text));
  const properties = readProperties(level);
  const grid = properties.serialized_maze ?? properties.maze;
  if (grid === undefined)
    throw new InputError('The level holds no maze. It may use one that is built into Code.org.');

  const start = readSectionProgram(findSection(level, 'start_blocks'), 'start code', report);
  const stored = readSectionProgram(findSection(level, 'solution_blocks'), 'stored solution', report);
  const draft: TaskFile = {
    format: TASK_FORMAT,
    title: typeof properties.display_name === 'string' ? properties.display_name : levelStem(fileName),
    instructions: readInstructions(properties, report),
    rules: 'code.org',
    maze: readGrid(grid, report),
    facing: readFacing(properties.start_direction, report),
    toolbox: [],
  };
  const listed = readToolbox(findSection(level, 'toolbox_blocks'), report);
  const toolbox = completeToolbox(listed, start, stored, report);
  const counts = chooseCounts(listed, start, report);
  const idealBlocks = readIdeal(properties.ideal, report);
  const solved = reconcile(
    { ...toTask(draft), ...toolbox, counts, start: start.program, idealBlocks },
    stored.program,
    report,
  );
  const solution: Program = solved.solutions[0] ?? [];
  const { repeats } = isSameProgram(solution, stored.program)
    ? stored
    : listed.repeats.length > 0
      ? listed
      : start;
  const task = fitIdeal(solved, countNumberBlocks(solution, repeats), report);
  const tips = readAuthoredHints(properties.authored_hints ?? [], report);
  reportUnread(level, properties, report);

  const file: TaskFile = {
    ...draft,
    toolbox: [...task.toolbox],
    limits: Object.keys(task.limits).length > 0 ? task.limits : undefined,
    start: printProgram(task.start, true) || undefined,
    solutions: task.solutions.map((solution) => printProgram(solution)),
    counts: task.counts && [...task.counts],
    idealBlocks: task.idealBlocks,
    tips: tips.length > 0 ? tips : undefined,
  };
  return { file: withFormat(file), report: [...notes.values()] };
}

/** A file's name without its folder and its extension. */
export function levelStem(fileName: string): string {
  return fileName.slice(fileName.search(/[^/\\]*$/)).replace(/(\.level)?(\.xml)?$/i, '');
}

/** Settings that are null or blank are dropped, since Code.org treats them as unset. */
function readProperties(level: XmlElement): Properties {
  const [config] = childElements(level, 'config');
  const isMazeLike = ['Maze', 'Karel'].includes(level.name);
  if (!config) throw new InputError('This is not a Code.org level: it has no <config>.');
  const { properties } = isMazeLike
    ? within('config', () => validate(configSchema, parseJson(config.text)))
    : { properties: {} as Properties };
  const skin = typeof properties.skin === 'string' ? properties.skin : '';
  const game = OTHER_GAMES.find((name) => skin.startsWith(name.toLowerCase()));
  if (game || level.name !== 'Maze') {
    const kind = game ? `${game} (${level.name})` : quote(level.name);
    throw new InputError(`This level is of the kind ${kind}. Clew imports only Maze levels.`);
  }
  return Object.fromEntries(
    Object.entries(properties).filter(
      ([, value]) => value !== null && (typeof value !== 'string' || value.trim() !== ''),
    ),
  );
}

function readFacing(saved: unknown, report: Report): Direction {
  if (saved === undefined) {
    report('assumed', 'The level has no start direction, so it is east.');
    return 'east';
  }
  const facing = DIRECTIONS[wholeNumber(saved) ?? -1];
  if (!facing)
    throw new InputError(`The start direction ${quote(JSON.stringify(saved))} is not 0, 1, 2 or 3.`);
  return facing;
}

/** Code.org counts “when run”. */
function readIdeal(saved: unknown, report: Report): number | undefined {
  const ideal = wholeNumber(saved) ?? 0;
  if (ideal > 1) return ideal - 1;
  if (saved !== undefined)
    report('left out', `The ideal ${quote(JSON.stringify(saved))}, which no program can meet.`);
  return undefined;
}

function wholeNumber(saved: unknown): number | undefined {
  return typeof saved !== 'object' && /^\s*\d{1,9}\s*$/.test(String(saved)) ? Number(saved) : undefined;
}

function completeToolbox(
  listed: Toolbox,
  start: SectionProgram,
  stored: SectionProgram,
  report: Report,
): Toolbox {
  const isMissing = listed.toolbox.length === 0;
  // Loose start blocks are there for the learner to use, and Clew's start code is one stack.
  const wanted: readonly BlockType[] = isMissing
    ? ['move', 'turn', ...start.types, ...stored.types]
    : start.looseTypes;
  const added = BLOCK_TYPES.filter((type) => wanted.includes(type) && !listed.toolbox.includes(type));
  const names = added.map((type) => `“${type}”`).join(', ');
  if (isMissing) report('assumed', `The level has no toolbox, so it holds ${names}.`);
  else if (added.length > 0)
    report('changed', `The toolbox gained ${names}, which lay loose in the start code.`);
  return {
    limits: listed.limits,
    toolbox: BLOCK_TYPES.filter((type) => [...listed.toolbox, ...added].includes(type)),
  };
}

/** A task has one list of counts, where a level has one for each block. */
function chooseCounts(listed: SectionToolbox, start: SectionProgram, report: Report): number[] | undefined {
  const ofStart = readCounts(start.repeats, report);
  if (listed.repeats.length === 0) return ofStart;
  const counts = readCounts(listed.repeats, report);
  if (ofStart && String(ofStart) !== String(counts)) {
    report(
      'changed',
      `The start code’s “repeat” offered ${printCounts(ofStart)}. It now offers the toolbox’s counts.`,
    );
  }
  return counts;
}

function reportUnread(level: XmlElement, properties: Properties, report: Report): void {
  for (const name of ['required', 'recommended']) {
    if (findSection(level, `${name}_blocks`))
      report('left out', `The ${name} blocks. Any program within the rules counts as solved.`);
  }
  const unread = Object.keys(properties).filter(
    (key) => !KEYS_READ.includes(key) && ![false, 'false'].includes(properties[key] as string),
  );
  if (unread.length > 0) report('left out', `Settings that Clew does not use: ${unread.join(', ')}.`);
}
