import { isSameHead } from '../language/blocks';
import { countLocksKept } from '../language/locks';
import { printProgram } from '../language/print';
import { isSameProgram, sizeOf, type Program } from '../language/program';
import { withDrawings } from '../task/drawings';
import { pupilSettingFields } from '../task/pupil-setting-fields';
import { keepsLocks } from '../task/task';
import { withFormat, type TaskFile } from '../task/task-file';
import { goalsOf, type Puzzle } from './puzzle';
import type { Source } from './source';

/** The fields that say how a task is played and hinted. All the others are about one grid or one program. */
const KEPT_FIELDS = [
  'world',
  'rules',
  'language',
  'toolbox',
  'blockLimit',
  'limits',
  'requires',
  'requiredBlocks',
  'recommendedBlocks',
  'counts',
  'preferredEdits',
  'preferLastLine',
  'reflectionThreshold',
  'messages',
  ...Object.keys(pupilSettingFields),
] as const;

/** The source's start code, if it is for this very program or is a part of it. */
export function startFor({ task, program: own }: Source, program: Program): Program {
  const { start } = task;
  const isPart = countLocksKept(program, start, isSameHead) === sizeOf(start);
  const fits = (isPart || isSameProgram(program, own)) && !isSameProgram(program, start);
  return fits && keepsLocks(task, program) ? start : [];
}

export function toTaskFile(
  source: TaskFile,
  puzzle: Puzzle,
  number: number,
  unproved: readonly string[],
): TaskFile {
  const [program] = puzzle.solutions;
  const fields: Readonly<Record<string, unknown>> = source;
  const kept = Object.fromEntries(KEPT_FIELDS.map((key) => [key, fields[key]]));
  const { maze, facing, items, after, moreGrids } = withDrawings(source, puzzle.drawings);
  const file = {
    format: source.format,
    title: `${source.title?.trim() || 'Task'} (${number})`,
    ...kept,
    ...{ maze, facing, items, after, moreGrids, goals: goalsOf(puzzle) },
    start: puzzle.start.length > 0 ? printProgram(puzzle.start, true) : undefined,
    solutions: [printProgram(program)],
    idealBlocks: sizeOf(program),
    unproved: unproved.length > 0 ? unproved : undefined,
  };
  // This drops the fields that are not set.
  return withFormat(JSON.parse(JSON.stringify(file)) as TaskFile);
}
