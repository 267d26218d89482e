import { makeBlock, type Block, type Program } from '../language/program';
import { offeredHeads, testsSquare } from '../mistakes/offered';
import { findWay, lengthOfWay, type Chore, type Way } from '../simstudent/programs/way';
import { passes } from '../simstudent/programs/observation';
import { toTask } from '../task/read-task';
import { TASK_FORMAT } from '../task/task-file';
import { wins, type Task } from '../task/task';
import { limitOf } from '../task/toolbox';
import type { ItemFile } from '../world/drawing-file';
import { NOTHING } from '../world/grid';
import { startState } from '../world/kit';
import type { State } from '../world/state';
import { DIRECTIONS } from '../world/terrain';

interface WorkExercise {
  /** The block that it is about, if any. */
  readonly type?: string;
  /** What becomes of each item of the world's first task. */
  readonly vary: (item: ItemFile) => ItemFile;
  readonly timesGoals: number;
}

const SEVERAL = 3;

/** Exercises on the work of the task's world, made from the task that a new one in that world starts as. */
export function workPracticeFor(task: Task): Task[] {
  const { items, unknowns } = task.world;
  if (items.length === 0) return [];
  const exercises: WorkExercise[] = [
    { vary: (item) => item, timesGoals: 1 },
    { type: 'repeat', vary: (item) => ({ ...item, amount: SEVERAL }), timesGoals: SEVERAL },
  ];
  if (unknowns.includes('amount'))
    exercises.push({ type: 'while', vary: (item) => ({ ...item, amount: 2, upTo: SEVERAL }), timesGoals: 0 });
  if (unknowns.length > 0) {
    const perhaps = (item: ItemFile): ItemFile =>
      unknowns.includes('kind')
        ? { ...item, kind: [item.kind, NOTHING].flat() }
        : { ...item, amount: 0, upTo: 1 };
    exercises.push({ type: 'if', vary: perhaps, timesGoals: 0 });
  }
  return exercises
    .filter(({ type }) => !type || limitOf(task, type) > 0)
    .flatMap((exercise) => setExercise(task, exercise));
}

function setExercise(task: Task, { type, vary, timesGoals }: WorkExercise): Task[] {
  const { world } = task;
  const { items = [], after, goals = {}, toolbox } = world.starter;
  const isByCompass = limitOf(task, 'move') === 0 && limitOf(task, 'compass') > 0;
  const exercise = toTask({
    ...world.starter,
    format: TASK_FORMAT,
    world: world.name,
    items: items.map(vary),
    after: after && { ...after, items: after.items?.map(vary) },
    goals: Object.fromEntries(Object.entries(goals).map(([name, total]) => [name, total * timesGoals])),
    toolbox: [...toolbox, ...(isByCompass ? ['compass'] : []), ...(type ? [type] : [])],
  });
  const [way] = exercise.grids
    .map((grid) => findWay(world, startState(world, grid)))
    .sort((a, b) => lengthOfWay(b) - lengthOfWay(a));
  const solution = writeWay(way, isByCompass, (chore, state) => writeChore(exercise, type, chore, state));
  return wins(exercise, solution) ? [{ ...exercise, solutions: [solution] }] : [];
}

function writeWay(
  { chore, stretches, states }: Way,
  isByCompass: boolean,
  work: (chore: Chore, state: State) => Block,
): Program {
  const blocks = chore ? [work(chore, states[0])] : [];
  let walked = 0;
  for (const stretch of stretches) {
    const turn = makeBlock('turn', stretch.turn === 3 ? 'left' : 'right');
    const turns = stretch.turn === 0 || isByCompass ? [] : stretch.turn === 2 ? [turn, turn] : [turn];
    const move = isByCompass ? makeBlock('compass', DIRECTIONS[stretch.heading]) : makeBlock('move');
    blocks.push(...turns, ...Array.from({ length: stretch.steps }, () => move));
    walked += stretch.steps;
    if (stretch.chore) blocks.push(work(stretch.chore, states[walked]));
  }
  return blocks;
}

function writeChore(
  exercise: Task,
  type: string | undefined,
  { head, times, done }: Chore,
  state: State,
): Block {
  const action = makeBlock(head.type, head.field);
  if (type === 'repeat' && times > 1) return makeBlock(type, times, [action]);
  const test = offeredHeads(exercise).find(
    (other) =>
      other.type === type &&
      testsSquare(other) &&
      passes(other.field, state) &&
      (type === 'if' || !passes(other.field, done)),
  );
  return test ? makeBlock(test.type, test.field, [action]) : action;
}
