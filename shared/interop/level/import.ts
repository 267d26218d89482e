import type { XmlElement } from '@rgrove/parse-xml';
import { unlessEmpty } from '../../collections';
import { InputError, within } from '../../errors';
import { printProgram } from '../../language/print';
import { isSameProgram, type Program } from '../../language/program';
import { LIMITS } from '../../limits';
import { toTask } from '../../task/read-task';
import { TASK_FORMAT, withFormat, type TaskFile } from '../../task/task-file';
import { DEFAULT_WORLD } from '../../worlds';
import { printCounts } from '../blockly/counts';
import { refuseLackingFeatures } from '../blockly/features';
import { readXml } from '../xml';
import { readBlockLists } from './block-lists';
import { joinChoices, quoteNames } from './choices';
import { readGrid } from './grid';
import { QUESTION_KEY, readQuestion } from './question';
import { fitIdeal, reconcile } from './reconcile';
import type { ImportNote, Report } from './report';
import {
  blocksInUse,
  countNumberBlocks,
  findSection,
  readCounts,
  readSectionProgram,
  type SectionProgram,
} from './sections';
import {
  findWorld,
  readFacing,
  readGoals,
  readIdeal,
  readKeptSettings,
  readSettings,
  writeWorldSettings,
  type LevelWorld,
  type Settings,
} from './settings';
import { INSTRUCTION_KEYS, readAuthoredHints, readInstructions } from './texts';
import { readToolbox, type SectionToolbox, type Toolbox } from './toolbox';

export const LEVEL_EXTENSION = '.level';

export interface ImportedLevel {
  readonly file: TaskFile;
  /** Whatever was changed, assumed or left out. */
  readonly report: readonly ImportNote[];
}

const KEYS_READ = [
  'maze',
  'serialized_maze',
  'initial_dirt',
  'start_direction',
  'ideal',
  'authored_hints',
  'display_name',
  QUESTION_KEY,
  ...INSTRUCTION_KEYS,
];

/** Reads a Code.org level of any world that Clew has. Where it has no working solution, the solver looks for one. */
export function importLevel(text: string, fileName: string): ImportedLevel {
  if (text.length > LIMITS.fileBytes) throw new InputError('The level is larger than the limit of 5 MB.');
  const notes = new Map<string, ImportNote>();
  const report: Report = (kind, message) => void notes.set(message, { kind, message });
  const level = within('This is not a Code.org level', () => readXml(text));
  const settings = readSettings(level);
  const world = findWorld(level.name, settings, report);
  const section = (name: string): XmlElement | undefined => findSection(level, `${name}_blocks`);
  const inUse = ['start', 'solution', 'required'].flatMap((name) => blocksInUse(section(name)));
  refuseLackingFeatures(inUse, 'This level');
  if (inUse.some(({ isClosedBelow }) => isClosedBelow))
    report('left out', 'The locks that let nothing be joined below a block.');

  const start = readSectionProgram(world, section('start'), 'start code', report);
  const stored = readSectionProgram(world, section('solution'), 'stored solution', report);
  const instructions = readInstructions(settings, report);
  const { maze, items } = readGrid(world, settings, report);
  const draft: TaskFile = {
    format: TASK_FORMAT,
    title: typeof settings.display_name === 'string' ? settings.display_name : levelStem(fileName),
    instructions,
    world: world === DEFAULT_WORLD ? undefined : world.name,
    rules: 'code.org',
    maze,
    facing: readFacing(settings.start_direction, report),
    items,
    goals: readGoals(world, settings),
    toolbox: [],
  };
  const drawn = toTask(draft);
  const listed = readToolbox(world, section('toolbox'), report);
  const solved = reconcile(
    {
      ...drawn,
      ...completeToolbox(world, listed, start, stored, report),
      counts: chooseCounts(listed, start, report),
      start: start.program,
      idealBlocks: readIdeal(settings.ideal, report),
      requiredBlocks: readBlockLists(world, section('required'), 'required', start.program, report),
    },
    stored.program,
    report,
  );
  const solution: Program = solved.solutions[0] ?? [];
  const numberBlocks = isSameProgram(solution, stored.program)
    ? stored.valueBlocks
    : countNumberBlocks(solution, (listed.repeats.length > 0 ? listed : start).repeats);
  const task = fitIdeal(solved, numberBlocks, report);
  const question = readQuestion(settings, task, report);
  const kept = readKeptSettings(world, settings, report);
  const file: TaskFile = {
    ...draft,
    exercise: question && 'predict',
    toolbox: [...task.toolbox],
    limits: Object.keys(task.limits).length > 0 ? (task.limits as TaskFile['limits']) : undefined,
    start: printProgram(task.start, true) || undefined,
    solutions: task.solutions.map((solution) => printProgram(solution)),
    requiredBlocks: unlessEmpty(task.requiredBlocks.map((names) => [...names])),
    recommendedBlocks: unlessEmpty(
      readBlockLists(world, section('recommended'), 'recommended', start.program, report),
    ),
    counts: task.counts && [...task.counts],
    [world.codeOrg.hasHardIdeal ? 'blockLimit' : 'idealBlocks']: task.idealBlocks,
    tips: unlessEmpty(readAuthoredHints(settings.authored_hints ?? [], report)),
    levelSettings: question ? { ...kept, ...question } : kept,
  };
  reportUnread(settings, Object.keys(writeWorldSettings(world, file)), report);
  return { file: withFormat(file), report: [...notes.values()] };
}

/** A file's name without its folder and its extension. */
export function levelStem(fileName: string): string {
  return fileName.slice(fileName.search(/[^/\\]*$/)).replace(/(\.level)?(\.xml)?$/i, '');
}

function completeToolbox(
  world: LevelWorld,
  listed: Toolbox,
  start: SectionProgram,
  stored: SectionProgram,
  report: Report,
): Toolbox {
  const isMissing = listed.toolbox.length === 0;
  const work = world.actions.filter(({ role }) => role === 'work').map(({ name }) => name);
  // Loose start blocks are there for the learner to use, and Clew's start code is one stack.
  const wanted = isMissing
    ? ['move', 'turn', ...(stored.program.length > 0 ? [] : work), ...start.choices, ...stored.choices]
    : start.looseChoices;
  const toolbox = joinChoices(world, [...listed.toolbox, ...wanted]);
  const names = quoteNames(toolbox.filter((name) => !listed.toolbox.includes(name)));
  if (isMissing) report('assumed', `The level has no toolbox, so it holds ${names}.`);
  else if (names) report('changed', `The toolbox gained ${names}, which lay loose in the start code.`);
  return { limits: listed.limits, toolbox };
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

function reportUnread(settings: Settings, keysOfWorld: readonly string[], report: Report): void {
  const unread = Object.keys(settings).filter(
    (key) =>
      ![...KEYS_READ, ...keysOfWorld].includes(key) && ![false, 'false'].includes(settings[key] as string),
  );
  if (unread.length > 0) report('left out', `Settings that Clew does not use: ${unread.join(', ')}.`);
}
