import { currentTask, editTask } from '../state/lesson';
import { announce } from '../state/messages';
import { nameOf, withText } from '../code/slots';
import { goTo } from '../state/view';

/** It fills an empty place if there is one. With no text, it starts from the start code. */
export function addProgram(field: 'solutions' | 'milestones', text?: string): void {
  const file = currentTask()?.file;
  if (!file) return;
  const texts = file[field] ?? [];
  const empty = texts.findIndex((other) => other.trim() === '');
  const slot = { field, index: empty < 0 ? texts.length : empty };
  const unlockedStart = (file.start ?? '').replace(/locked\s*/gi, '');
  editTask(`add ${nameOf(slot).toLowerCase()}`, withText(file, slot, text ?? unlockedStart));
  goTo({ tab: 'Code', slot });
  announce(`Added ${nameOf(slot)}.`);
}
