import type { TaskFile } from '../../../shared/formats/task-file';
import { lockPrefix } from '../../../shared/program/print';
import { headText } from '../../../shared/program/blocks';
import type { Program } from '../../../shared/program/program';
import type { Slot } from '../state/view';

export function nameOf({ field, index }: Slot): string {
  return field === 'start'
    ? 'Start code'
    : `${field === 'solutions' ? 'Solution' : 'Milestone'} ${index + 1}`;
}

/** There is always a first solution to build in, even before the file has one. */
export function listSlots({ solutions = [], milestones = [] }: TaskFile): Slot[] {
  return [
    ...(solutions.length > 0 ? solutions : ['']).map((_, index): Slot => ({ field: 'solutions', index })),
    { field: 'start', index: 0 },
    ...milestones.map((_, index): Slot => ({ field: 'milestones', index })),
  ];
}

export function textAt(file: TaskFile, { field, index }: Slot): string {
  return (field === 'start' ? file.start : file[field]?.[index]) ?? '';
}

/** With no text, the slot goes. */
export function withText(file: TaskFile, { field, index }: Slot, text?: string): Partial<TaskFile> {
  if (field === 'start') return { start: text || undefined };
  const texts = (file[field] ?? []).toSpliced(index, 1, ...(text === undefined ? [] : [text]));
  return { [field]: texts.length > 0 ? texts : undefined };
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
