/** What an author would say their task is. It shares no code with Clew, so that it can be checked against it. */
export interface ModelTask {
  name: string;
  title: string;
  listsSolution: boolean;
  shape: { isLong: boolean; hasNook: boolean; flipsX: boolean; flipsY: boolean; hasRepeat: boolean };
  /** `on` is the puzzle that each was given for. */
  approvals: { program: string; next: string; on: string }[];
  pins: { program: string; next: string; message: string }[];
  logs: { number: number; grid: string }[];
}

export const newTask = (name: string, listsSolution: boolean): ModelTask => ({
  name,
  title: name,
  listsSolution,
  shape: { isLong: false, hasNook: false, flipsX: false, flipsY: false, hasRepeat: false },
  approvals: [],
  pins: [],
  logs: [],
});

const otherSide = (text: string) =>
  text.replace(/left|right/g, (side) => (side === 'left' ? 'right' : 'left'));

export function solutionOf({ shape: { isLong, flipsX, flipsY } }: ModelTask) {
  return `${isLong ? 'move; ' : ''}move; turn ${flipsX === flipsY ? 'left' : 'right'}; move`;
}

/** The fields of the task's file that make the puzzle: a corridor with one corner. */
export function puzzleFields(task: ModelTask) {
  const { isLong, hasNook, flipsX, flipsY, hasRepeat } = task.shape;
  const rows = [...(isLong ? ['##G', 'S..'] : ['#G#', 'S.#']), hasNook ? '.##' : '###'];
  return {
    maze: (flipsY ? rows.toReversed() : rows).map((row) => (flipsX ? [...row].reverse().join('') : row)),
    facing: flipsX ? 'west' : 'east',
    toolbox: hasRepeat ? ['move', 'turn', 'repeat'] : ['move', 'turn'],
    ...(task.listsSolution && { solutions: [solutionOf(task)] }),
  };
}

export const puzzleKey = (task: ModelTask) => JSON.stringify(task.shape);
export const gridKey = (task: ModelTask) => JSON.stringify({ ...task.shape, hasRepeat: undefined });
export const logsInUse = (task: ModelTask) => task.logs.filter(({ grid }) => grid === gridKey(task));

/** All that the task's hints are learned from. */
export const inputsKey = (task: ModelTask) =>
  JSON.stringify([task.name, task.shape, logsInUse(task).map(({ number }) => number)]);

export function flip(task: ModelTask, axis: 'flipsX' | 'flipsY') {
  const before = puzzleKey(task);
  task.shape[axis] = !task.shape[axis];
  const turned = (hint) => ({ ...hint, program: otherSide(hint.program), next: otherSide(hint.next) });
  task.pins = task.pins.map(turned);
  task.approvals = task.approvals.map((approval) =>
    approval.on === puzzleKey(task)
      ? approval
      : { ...turned(approval), on: approval.on === before ? puzzleKey(task) : 'no puzzle' },
  );
}
