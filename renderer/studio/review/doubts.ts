import type { TaskFile } from '../../../shared/task/task-file';
import { puzzleOf } from '../../../shared/task/approvals';
import type { Hinter } from '../../../shared/hints/hinter';
import { parseProgram } from '../../../shared/language/parse';
import { printProgram } from '../../../shared/language/print';
import { approveHints, dropApprovals } from '../intents/approve-hint';
import { pinHint, unpinHint } from '../intents/pin-hint';
import { attempt, parsedTask } from '../state/parsed';
import { authorityFor, type Entry } from './entries';
import { judgeCorrection, judgeEdit, type Refusal } from './judge-correction';

/** A pin or an approval that the task has changed under, or that learners do not get. */
export interface Doubt {
  readonly kind: 'pin' | 'approval';
  /** In the task file's list of that kind. */
  readonly index: number;
  readonly entry: Entry;
  /** Why it cannot be a hint now. With none, it can be confirmed. */
  readonly refusal?: Refusal;
}

/** Without a hinter, all but those that only other hints stand in the way of. */
export function listDoubts(file: TaskFile, hinter?: Hinter): Doubt[] {
  const puzzle = puzzleOf(file);
  const doubtsOf = (kind: Doubt['kind'], entries: readonly Entry[] = []): Doubt[] =>
    entries.flatMap((entry, index) => {
      const hasChanged = entry.puzzle !== undefined && entry.puzzle !== puzzle;
      const refusal = findRefusal(file, entry, hinter, kind === 'pin' || !hasChanged);
      return hasChanged || refusal ? { kind, index, entry, refusal } : [];
    });
  return [...doubtsOf('pin', file.pinnedHints), ...doubtsOf('approval', file.approvedHints)];
}

function findRefusal(
  file: TaskFile,
  entry: Entry,
  hinter: Hinter | undefined,
  binds: boolean,
): Refusal | undefined {
  const { value, error } = attempt(() => [entry.program, entry.next].map(parseProgram));
  if (!value) return { status: 'refused', text: error };
  const task = hinter?.task ?? parsedTask(file).value;
  if (!task) return undefined;
  const [program, next] = value;
  const judgement = judgeEdit(task, program, next);
  if (judgement.status === 'refused') return judgement;
  const given = binds && hinter?.hint(program);
  if (!hinter || !given || given.status !== 'hint' || given.next === printProgram(next)) return undefined;
  if (authorityFor(task, program, given.next) === 'pin') {
    return { status: 'refused', text: 'Another hint is pinned for this program.' };
  }
  const withOthers = judgeCorrection(hinter, program, next);
  return withOthers.status === 'refused'
    ? withOthers
    : { status: 'refused', text: 'Learners get another hint here.' };
}

/** Lapsed approvals of the very hints that learners would get anyway. */
export function stillGiven(doubts: readonly Doubt[], hinter: Hinter): Doubt[] {
  return doubts.filter(({ kind, entry, refusal }) => {
    const given = kind === 'approval' && !refusal && hinter.hint(parseProgram(entry.program));
    return given && given.status === 'hint' && given.next === printProgram(parseProgram(entry.next));
  });
}

/** Makes it the author's word on the task as it stands, or says why it cannot be. */
export function confirm({ kind, entry, refusal }: Doubt, hinter: Hinter): Refusal | undefined {
  if (refusal) return refusal;
  const [program, next] = [entry.program, entry.next].map(parseProgram);
  const judgement = judgeCorrection(hinter, program, next);
  if (judgement.status === 'refused') return judgement;
  if (kind === 'pin') pinHint({ program, next, message: entry.message });
  else approveHints([entry]);
  return undefined;
}

export function drop({ kind, index, entry }: Doubt): void {
  if (kind === 'pin') unpinHint(index);
  else dropApprovals([entry.program]);
}
