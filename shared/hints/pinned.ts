import { applyEdit } from '../language/edit';
import { findEdit } from '../edits/legal';
import { findEdits } from '../edits/route-between';
import { applyEdits, stepOf } from '../edits/step';
import { isSameProgram, type Program } from '../language/program';
import type { Policy } from '../policy/policy';
import type { Pin, Task } from '../task/task';
import type { Decision } from './guard';

/** What a pin says to do with its program. Nothing if this workspace's locks forbid it. */
export function decideByPin(
  task: Task,
  policy: Policy,
  program: Program,
  { next: wanted, to, message }: Pin,
): Decision | undefined {
  // Of several edits with one result, the policy's own has the marks and words that the author saw.
  const choices = policy(program);
  const seen = choices.find(
    ({ next, step }) => isSameProgram(next, wanted) && isSameProgram(step.to, to ?? wanted),
  );
  if (seen) return { source: 'pin', message, ...seen };
  const edit = findEdit(program, wanted, task);
  if (!edit) return undefined;
  const first = { edit, next: applyEdit(program, edit) };
  const pinned = { source: 'pin', message, ...first } as const;
  if (!to || isSameProgram(to, wanted)) return { step: stepOf(first), ...pinned };
  // A step that the rules propose too comes with better words.
  const proposed = choices.find(({ step }) => isSameProgram(step.to, to));
  if (proposed) return { step: proposed.step, ...pinned };
  const rest = findEdits(task, first.next, to);
  return (
    rest && {
      ...pinned,
      step: { kind: 'build', edits: [edit, ...rest], to: applyEdits(first.next, rest), openings: [edit] },
    }
  );
}
