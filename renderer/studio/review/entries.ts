import type { Task } from '../../../shared/task/task';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import { isSameProgram, type Program } from '../../../shared/language/program';
import { attempt } from '../state/parsed';

/** A pin or an approval, as the task file has it. */
export interface Entry {
  readonly program: string;
  readonly next: string;
  readonly message?: string;
  readonly puzzle?: string;
}

/** Canonical text, or the text as it is if it cannot be read. */
export function tidyProgram(text: string): string {
  return attempt(() => printProgram(parseProgram(text))).value ?? text;
}

export function isFor(entry: Entry, program: string): boolean {
  return tidyProgram(entry.program) === tidyProgram(program);
}

/** A program has one entry at most. One that is replaced keeps its place and its unknown fields. */
export function putEntry<T extends Entry>(entries: readonly T[], entry: T): T[] {
  const index = entries.findLastIndex((other) => isFor(other, entry.program));
  if (index < 0) return [...entries, entry];
  return entries
    .with(index, { ...entries[index], ...entry })
    .filter((other, at) => at === index || !isFor(other, entry.program));
}

/** Which of the author's words asks for this very hint, if any does. */
export function authorityFor(task: Task, program: Program, next: string): 'pin' | 'approval' | undefined {
  const asks = (pins: Task['pins']): boolean =>
    pins.some((pin) => isSameProgram(pin.program, program) && printProgram(pin.next) === next);
  return asks(task.pins) ? 'pin' : asks(task.approvals) ? 'approval' : undefined;
}
