import { recordUnlessEmpty, unlessEmpty } from '../../../shared/collections';
import { readBlockName } from '../../../shared/language/block-names';
import { BLOCKS, belongsTo } from '../../../shared/language/blocks';
import { parseProgram } from '../../../shared/language/parse';
import { listBlocks } from '../../../shared/language/program';
import { quote } from '../../../shared/quote';
import { drawingsOf, withDrawings } from '../../../shared/task/drawings';
import type { TaskFile } from '../../../shared/task/task-file';
import type { DrawingFile, ItemFile } from '../../../shared/world/drawing-file';
import { cellOf, parseTerrain, stepsTo } from '../../../shared/world/terrain';
import { drawableRows, placeOf } from '../../../shared/world/transform-drawing';
import type { World } from '../../../shared/world/world';
import { toResult } from '../state/parsed';
import { worldOf } from '../world';
import { count } from '../ui/words';
import { amountsOf, hasAmount, isCovered, kindsOf, totalOnEveryGrid } from './items';
import { startingDrawing, worldField } from './new-task';
import { findTile, setTile, withoutTile } from './tiles';

export interface WorldChange {
  readonly file: TaskFile;
  /** A sentence for each thing that is not the same afterwards. */
  readonly notes: readonly string[];
}

type Note = (sentence: string) => void;

/** The task in another world, with all that can be carried over. */
export function changeWorld(file: TaskFile, world: World): WorldChange {
  const notes = new Set<string>();
  const note: Note = (sentence) => void notes.add(sentence);
  const old = drawingsOf(file);
  const isUntouched = JSON.stringify(old) === JSON.stringify([startingDrawing(worldOf(file))]);
  const drawings = isUntouched ? [startingDrawing(world)] : old.map((one) => carryDrawing(one, world, note));

  const lostTotals = Object.entries(file.goals ?? {}).filter(([, amount]) => amount > 0 && !isUntouched);
  if (lostTotals.length > 0)
    note(`The totals are removed: ${lostTotals.map(([name, amount]) => `${amount} ${name}`).join(', ')}.`);
  if (file.levelSettings) note('The settings that came with the Code.org level are removed.');
  const totals = world.totals?.map((total) => [total, totalOnEveryGrid(world, drawings, total)] as const);
  return {
    file: {
      ...withDrawings(file, drawings),
      world: worldField(world),
      levelSettings: undefined,
      goals: totals && Object.fromEntries(totals),
      ...carryBlockNames(file, world, note),
      ...carryPrograms(file, world, note),
    },
    notes: [...notes],
  };
}

function carryDrawing(drawing: DrawingFile, world: World, note: Note): DrawingFile {
  let maze = drawableRows(drawing.maze);
  const items = (drawing.items ?? []).flatMap((item) => carryItem(item, world, note));
  const goal = findTile(maze, 'G');
  if (goal && world.goalSquare === 'none') {
    maze = withoutTile(maze, 'G');
    const kind = items.length === 0 ? world.items.at(0)?.name : undefined;
    if (kind) items.push({ ...placeOf(goal), kind });
    note(kind ? `The goal becomes an item: ${kind}.` : 'The goal is removed.');
  }
  const terrain = toResult(() => parseTerrain(maze, drawing.facing)).value;
  if (!goal && terrain && world.goalSquare === 'required') {
    const steps = stepsTo(terrain, terrain.start);
    const most = Math.max(...steps);
    if (most > 0) maze = setTile(maze, cellOf(terrain, steps.indexOf(most)), 'G');
    note('A goal is put on the square farthest from the start.');
  }
  const carried = { ...drawing, maze, items: unlessEmpty(items), after: undefined };
  if (drawing.after) note('The “after” picture is removed.');
  if (!world.hasAfter) return carried;
  note('The “after” picture starts with no items, for you to draw.');
  const end = goal ?? terrain?.start ?? { x: 0, y: 0 };
  return { ...carried, after: { ...placeOf(end), facing: drawing.facing } };
}

function carryItem(item: ItemFile, world: World, note: Note): ItemFile[] {
  const kinds = kindsOf(item);
  const kind = (world.items.find(({ name }) => kinds.includes(name)) ?? world.items.at(0))?.name;
  const was = quote(kinds.join(' or '));
  if (!kind) note(`Each ${was} is removed.`);
  if (!kind) return [];
  if (kind !== kinds.join()) note(`Each ${was} becomes ${quote(kind)}.`);
  if (isCovered(item) && !world.canHide) note('Hidden items come into view.');

  const { least, most } = amountsOf(item);
  const [from, to] = [least, most].map(Math.abs).sort((a, b) => a - b);
  const isCounted = hasAmount(world, kind);
  const keepsRange = isCounted && world.unknowns.includes('amount') && least >= 0;
  if (!isCounted && (least !== 1 || most !== 1)) note('Amounts are removed.');
  else if (most > least && !keepsRange) note('Each unknown amount becomes the largest that it could be.');
  const amounts = keepsRange
    ? { amount: from, upTo: to > from ? to : undefined }
    : { amount: to, upTo: undefined };
  const hidden = (isCovered(item) && world.canHide) || undefined;
  return [{ ...item, kind, hidden, ...(isCounted ? amounts : { amount: undefined, upTo: undefined }) }];
}

function carryBlockNames(file: TaskFile, world: World, note: Note): Partial<TaskFile> {
  const fits = (name: string): boolean => {
    const { type, field = null } = readBlockName(name);
    return belongsTo(world, { type, field });
  };
  const list = (names: readonly string[]): string =>
    [...new Set(names)].map((name) => quote(name)).join(', ');
  const { toolbox, limits = {}, requiredBlocks = [], recommendedBlocks = [] } = file;
  const lost = [toolbox, Object.keys(limits), ...requiredBlocks, ...recommendedBlocks]
    .flat()
    .filter((name) => !fits(name));
  if (lost.length > 0) note(`${world.title} does not have these blocks, so they go: ${list(lost)}.`);
  const work = world.starter.toolbox.filter(
    (name) => BLOCKS[readBlockName(name).type].role === 'work' && !toolbox.includes(name),
  );
  if (work.length > 0) note(`The toolbox gains ${list(work)}.`);
  const keep = (choices: string[][]): string[][] | undefined =>
    unlessEmpty(choices.map((names) => names.filter(fits)).filter((names) => names.length > 0));
  return {
    toolbox: [...toolbox.filter(fits), ...work],
    limits: recordUnlessEmpty(Object.entries(limits).filter(([name]) => fits(name))),
    requiredBlocks: keep(requiredBlocks),
    recommendedBlocks: keep(recommendedBlocks),
  };
}

function carryPrograms(file: TaskFile, world: World, note: Note): Partial<TaskFile> {
  // Text that cannot be read stays, for the author to mend.
  const fits = (text: string): boolean =>
    listBlocks(toResult(() => parseProgram(text)).value ?? []).every(({ block }) => belongsTo(world, block));
  function keep<T>(noun: string, all: readonly T[] = [], textsOf: (one: T) => string[]): T[] | undefined {
    const kept = all.filter((one) => textsOf(one).every(fits));
    const lost = all.length - kept.length;
    if (lost > 0) note(`${count(lost, noun)} with blocks that ${world.title} does not have will be removed.`);
    return unlessEmpty(kept);
  }
  const programs = {
    solutions: keep('solution', file.solutions, (text) => [text]),
    milestones: keep('milestone', file.milestones, (text) => [text]),
    start: keep('start program', [file.start ?? []].flat(), (text) => [text])?.[0],
  };
  // Loose blocks follow their program to its new place in the list, or go to the first place if it is removed.
  const looseBlocks = keep('loose stack', file.looseBlocks, ({ stacks }) => stacks)?.map((loose) => {
    if (loose.field === 'start') return loose;
    const index = programs[loose.field]?.indexOf(file[loose.field]?.[loose.index] ?? '') ?? 0;
    return { ...loose, index: Math.max(0, index) };
  });
  return {
    ...programs,
    looseBlocks,
    pinnedHints: keep('pinned hint', file.pinnedHints, ({ program, next }) => [program, next]),
    approvedHints: keep('approved hint', file.approvedHints, ({ program, next }) => [program, next]),
    misconceptions: keep('misconception', file.misconceptions, (known) => known.programs),
  };
}
