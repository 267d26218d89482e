import { toTask } from '../../../shared/task/read-task';
import type { TaskFile } from '../../../shared/task/task-file';
import { isSolved } from '../../../shared/task/task';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import { sizeOf } from '../../../shared/language/program';
import { nameOf, solverInputOf, withText } from '../code/slots';
import { currentTask, editTask } from '../state/lesson';
import { announce, toast } from '../state/messages';
import { toResult } from '../state/parsed';
import { goTo, useView } from '../state/view';

/** It fills an empty place if there is one. With no text, it starts from the start code. */
export function addProgram(field: 'solutions' | 'milestones', text?: string): void {
  const file = currentTask()?.file;
  if (!file) return;
  const texts = file[field] ?? [];
  const empty = texts.findIndex((other) => other.trim() === '');
  const slot = { field, index: empty < 0 ? texts.length : empty };
  const unlockedStart = toResult(() => printProgram(parseProgram(file.start ?? ''))).value ?? '';
  editTask(`add ${nameOf(slot).toLowerCase()}`, withText(file, slot, text ?? unlockedStart));
  goTo({ tab: 'Code', slot });
  announce(`Added ${nameOf(slot)}.`);
}

/** A solution that fails would go on stopping training, so this one takes its place: the one on screen first. */
export function adoptSolution(text: string): void {
  const file = currentTask()?.file;
  if (!file) return;
  const failing = (file.solutions ?? []).flatMap((other, index) => (fails(file, other) ? [index] : []));
  if (failing.length === 0) return addProgram('solutions', text);
  const shown = useView.getState().slot;
  const index = shown.field === 'solutions' && failing.includes(shown.index) ? shown.index : failing[0];
  const slot = { field: 'solutions', index } as const;
  editTask(`replace ${nameOf(slot).toLowerCase()}`, withText(file, slot, text));
  goTo({ tab: 'Code', slot });
  toast('neutral', `${nameOf(slot)} did not work, so it was replaced. Undo brings it back.`);
}

function fails(file: TaskFile, text: string): boolean {
  const { value: works } = toResult(() => {
    const program = parseProgram(text);
    return isSolved({ ...toTask(solverInputOf(file)), idealBlocks: sizeOf(program) }, program);
  });
  return text.trim() !== '' && !works;
}
