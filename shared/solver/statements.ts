import { LIMITS } from '../limits';
import { proposedCounts, type Task } from '../task/task';
import type { BlockType } from '../language/blocks';
import { hasLock, type Block, type Program } from '../language/program';
import type { Rules } from '../language/run';
import type { Board } from './board';
import {
  choicesOf,
  draftBlock,
  draftBody,
  toBlock,
  type Choice,
  type DraftBlock,
  type DraftBody,
} from './draft';

/** Where a run is: in a body of `owner`, which is block `index` of the parent's body. */
interface Frame {
  readonly body: DraftBody;
  readonly owner?: DraftBlock;
  readonly parent?: Frame;
  readonly index: number;
  /** For a loop: the rounds begun, and an earlier pose by which to notice that it goes round. */
  readonly round: number;
  readonly savedPose: number;
}

/** Called for each statement that wins, or ends without a crash. */
type Listener = (pose: number, hasWon: boolean, steps: number) => void;

/**
 * Finds every statement (one block of the main program, with its bodies) that can run from a pose. It writes
 * a block only when the run gets to the gap, so one crash rules out every program that starts the same way.
 */
export class StatementSearch {
  /** The most blocks that the statement may add to the lock skeleton, and how many it has added. */
  room = 0;
  size = 0;
  /** Whether `room` kept any block out. */
  wasCramped = false;
  /** The search stops when this runs out. */
  workLeft = 0;
  /** By type index: how many more the limits allow. */
  spare: number[] = [];

  private readonly rules: Rules;
  private readonly board: Board;
  private readonly choices: readonly Choice[];
  private readonly counts: readonly number[];
  private readonly keepsEquals: boolean;
  private root = draftBody([], true);
  private found: Listener = () => {};

  /** With `keepsEquals`, it also finds `repeat 2 { move }` where `move; move` would do. */
  constructor(task: Task, board: Board, types: readonly BlockType[], keepsEquals: boolean) {
    this.keepsEquals = keepsEquals;
    this.rules = task.rules;
    this.board = board;
    this.choices = types.flatMap(choicesOf);
    this.counts = proposedCounts(task);
  }

  /** `locks` are the main program's locked blocks that are yet to come. */
  search(pose: number, locks: Program, found: Listener): void {
    this.root = draftBody(locks, true);
    this.found = found;
    this.wasCramped = false;
    this.extend({ body: this.root, index: 0, round: 0, savedPose: -1 }, pose, 0);
  }

  /** The statement just found. */
  get statement(): Block {
    return toBlock(this.root.blocks[0]);
  }

  get locksPlaced(): number {
    return this.root.locksPlaced;
  }

  /** Tries everything that can come at the end of an open body. */
  private extend(frame: Frame, pose: number, steps: number): void {
    const { body } = frame;
    const index = body.blocks.length;
    const lock = body.locks[body.locksPlaced] as Block | undefined;
    const isPaidFor = body.needsBlock && index === 0;
    if (lock) {
      body.locksPlaced++;
      for (const choice of choicesOf(lock.type)) {
        if (hasLock(lock, 'uneditable') && choice.does !== 'count' && choice.field !== lock.field) continue;
        body.blocks.push(draftBlock(choice, this.rules, lock));
        this.run(frame, index, pose, steps);
        body.blocks.pop();
      }
      body.locksPlaced--;
    } else if (frame.owner && !isPaidFor) {
      body.isClosed = true;
      this.run(frame, index, pose, steps);
      body.isClosed = false;
    }
    if (index > 0 && body.blocks[index - 1].choice.isFinal) return;
    const ownSize = isPaidFor ? 0 : 1;
    for (const choice of this.choices) {
      if (this.spare[choice.typeIndex] <= 0 || (lock && choice.isFinal)) continue;
      const size = ownSize + this.blocksOwedBy(choice);
      if (this.size + size > this.room) {
        this.wasCramped = true;
        continue;
      }
      if (isPointless(frame, choice)) continue;
      this.size += size;
      this.spare[choice.typeIndex]--;
      body.blocks.push(draftBlock(choice, this.rules));
      this.run(frame, index, pose, steps);
      body.blocks.pop();
      this.spare[choice.typeIndex]++;
      this.size -= size;
    }
  }

  private blocksOwedBy({ bodyCount }: Choice): number {
    return bodyCount < 2 || this.rules === 'code.org' ? bodyCount : 0;
  }

  /** Runs on from block `index` of the frame's body, until the run ends or gets to a gap. */
  private run(frame: Frame, index: number, pose: number, steps: number): void {
    const { ahead, goal } = this.board;
    while (--this.workLeft > 0 && steps < LIMITS.runSteps) {
      const { body, owner, parent } = frame;
      let loop: DraftBlock;
      let { round, savedPose } = frame;
      if (index < body.blocks.length) {
        const block = body.blocks[index];
        const { does, side } = block.choice;
        const facing = (pose & ~3) | ((pose + side) & 3);
        steps++;
        if (does === 'turn') {
          pose = facing;
          index++;
          continue;
        }
        if (does === 'step' || does === 'face and step') {
          const cell = this.board.steps[does === 'step' ? facing : (pose & ~3) | side];
          if (cell < 0) return;
          pose = cell * 4 + (does === 'step' ? pose & 3 : side);
          if (cell === goal && this.rules === 'code.org') return this.win(frame, pose, steps);
          index++;
          continue;
        }
        if (does === 'branch') {
          const taken = ahead[facing] >= 0 ? 0 : 1;
          if (taken >= block.bodies.length) index++;
          else {
            frame = {
              body: block.bodies[taken],
              owner: block,
              parent: frame,
              index,
              round: 0,
              savedPose: -1,
            };
            index = 0;
          }
          continue;
        }
        loop = block;
        round = 0;
        savedPose = -1;
      } else if (!owner || !parent) {
        return this.found(pose, pose >> 2 === goal && body.locksPlaced === body.locks.length, steps);
      } else if (!body.isClosed) {
        return this.extend(frame, pose, steps);
      } else if (owner.choice.does === 'branch') {
        index = frame.index + 1;
        frame = parent;
        continue;
      } else {
        loop = owner;
        index = frame.index;
        frame = parent;
      }

      // The test of the loop that is block `index` of the frame's body.
      steps++;
      const { does, untilGoal } = loop.choice;
      if (does === 'count' && loop.count === undefined) {
        // A loop of the main program runs once, so more rounds than bring it back to a pose gain nothing.
        if (pose === savedPose && !frame.owner && !loop.isLock) return;
        if (round > 0 && !this.tryLeaving(loop, round, frame, index, pose, steps)) return;
      } else if (does === 'count' ? round === loop.count : untilGoal ? pose >> 2 === goal : ahead[pose] < 0) {
        index++;
        continue;
      } else if (does === 'loop' && pose === savedPose) return;
      if ((round & (round - 1)) === 0) savedPose = pose;
      frame = { body: loop.bodies[0], owner: loop, parent: frame, index, round: round + 1, savedPose };
      index = 0;
    }
  }

  /** Tries `rounds` as the count of a `repeat`, and says whether a higher count is worth trying. */
  private tryLeaving(
    loop: DraftBlock,
    rounds: number,
    frame: Frame,
    index: number,
    pose: number,
    steps: number,
  ): boolean {
    const { blocks } = loop.bodies[0];
    const onlyTurns = blocks.every((block) => block.choice.does === 'turn');
    // Where no limit stands in the way, turns or a pair of like blocks are as short without a loop.
    const canUnroll =
      !loop.isLock && blocks.length > 0 && this.spare[blocks[0].choice.typeIndex] === Infinity;
    if (canUnroll && onlyTurns) return false;
    const isPair = rounds === 2 && blocks.length === 1 && blocks[0].bodies.length === 0;
    if (this.counts.includes(rounds) && !(canUnroll && isPair && !this.keepsEquals)) {
      loop.count = rounds;
      this.run(frame, index + 1, pose, steps);
      loop.count = undefined;
    }
    // Turns alone come full circle after four rounds.
    return rounds < this.counts[this.counts.length - 1] && !(onlyTurns && rounds > 4);
  }

  /** A `repeat` that the run is still in gets the lowest count that takes it this far. */
  private win(frame: Frame, pose: number, steps: number): void {
    const { owner, parent, round } = frame;
    if (!owner || !parent) return this.found(pose, true, steps);
    const { count } = owner;
    if (owner.choice.does === 'count') owner.count ??= this.counts.find((other) => other >= round);
    this.win(parent, pose, steps);
    owner.count = count;
  }
}

/** Whether a shorter program does the same as any that has this block here. */
function isPointless({ body: { blocks }, owner }: Frame, choice: Choice): boolean {
  // The main program's blocks run once, so the answer to a question there is known.
  if (choice.does === 'branch') return !owner;
  const last = blocks[blocks.length - 1] as DraftBlock | undefined;
  if (choice.does !== 'turn' || last?.choice.does !== 'turn' || last.isLock) return false;
  // Two turns that cancel are the only way to do nothing in a body that may not be empty.
  if (last.choice.side !== choice.side)
    return blocks.length > 1 || (owner?.choice.bodyCount !== 2 && !owner?.isLock);
  const earlier = blocks[blocks.length - 2] as DraftBlock | undefined;
  return earlier?.choice.does === 'turn' && !earlier.isLock;
}
