import { editDistance } from '../edits/distance';
import { findEdit } from '../edits/legal';
import { catchRefusal } from '../errors';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import { EARLIER_PUZZLE } from '../task/approvals';
import { fingerprintOf } from '../task/fingerprint';
import { isSolved } from '../task/task';
import { parseProgram } from '../language/parse';
import type { Manifest } from './manifest';

/**
 * The task with the approvals that an earlier Clew kept for it in the manifest. Once the task has a list of
 * its own, even an empty one, that list is the record, so no file has to be rewritten to open a lesson.
 */
export function withReleasedApprovals(file: TaskFile, { approved = {} }: Manifest): TaskFile {
  if (file.approvedHints || file.id === undefined || !Object.hasOwn(approved, file.id)) return file;
  const approvedHints = Object.entries(approved[file.id]).map(([program, next]) => ({
    program,
    next,
    puzzle: catchRefusal(() => puzzleIfSound(file, program, next)) ?? EARLIER_PUZZLE,
  }));
  return { ...file, approvedHints };
}

/** Nothing says which puzzle such an approval was for. It holds if it plainly helps on this one. */
function puzzleIfSound(file: TaskFile, from: string, to: string): string | undefined {
  const [task, program, next] = [toTask(file), parseProgram(from), parseProgram(to)];
  if (isSolved(task, program) || !findEdit(program, next, task)) return undefined;
  const helps =
    isSolved(task, next) ||
    task.solutions.some((solution) => editDistance(next, solution) < editDistance(program, solution));
  return helps ? fingerprintOf(task) : undefined;
}
