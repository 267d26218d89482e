import type { Work } from '../../../shared/interop/scorm';
import { keepsLocks, type Task } from '../../../shared/task/task';
import { withoutLocks } from '../../../shared/language/locks';
import { printProgram } from '../../../shared/language/print';
import { listBlocks } from '../../../shared/language/program';
import type { Draft } from '../../blocks/workspace';
import { readSaved } from './progress';

interface Restored {
  readonly draft: Draft;
  /** The author has changed the start code. It is imposed where the pupil's program lacks its locked blocks. */
  readonly newStart?: 'offered' | 'imposed';
}

export function toStacks({ program, loose }: Draft): string[] {
  return [program, ...loose].map((stack) => printProgram(stack, true));
}

export function restoreDraft(task: Task, { stacks, start, solution }: Work, isSolved: boolean): Restored {
  const texts = stacks.length === 0 && solution !== undefined ? [solution] : stacks;
  const [program, ...others] = texts.map((text) => readSaved(task, text));
  const loose = others.filter((stack) => stack !== undefined);
  if (program && start === printProgram(task.start, true)) return { draft: { program, loose } };

  const own = loose.map(withoutLocks);
  const isBlank = !program || program.length === 0 || texts[0] === start;
  if (isBlank) return { draft: { program: task.start, loose: own } };
  if (!keepsLocks(task, program))
    return { draft: { program: task.start, loose: [withoutLocks(program), ...own] }, newStart: 'imposed' };
  // With no note of the start code that the pupil saw, it counts as new if they lack one of its blocks.
  const types = new Set(listBlocks(program).map(({ block }) => block.type));
  const isNew =
    start === undefined
      ? !isSolved && listBlocks(task.start).some(({ block }) => !types.has(block.type))
      : task.start.length > 0;
  return { draft: { program, loose: own }, newStart: isNew ? 'offered' : undefined };
}
