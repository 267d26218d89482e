import type { TaskFile } from '../../../shared/task/task-file';
import { puzzleOf } from '../../../shared/task/approvals';
import type { Hinter } from '../../../shared/hints/hinter';
import { approveHints, dropApprovals } from '../intents/approve-hint';
import { pinHint, unpinHint } from '../intents/pin-hint';
import { toResult, parsedTask } from '../state/parsed';
import { asksFor, correctionKindOf, toPin, type Correction } from './corrections';
import { judgePin, refusePin, type Refusal } from './judge-correction';

/** A pin or an approval that the task has changed under, or that learners do not get. */
export interface Recheck {
  readonly kind: 'pin' | 'approval';
  /** In the task file's list of that kind. */
  readonly index: number;
  readonly entry: Correction;
  /** Why it cannot be a hint now. With none, it can be confirmed. */
  readonly refusal?: Refusal;
}

/** Without a hinter, all but those that only other hints stand in the way of. */
export function listRechecks(file: TaskFile, hinter?: Hinter): Recheck[] {
  if (!file.pinnedHints?.length && !file.approvedHints?.length) return [];
  const puzzle = puzzleOf(file);
  const rechecksOf = (kind: Recheck['kind'], entries: readonly Correction[] = []): Recheck[] =>
    entries.flatMap((entry, index) => {
      const hasChanged = entry.puzzle !== undefined && entry.puzzle !== puzzle;
      const refusal = findRefusal(file, entry, hinter, kind === 'pin' || !hasChanged);
      return hasChanged || refusal ? { kind, index, entry, refusal } : [];
    });
  return [...rechecksOf('pin', file.pinnedHints), ...rechecksOf('approval', file.approvedHints)];
}

function findRefusal(
  file: TaskFile,
  entry: Correction,
  hinter: Hinter | undefined,
  binds: boolean,
): Refusal | undefined {
  const { value: pin, error } = toResult(() => toPin(entry));
  if (!pin) return { status: 'refused', text: error };
  const task = hinter?.task ?? parsedTask(file).value;
  if (!task) return undefined;
  const refusal = refusePin(task, pin);
  if (refusal) return refusal;
  const given = binds && hinter?.hint(pin.program);
  if (!hinter || !given || given.status !== 'hint' || asksFor(pin, given)) return undefined;
  if (correctionKindOf(task, pin.program, given) === 'pin') {
    return { status: 'refused', text: 'Another hint is pinned for this program.' };
  }
  const withOthers = judgePin(hinter, pin);
  return withOthers.status === 'refused'
    ? withOthers
    : { status: 'refused', text: 'Learners get another hint here.' };
}

/** Lapsed approvals of the very hints that learners would get anyway. */
export function stillGiven(rechecks: readonly Recheck[], hinter: Hinter): Recheck[] {
  return rechecks.filter(({ kind, entry, refusal }) => {
    if (kind !== 'approval' || refusal) return false;
    const pin = toPin(entry);
    const given = hinter.hint(pin.program);
    return given.status === 'hint' && asksFor(pin, given);
  });
}

/** Makes it the author's word on the task as it stands, or says why it cannot be. */
export function confirm({ kind, entry, refusal }: Recheck, hinter: Hinter): Refusal | undefined {
  if (refusal) return refusal;
  const judgement = judgePin(hinter, toPin(entry));
  if (judgement.status === 'refused') return judgement;
  if (kind === 'pin') pinHint(judgement.pin);
  else approveHints([entry]);
  return undefined;
}

export function drop({ kind, index, entry }: Recheck): void {
  if (kind === 'pin') unpinHint(index);
  else dropApprovals([entry.program]);
}
