import { unlessEmpty } from '../../../shared/collections';
import type { TaskFile } from '../../../shared/task/task-file';
import { readBlockName } from '../../../shared/language/block-names';
import { BLOCKS, headText } from '../../../shared/language/blocks';
import { lockPrefix } from '../../../shared/language/print';
import type { Program } from '../../../shared/language/program';
import type { Slot } from '../state/view';

export function nameOf({ field, index }: Slot): string {
  return field === 'start'
    ? 'Start code'
    : `${field === 'solutions' ? 'Solution' : 'Milestone'} ${index + 1}`;
}

/** There is always a first solution to build in, even before the file has one. A prediction has only its program. */
export function listSlots({ solutions = [], milestones = [], exercise }: TaskFile): Slot[] {
  if (exercise === 'predict') return [{ field: 'start', index: 0 }];
  return [
    ...(solutions.length > 0 ? solutions : ['']).map((_, index): Slot => ({ field: 'solutions', index })),
    { field: 'start', index: 0 },
    ...milestones.map((_, index): Slot => ({ field: 'milestones', index })),
  ];
}

export function textAt(file: TaskFile, { field, index }: Slot): string {
  return (field === 'start' ? file.start : file[field]?.[index]) ?? '';
}

/** With no text, the slot goes, and its loose blocks with it. */
export function withText(file: TaskFile, slot: Slot, text?: string): Partial<TaskFile> {
  const { field, index } = slot;
  const loose = text === undefined ? withoutLooseSlot(file, slot) : {};
  if (field === 'start') return { start: text || undefined, ...loose };
  const texts = (file[field] ?? []).toSpliced(index, 1, ...(text === undefined ? [] : [text]));
  return { [field]: unlessEmpty(texts), ...loose };
}

/** The stacks that lie beside the slot's program. */
export function looseAt({ looseBlocks = [] }: TaskFile, slot: Slot): readonly string[] {
  return looseBlocks.filter((entry) => nameOf(entry) === nameOf(slot)).flatMap(({ stacks }) => stacks);
}

export function withLoose(
  { looseBlocks = [] }: TaskFile,
  slot: Slot,
  stacks: string[],
): Pick<TaskFile, 'looseBlocks'> {
  const others = looseBlocks.filter((entry) => nameOf(entry) !== nameOf(slot));
  const entries = stacks.length > 0 ? [...others, { ...slot, stacks }] : others;
  return { looseBlocks: unlessEmpty(entries) };
}

function withoutLooseSlot(file: TaskFile, slot: Slot): Pick<TaskFile, 'looseBlocks'> {
  return {
    looseBlocks: withLoose(file, slot, []).looseBlocks?.map((entry) =>
      entry.field === slot.field && entry.index > slot.index ? { ...entry, index: entry.index - 1 } : entry,
    ),
  };
}

/** Only the fields that say how a program runs. */
export function playfieldOf(file: TaskFile): TaskFile {
  const { format, world, rules, maze, facing, items, after, moreGrids, goals } = file;
  return { format, world, rules, maze, facing, items, after, moreGrids, goals, toolbox: [] };
}

/** Only the fields that say which programs work. */
export function solverInputOf(file: TaskFile): TaskFile {
  const { toolbox, limits, counts, blockLimit, start, requires, requiredBlocks } = file;
  return { ...playfieldOf(file), toolbox, limits, counts, blockLimit, start, requires, requiredBlocks };
}

/** Whether learners can define functions, or call those of the start code. */
export function offersFunctions({ toolbox }: TaskFile): boolean {
  return toolbox.some((name) => BLOCKS[readBlockName(name).type].fields === 'name');
}

/** One block a line, as people write programs. */
export function layOut(program: Program, indent = ''): string {
  return program
    .map((block) => {
      const bodies = block.bodies.map((body) => ` {\n${layOut(body, `${indent}  `)}${indent}}`);
      return `${indent}${lockPrefix(block)}${headText(block)}${bodies.join(' else')}\n`;
    })
    .join('');
}
