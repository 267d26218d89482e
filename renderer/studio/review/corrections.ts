import { findEdit } from '../../../shared/edits/legal';
import type { HintAnswer } from '../../../shared/hints/answer';
import type { Pin, Task } from '../../../shared/task/task';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import { isSameProgram, type Program } from '../../../shared/language/program';
import type { Messages } from '../../../shared/wording/catalogue';
import { describeEdit } from '../../../shared/wording/edit-words';
import { toResult } from '../state/parsed';

/** A pin or an approval, as the task file has it. */
export interface Correction {
  readonly program: string;
  readonly next: string;
  /** The end of a step of several edits. */
  readonly to?: string;
  readonly message?: string;
  readonly puzzle?: string;
}

/** Canonical text, or the text as it is if it cannot be read. */
function tidyProgram(text: string): string {
  return toResult(() => printProgram(parseProgram(text))).value ?? text;
}

export function isFor(entry: Correction, program: string): boolean {
  return tidyProgram(entry.program) === tidyProgram(program);
}

/** A program has one entry at most. One that is replaced keeps its place and its unknown fields. */
export function putEntry<T extends Correction>(entries: readonly T[], entry: T): T[] {
  const index = entries.findLastIndex((other) => isFor(other, entry.program));
  if (index < 0) return [...entries, entry];
  return entries
    .with(index, { ...entries[index], ...entry })
    .filter((other, at) => at === index || !isFor(other, entry.program));
}

/** Throws an InputError if one of its programs cannot be read. */
export function toPin({ program, next, to, message }: Correction): Pin {
  return {
    program: parseProgram(program),
    next: parseProgram(next),
    to: to === undefined ? undefined : parseProgram(to),
    message,
  };
}

/** `to` is there even when it is undefined, to take the place of an earlier entry's. */
export function toEntry({ program, next, to }: Pin): Correction {
  return {
    program: printProgram(program),
    next: printProgram(next),
    to: to && !isSameProgram(to, next) ? printProgram(to) : undefined,
  };
}

export function isSameStep(a: Correction, b: Correction): boolean {
  return (
    tidyProgram(a.next) === tidyProgram(b.next) && tidyProgram(a.to ?? a.next) === tidyProgram(b.to ?? b.next)
  );
}

/** The pin that would keep this hint as it is. */
export function pinOf(program: Program, { next, step }: HintAnswer): Pin {
  return { program, next: parseProgram(next), to: parseProgram(step.to) };
}

export function asksFor(pin: Pin, answer: HintAnswer): boolean {
  return printProgram(pin.next) === answer.next && printProgram(pin.to ?? pin.next) === answer.step.to;
}

/** Which of the author's words asks for this very hint, if any does. */
export function correctionKindOf(
  task: Task,
  program: Program,
  answer: HintAnswer,
): 'pin' | 'approval' | undefined {
  const asks = (pins: Task['pins']): boolean =>
    pins.some((pin) => isSameProgram(pin.program, program) && asksFor(pin, answer));
  return asks(task.pins) ? 'pin' : asks(task.approvals) ? 'approval' : undefined;
}

/** What the last stage says of the whole step. */
export function exactWords({ stages }: HintAnswer): string {
  return stages[stages.length - 1].text;
}

/** For a pin of one edit, whose words need no hinter. */
export function describeSingleEdit(messages: Messages, { program, next, to }: Pin): string | undefined {
  const edit = to ? undefined : findEdit(program, next);
  return edit && describeEdit({ messages }, program, edit);
}
