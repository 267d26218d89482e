import type { TaskFile } from '../../../shared/formats/task-file';
import type { Pin } from '../../../shared/maze/task';
import { parseProgram } from '../../../shared/program/parse';
import { printProgram } from '../../../shared/program/print';
import { editTask } from '../state/lesson';
import { announce } from '../state/messages';
import { attempt } from '../state/parsed';

/** A program has one pin at most. One that is replaced keeps its place and its unknown fields. */
export function pinHint(pin: Pin): void {
  const fields = { program: printProgram(pin.program), next: printProgram(pin.next), message: pin.message };
  editTask('pin', (file) => {
    const pins = file.pinnedHints ?? [];
    const index = findPin(file, fields.program);
    return { pinnedHints: index < 0 ? [...pins, fields] : pins.with(index, { ...pins[index], ...fields }) };
  });
  announce('Pinned the hint.');
}

export function unpinHint(index: number): void {
  editTask('unpin', ({ pinnedHints = [] }) => ({
    pinnedHints: pinnedHints.length > 1 ? pinnedHints.toSpliced(index, 1) : undefined,
  }));
  announce('Unpinned the hint.');
}

export function findPin({ pinnedHints = [] }: TaskFile, program: string): number {
  return pinnedHints.findLastIndex(
    (pin) => attempt(() => printProgram(parseProgram(pin.program))).value === program,
  );
}
