import { toPlayableTask } from '../../checks/playable';
import { InputError } from '../../errors';
import { withoutLocks } from '../../language/locks';
import { printProgram } from '../../language/print';
import { sizeOf, type Program } from '../../language/program';
import { blocksThatRun, isFinished } from '../../language/run';
import { seededRandom } from '../../random';
import { findSolvedPrograms } from '../../solver/solve';
import type { ExerciseKind } from '../../task/exercise';
import { toTask } from '../../task/read-task';
import { isSolved, wins, type Task } from '../../task/task';
import { findBrokenLimit } from '../../task/toolbox';
import { withFormat, type TaskFile } from '../../task/task-file';
import { say } from '../../wording/catalogue';
import type { Draft, Drafter, Source } from './draft';
import { draftGaps } from './fill-gap';
import { draftBugs } from './find-bug';
import { draftOrders } from './order-blocks';
import { draftPredictions } from './predict-end';
import { asWritingTask, toolboxFor } from './writing-task';

export interface Exercise {
  readonly file: TaskFile;
  /** For the author: what was planted or left out. */
  readonly note: string;
}

const KINDS: Readonly<Record<ExerciseKind, { draft: Drafter; lack: string }>> = {
  'find-bug': { draft: draftBugs, lack: 'No known misconception makes a small bug in this solution.' },
  'fill-gap': { draft: draftGaps, lack: 'This solution is too short to leave a gap in.' },
  'order-blocks': { draft: draftOrders, lack: 'This solution’s blocks work in any order.' },
  predict: { draft: draftPredictions, lack: 'No program like this solution ends anywhere but at the goal.' },
};

/** Each draft that is tried costs a search. */
const MOST_SEARCHED = 4;
const PROGRAMS_COMPARED = 8;

/** The task as another kind of exercise. The same seed gives the same one. Throws an InputError where there is none. */
export function makeExercise(original: TaskFile, kind: ExerciseKind, seed: number): Exercise {
  const source = toSource(original);
  const sound: Exercise[] = [];
  for (const draft of KINDS[kind].draft(source, seededRandom(seed))) {
    const file = toFile(source, kind, draft);
    const task = toTask(file);
    if (!isSolved(task, source.solution) || findBrokenLimit(task, task.start)) continue;
    if (kind === 'predict') return { file, note: draft.note };
    if (wins(task, task.start)) continue;
    const loophole = findLoophole(task, source.solution);
    if (!loophole) return { file, note: draft.note };
    const note = `${draft.note} The grid has a shortcut, so “${printProgram(loophole)}” also solves it.`;
    if (sound.push({ file, note }) === MOST_SEARCHED) break;
  }
  if (sound.length === 0) throw new InputError(KINDS[kind].lack);
  return sound[0];
}

/** Without what was said of the source's own start code, or belongs to that task alone. */
function toSource(original: TaskFile): Source {
  const solutions = toPlayableTask(original).solutions.map(withoutLocks);
  const [solution] = solutions;
  const writing = asWritingTask({ ...original, solutions: solutions.map((one) => printProgram(one)) });
  const file: TaskFile = {
    ...writing,
    toolbox: toolboxFor(writing, solution),
    id: undefined,
    start: undefined,
    milestones: undefined,
    pinnedHints: undefined,
    approvedHints: undefined,
    relatedTasks: undefined,
    looseBlocks: undefined,
    misconceptions: undefined,
  };
  return { file, task: toTask(file), solution };
}

function toFile({ file, task, solution }: Source, kind: ExerciseKind, { start, fields }: Draft): TaskFile {
  const title = task.title.trim();
  const drafted: TaskFile = {
    ...file,
    ...fields,
    title: say(task.messages, title ? `title.${kind}` : `title.${kind}Alone`, { title }),
    exercise: kind,
    start: printProgram(start, true),
    idealBlocks: sizeOf(solution),
  };
  const exercise = toTask(drafted);
  const solutions = task.solutions.filter((one) => isSolved(exercise, one));
  return withFormat({ ...drafted, solutions: solutions.map((one) => printProgram(one)) });
}

/** A solved program that leaves a gap open, or parks a block where it never runs. */
function findLoophole(task: Task, solution: Program): Program | undefined {
  const idle = (program: Program): number => sizeOf(program) - blocksThatRun(task, program).size;
  return findSolvedPrograms(task, PROGRAMS_COMPARED).find(
    (program) => !isFinished(program) || sizeOf(program) < sizeOf(solution) || idle(program) > idle(solution),
  );
}
