import type { Cell, Maze } from '../world/terrain';
import { findBrokenLimit, idealSize, limitOf, type Task } from '../task/task';
import { BLOCKS, UNSET, isLoop, isSameHead } from '../language/blocks';
import { findMissingLock } from '../language/locks';
import {
  comparePaths,
  isSameProgram,
  listBlocks,
  sizeOf,
  type Path,
  type PlacedBlock,
  type Program,
} from '../language/program';
import { runProgram, type Run } from '../language/run';
import { saySentence, type SentenceKey, type Values } from './catalogue';
import { Pointer, blockName, typeName } from './names';

/** A sentence, with the blocks and cells that it is about. */
export interface Remark {
  readonly text: string;
  readonly blocks: readonly Path[];
  readonly cells: readonly Cell[];
}

interface Finding {
  readonly key: SentenceKey;
  readonly values?: Values;
  readonly blocks?: readonly Path[];
  readonly cells?: readonly Cell[];
}

/** What happens when the program runs. Of several unfinished blocks, it names the one at or around `near`. */
export function describeOutcome(task: Task, program: Program, near: Path = []): Remark {
  const finding = findBrokenRule(task, program) ?? findInRun(task, program, near);
  const known = task.misconceptions.find(
    ({ message, programs }) => message.trim() && programs.some((other) => isSameProgram(other, program)),
  );
  return {
    text: known?.message ?? saySentence(task.messages, finding.key, finding.values),
    blocks: finding.blocks ?? [],
    cells: finding.cells ?? [],
  };
}

function findBrokenRule(task: Task, program: Program): Finding | undefined {
  const broken = findBrokenLimit(task, program);
  if (broken === 'total') {
    return { key: 'run.overTotal', values: { used: sizeOf(program), limit: task.blockLimit ?? 0 } };
  }
  if (broken) {
    const used = listBlocks(program).filter(({ block }) => block.type === broken);
    const blocks = used.map(({ path }) => path);
    const limit = limitOf(task, broken);
    if (limit === 0)
      return { key: 'run.notOffered', values: { name: blockName(task.messages, used[0].block) }, blocks };
    const isOneChoice = used.every(({ block }) => isSameHead(block, used[0].block));
    const name = isOneChoice ? blockName(task.messages, used[0].block) : typeName(task.messages, broken);
    return { key: 'run.overLimit', values: { name, used: used.length, limit }, blocks };
  }
  return undefined;
}

function findInRun(task: Task, program: Program, near: Path): Finding {
  const { maze } = task;
  let hasMoved = false;
  let hasMetGoal = false;
  const run = runProgram(task, program, (action, x, y) => {
    hasMoved ||= action === 'move';
    hasMetGoal ||= x === maze.goal.x && y === maze.goal.y;
  });
  const used = sizeOf(program);
  const ideal = idealSize(task);
  const missing = findMissingLock(program, task.start);
  if (missing) return { key: 'run.lockMissing', values: { name: blockName(task.messages, missing) } };
  if (run.outcome === 'won' && used <= ideal) return { key: 'run.solved' };
  if (run.outcome === 'won') return { key: 'run.tooLong', values: { used, ideal } };
  if (used === 0) return { key: 'run.empty', cells: [cellOf(maze.start)] };

  const pointer = new Pointer(task.messages, program);
  const unfinished = findUnfinishedPart(pointer, program, run, near);
  if (unfinished) return unfinished;
  const end = cellOf(run.end);
  const culprit = run.outcome === 'endless' ? findEndlessLoop(program, run.culprit ?? []) : run.culprit;
  const blocks = culprit ? [culprit] : [];
  if (hasMetGoal) {
    const isOnGoal = end.x === maze.goal.x && end.y === maze.goal.y;
    return { key: 'run.passedGoal', blocks, cells: isOnGoal ? [end] : [maze.goal, end] };
  }
  if (!culprit) return { key: hasMoved ? 'run.stopped' : 'run.neverMoved', cells: [end] };
  const values = { block: pointer.block(culprit) };
  if (!run.hit) return { key: 'run.endless', values, blocks, cells: [end] };
  const key = crashKey(maze, run.hit);
  return { key, values, blocks, cells: [key === 'run.edge' ? end : run.hit] };
}

/** Where the rules let an empty body run, it is to blame only if the run got stuck in it. */
function findUnfinishedPart(pointer: Pointer, program: Program, run: Run, near: Path): Finding | undefined {
  const isToBlame = ({ block, path }: PlacedBlock): boolean =>
    block.field === UNSET ||
    (block.bodies.some((body) => body.length === 0) &&
      (run.outcome === 'unfinished' || comparePaths(path, run.culprit ?? []) === 0));
  const unfinished = listBlocks(program).filter(isToBlame);
  if (unfinished.length === 0) return undefined;
  const { block, path } = unfinished.findLast((other) => leadsTo(other.path, near)) ?? unfinished[0];
  const nearBody = leadsTo(path, near) ? block.bodies[near[path.length]] : undefined;
  if (block.field === UNSET && nearBody?.length !== 0) {
    return { key: 'run.noCount', values: { block: pointer.block(path) }, blocks: [path] };
  }
  const bodyIndex =
    nearBody?.length === 0 ? near[path.length] : block.bodies.findIndex((body) => body.length === 0);
  return {
    key: 'run.emptyBody',
    values: { inside: pointer.inside([...path, bodyIndex, 0]) },
    blocks: [path],
  };
}

/** A run that uses up its steps stops at any block, so the blame goes to a loop around that one. */
function findEndlessLoop(program: Program, culprit: Path): Path {
  const loops = listBlocks(program).filter(({ block, path }) => isLoop(block) && leadsTo(path, culprit));
  const open = loops.findLast(({ block }) => BLOCKS[block.type].behaviour.does === 'loop');
  return (open ?? loops.at(0))?.path ?? culprit;
}

function crashKey(maze: Maze, { x, y }: Cell): SentenceKey {
  const tile = maze.rows[y]?.[x];
  return tile === undefined ? 'run.edge' : tile === 'X' ? 'run.obstacle' : 'run.wall';
}

function leadsTo(prefix: Path, path: Path): boolean {
  return prefix.every((part, level) => part === path[level]);
}

function cellOf({ x, y }: Cell): Cell {
  return { x, y };
}
