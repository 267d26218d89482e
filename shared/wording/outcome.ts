import type { Cell } from '../world/terrain';
import {
  findListedMisconception,
  findUnmetRequirement,
  idealSize,
  type NamedMistake,
  type Task,
} from '../task/task';
import { findBrokenLimit } from '../task/toolbox';
import { readBlockName } from '../language/block-names';
import { isLoop, isSameHead, isUnset, roleOf } from '../language/blocks';
import type { Concept } from '../language/concepts';
import { isCall, mainOf } from '../language/functions';
import { findMissingLock } from '../language/locks';
import {
  blockAt,
  comparePaths,
  listBlocks,
  sizeOf,
  type Path,
  type PlacedBlock,
  type Program,
} from '../language/program';
import { isFinished, isUnfinished, runOn, runProgram, type Run } from '../language/run';
import { SHORT_OF_GOAL } from '../world/kit';
import {
  canSay,
  joinSentences,
  saySentence,
  type MessageKey,
  type SentenceKey,
  type Values,
} from './catalogue';
import { blockName, typeName } from './names';
import { Pointer } from './pointer';

/** A sentence, with the blocks and cells that it is about. */
export interface Remark {
  readonly text: string;
  readonly blocks: readonly Path[];
  readonly cells: readonly Cell[];
  /** Where a task has several grids: the one that the cells lie on. */
  readonly grid?: number;
  /** The text is that of one of the author's misconceptions. */
  readonly isAuthors?: true;
}

interface Finding {
  readonly key: MessageKey;
  readonly values?: Values;
  readonly blocks?: readonly Path[];
  readonly cells?: readonly Cell[];
  /** Says on which round of a loop it happened. */
  readonly when?: string;
}

const NEEDS: Readonly<Record<Concept, SentenceKey>> = {
  loop: 'run.needsLoop',
  'nested loop': 'run.needsNestedLoop',
  condition: 'run.needsCondition',
  'nested condition': 'run.needsNestedCondition',
  function: 'run.needsFunction',
};

/** What happens when the program runs. Of several unfinished blocks, it names the one at or around `near`. */
export function describeOutcome(
  task: Task,
  program: Program,
  near: Path = [],
  known: NamedMistake | undefined = findListedMisconception(task, program),
): Remark {
  const run = runProgram(task, program);
  const brokenRule = findBrokenRule(task, program);
  const finding = brokenRule ?? findInRun(task, program, run, near);
  const { index, drawing } = run.end.grid;
  const { messages } = task;
  const gridKey = drawing > 0 && canSay(messages, 'run.otherDrawing') ? 'run.otherDrawing' : 'run.otherGrid';
  const opening = index > 0 && !brokenRule ? saySentence(messages, gridKey, { number: drawing + 1 }) : '';
  const sentence = saySentence(messages, finding.key, finding.values);
  return {
    text: known?.message ?? joinSentences(messages, [opening, sentence, finding.when ?? '']),
    isAuthors: known ? true : undefined,
    blocks: finding.blocks ?? [],
    cells: finding.cells ?? [],
    grid: task.grids.length > 1 ? index : undefined,
  };
}

function findBrokenRule(task: Task, program: Program): Finding | undefined {
  const broken = findBrokenLimit(task, program);
  if (broken === 'total')
    return { key: 'run.overTotal', values: { used: sizeOf(program), limit: task.blockLimit ?? 0 } };
  if (broken) {
    const used = listBlocks(program).filter(({ block }) => broken.matches(block));
    const blocks = used.map(({ path }) => path);
    const first = blockName(task.messages, used[0].block);
    if (broken.most === 0) return { key: 'run.notOffered', values: { name: first }, blocks };
    const name = used.every(({ block }) => isSameHead(block, used[0].block))
      ? first
      : typeName(task.messages, broken);
    return { key: 'run.overLimit', values: { name, used: used.length, limit: broken.most }, blocks };
  }
  const missing = findMissingLock(program, task.start);
  return missing && { key: 'run.lockMissing', values: { name: blockName(task.messages, missing) } };
}

function findInWinner(task: Task, program: Program): Finding {
  const unmet = findUnmetRequirement(task, program);
  if (typeof unmet === 'string') return { key: NEEDS[unmet] };
  if (unmet)
    return { key: 'run.needsBlock', values: { name: typeName(task.messages, readBlockName(unmet[0])) } };
  const values = { used: sizeOf(program), ideal: idealSize(task) };
  return values.used <= values.ideal ? { key: 'run.solved' } : { key: 'run.tooLong', values };
}

function findInRun(task: Task, program: Program, run: Run, near: Path): Finding {
  const { grid } = run.end;
  if (run.outcome === 'won') return findInWinner(task, program);
  if (mainOf(program).length === 0) return { key: 'run.empty', cells: [cellOf(grid.start)] };

  const pointer = new Pointer(task.messages, program);
  const unfinished = findUnfinishedPart(pointer, program, run, near);
  if (unfinished) return unfinished;
  const { goal } = grid;
  let hasMoved = false;
  let hasMetGoal = false;
  const loops: { readonly path: Path; round: number }[] = [];
  runOn(task, grid, program, (kind, { x, y }, path, passed) => {
    if (kind === 'test' && isLoop(blockAt(program, path))) {
      const isRunning = comparePaths(loops.at(-1)?.path ?? [], path) === 0;
      if (!isRunning) loops.push({ path: path.slice(), round: 0 });
      if (passed) loops[loops.length - 1].round++;
      else loops.pop();
    }
    hasMoved ||= kind === 'move';
    hasMetGoal ||= x === goal?.x && y === goal.y;
  });
  const end = cellOf(run.end);
  const culprit = run.outcome === 'endless' ? findEndlessLoop(program, run.culprit ?? []) : run.culprit;
  const blocks = culprit ? [culprit] : [];
  if (goal && hasMetGoal) {
    return {
      key: 'run.passedGoal',
      blocks,
      cells: end.x === goal.x && end.y === goal.y ? [end] : [goal, end],
    };
  }
  const block: Values = culprit ? { block: new Pointer(task.messages, program, true).block(culprit) } : {};
  const { fault } = run;
  if (!fault) return { key: goal ? 'run.endless' : 'run.neverEnds', values: block, blocks, cells: [end] };
  if (fault === SHORT_OF_GOAL && !hasMoved) return { key: 'run.neverMoved', cells: [end] };
  const loop = run.outcome === 'crashed' && canSay(task.messages, 'run.inRound') ? loops.at(-1) : undefined;
  return {
    key: `run.${fault.name}`,
    values: fault.values ? { ...fault.values, ...block } : block,
    blocks,
    cells: [fault.cell ?? end],
    when:
      loop &&
      saySentence(task.messages, 'run.inRound', { round: loop.round, loop: pointer.block(loop.path) }),
  };
}

/** Where the rules let an empty body run, it is to blame only if the run got stuck in it. */
function findUnfinishedPart(pointer: Pointer, program: Program, run: Run, near: Path): Finding | undefined {
  const isToBlame = ({ block, path }: PlacedBlock): boolean =>
    isUnfinished(block, program) &&
    (isUnset(block) ||
      isCall(block) ||
      run.outcome === 'unfinished' ||
      comparePaths(path, run.culprit ?? []) === 0);
  const unfinished = isFinished(program) ? [] : listBlocks(program).filter(isToBlame);
  if (unfinished.length === 0) return undefined;
  const { block, path } = unfinished.findLast((other) => leadsTo(other.path, near)) ?? unfinished[0];
  const nearBody = leadsTo(path, near) ? block.bodies[near[path.length]] : undefined;
  if (isCall(block) || (isUnset(block) && nearBody?.length !== 0)) {
    const key = isCall(block) ? 'run.noFunction' : roleOf(block) === 'count' ? 'run.noCount' : 'run.noChoice';
    return { key, values: { block: pointer.block(path) }, blocks: [path] };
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
  const open = loops.findLast(({ block }) => roleOf(block) === 'loop');
  return (open ?? loops.at(0))?.path ?? culprit;
}

function leadsTo(prefix: Path, path: Path): boolean {
  return prefix.every((part, level) => part === path[level]);
}

function cellOf({ x, y }: Cell): Cell {
  return { x, y };
}
