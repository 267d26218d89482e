import { LIMITS } from '../limits';
import type { Task } from '../task/task';
import { proposedCounts } from '../task/toolbox';
import type { BlockType } from '../language/blocks';
import { hasLock, type Block, type Program } from '../language/program';
import type { Choice, Choices } from './choices';
import { draftBlock, draftBody, firstTest, type DraftBlock, type DraftBody } from './draft';
import { CONCEPT_NEEDS, type Need } from './needs';
import { LOST, WON, type StateTable } from './state-table';
import type { Winners } from './winners';

/** Where a run is: in a body of `owner`, which is block `index` of the parent's body. */
interface Frame {
  readonly body: DraftBody;
  readonly owner: DraftBlock | undefined;
  readonly parent: Frame | undefined;
  readonly index: number;
  /** For a loop: the rounds begun, the state in which the last began, and an earlier one by which to notice a cycle. */
  readonly round: number;
  readonly roundStart: number;
  readonly savedState: number;
}

/** Called for each statement that no grid loses, with the state that it leaves on each. */
type Listener = (states: readonly number[], steps: number) => void;

const NONE: readonly number[] = [];

/**
 * Finds every statement (one block of the main program, with its bodies) that can run from a state on each of a
 * few grids. It writes a block only when a run gets to the gap, so one crash rules out every program that starts
 * the same way. What an action or a test does is for the state table to say.
 */
export class StatementSearch {
  /** The most blocks that the statement may add to the lock skeleton, and how many it has added. */
  room = 0;
  size = 0;
  /** The room is also all that any later statement could have, and no locked block is to follow. */
  isLastStatement = false;
  /** Whether `room` kept any block out. */
  wasCapped = false;
  /** The search stops when this runs out. */
  workLeft = 0;
  /** As `Choices.spare`. */
  spare: number[] = [];
  /** By the number of its name. A function is written while it runs, like any other body. */
  functions: (DraftBlock | undefined)[] = [];

  private readonly task: Task;
  private readonly table: StateTable;
  private readonly choices: Choices;
  private readonly placeable: readonly Choice[];
  private readonly counts: readonly number[];
  private readonly keepsLonger: boolean;
  private readonly allowsEmpty: boolean;
  private readonly unwanted: Need | undefined;
  private root = frameOf(draftBody([], true));
  private starts = NONE;
  private ends: number[] = [];
  private found: Listener = () => {};

  /** With `keepsLonger`, it also finds `repeat 2 { move }` where `move; move` would do. */
  constructor(
    task: Task,
    choices: Choices,
    table: StateTable,
    types: readonly BlockType[],
    { keepsLonger, without }: Pick<Winners, 'keepsLonger' | 'without'>,
  ) {
    this.keepsLonger = keepsLonger;
    this.allowsEmpty = task.rules !== 'code.org';
    this.unwanted = without && CONCEPT_NEEDS[without];
    this.task = task;
    this.table = table;
    this.choices = choices;
    this.placeable = choices.placeable.filter(({ type }) => types.includes(type));
    this.counts = proposedCounts(task);
  }

  /** `locks` are the main program's locked blocks that are yet to come. */
  search(starts: readonly number[], locks: Program, found: Listener): void {
    this.root = frameOf(draftBody(locks, true));
    this.starts = starts;
    this.found = found;
    this.wasCapped = false;
    const first = starts.findIndex((state) => state !== WON);
    this.ends = starts.slice(0, first);
    this.extend(this.root, starts[first], 0);
  }

  /** The statement just found. */
  get statement(): DraftBlock {
    return this.root.body.blocks[0];
  }

  get locksPlaced(): number {
    return this.root.body.locksPlaced;
  }

  /** How many blocks the needs still ask for. */
  get lacking(): number {
    let count = 0;
    for (let place = 0; place < this.choices.needs.length; place++) count -= this.spare[place];
    return count;
  }

  /** Tries everything that can come at the end of an open body. */
  private extend(frame: Frame, state: number, steps: number): void {
    const { body, owner } = frame;
    const index = body.blocks.length;
    const lock = body.locksPlaced < body.locks.length ? body.locks[body.locksPlaced] : undefined;
    const isPaidFor = body.needsBlock && index === 0;
    if (lock) this.placeLock(lock, frame, state, steps);
    else if (owner && !isPaidFor && (index > 0 || owner.choice.role !== 'call')) {
      body.isClosed = true;
      this.run(frame, index, state, steps);
      body.isClosed = false;
    }
    if (index > 0 && body.blocks[index - 1].choice.isFinal) return;
    const ownSize = isPaidFor ? 0 : 1;
    if (this.size + ownSize > this.room) {
      this.wasCapped = true;
      return;
    }
    const isLacking = this.lacking > 0;
    const unwanted = this.unwanted && countsHere(this.unwanted, frame) ? this.unwanted : undefined;
    for (const choice of this.placeable) {
      if (!this.hasRoomFor(choice) || (lock && choice.isFinal)) continue;
      if (body.isSteering && choice.role !== 'turn') continue;
      if (unwanted?.matches(choice)) continue;
      const isKept = isLacking && choice.meets.some((place) => this.spare[place] < 0);
      const mayStayEmpty = this.allowsEmpty && (isKept || choice.bodyCount > 1);
      const size = ownSize + (mayStayEmpty ? 0 : choice.bodyCount);
      if (this.size + size > this.room) {
        this.wasCapped = true;
        continue;
      }
      if (!isKept && this.isNeedlessTurn(frame, choice)) continue;
      // Many an action fails at once, which takes no draft to see.
      if (choice.action >= 0 && this.table.answer(state, choice.action) === LOST) {
        this.workLeft--;
        continue;
      }
      const block = draftBlock(choice, this.task.rules, isKept);
      if (choice.role === 'branch' && !owner && !isLacking && !this.keepUsefulTests(block)) continue;
      this.size += size;
      this.place(block, frame, state, steps);
      this.size -= size;
    }
  }

  private placeLock(lock: Block, frame: Frame, state: number, steps: number): void {
    const given = this.choices.of(lock);
    frame.body.locksPlaced++;
    this.count(given, 1);
    for (const choice of hasLock(lock, 'uneditable') ? [given] : this.choices.forEditable(lock)) {
      if (!this.hasRoomFor(choice)) continue;
      // The needs were counted with the skeleton as it is given.
      const meets = choice.meets.filter((place) => !given.meets.includes(place));
      this.place(draftBlock(choice, this.task.rules, true, lock), frame, state, steps, meets);
    }
    this.count(given, -1);
    frame.body.locksPlaced--;
  }

  private place(
    block: DraftBlock,
    frame: Frame,
    state: number,
    steps: number,
    meets = block.choice.meets,
  ): void {
    const met = block.isKept ? meets.filter((place) => this.meetsNeed(place, frame)) : NONE;
    for (const place of met) this.spare[place]++;
    this.count(block.choice, -1);
    this.run(frame, frame.body.blocks.push(block) - 1, state, steps);
    frame.body.blocks.pop();
    this.count(block.choice, 1);
    for (const place of met) this.spare[place]--;
  }

  private hasRoomFor({ uses }: Choice): boolean {
    for (let index = 0; index < uses.length; index++) if (this.spare[uses[index]] <= 0) return false;
    return true;
  }

  private count({ uses }: Choice, change: number): void {
    for (let index = 0; index < uses.length; index++) this.spare[uses[index]] += change;
  }

  private meetsNeed(place: number, frame: Frame): boolean {
    return this.spare[place] < 0 && countsHere(this.choices.needs[place], frame);
  }

  /** The main program's blocks run once, so a test there must tell the grids apart or leave a trace. */
  private keepUsefulTests(block: DraftBlock): boolean {
    block.choice.operations.forEach((operation, bit) => {
      const changes = this.starts
        .filter((state) => state !== WON)
        .map((state) => this.table.answer(state, operation) - 2 * state);
      if (changes.every((change) => change === (changes[0] & 1))) block.tests &= ~(1 << bit);
    });
    return block.tests !== 0;
  }

  /** Runs on from block `index` of the frame's body, until the run ends or gets to a gap. */
  private run(frame: Frame, index: number, state: number, steps: number): void {
    const { table } = this;
    const mostSteps = LIMITS.runSteps * this.starts.length;
    while (--this.workLeft > 0 && steps < mostSteps) {
      const { body, owner, parent, roundStart } = frame;
      let loop: DraftBlock;
      let { round, savedState } = frame;
      const isEntering = index < body.blocks.length;
      if (isEntering) {
        const block = body.blocks[index];
        const { choice } = block;
        if (choice.action >= 0) {
          state = table.answer(state, choice.action);
          if (state === LOST) return;
          steps++;
          if (state === WON) return this.win(frame, steps);
          index++;
          continue;
        }
        const { role, operations } = choice;
        if (role === 'count' || role === 'loop') {
          loop = block;
          round = 0;
          savedState = LOST;
        } else {
          let inner: DraftBody | undefined;
          if (role === 'call') {
            inner = this.functions[operations[0]]?.bodies[0];
            if (!inner) return this.define(operations[0], frame, index, state, steps);
            // The solver writes no recursion.
            if (
              isWithin(frame, ({ choice }) => choice.role === 'call' && choice.field === block.choice.field)
            )
              return;
          } else if (operations.length > 0) {
            const answer = this.ask(block, frame, index, state, steps);
            if (answer === LOST) return;
            state = answer >> 1;
            inner = answer & 1 ? block.bodies[0] : choice.bodyCount > 1 ? block.bodies[1] : undefined;
          }
          steps++;
          if (inner) frame = frameOf(inner, block, frame, index);
          index = inner ? 0 : index + 1;
          continue;
        }
      } else if (!owner || !parent) {
        return this.finishGrid(state, steps);
      } else if (!body.isClosed) {
        return this.extend(frame, state, steps);
      } else if (owner.choice.role === 'branch' || owner.choice.role === 'call') {
        index = frame.index + 1;
        frame = parent;
        continue;
      } else loop = owner;

      const { role, type, isFinal, operations } = loop.choice;
      let goesOn = role === 'count' ? round !== loop.count : isFinal && !table.wins[state];
      if (operations.length > 0) {
        const answer = this.ask(loop, frame, index, state, steps);
        if (answer === LOST) return;
        state = answer >> 1;
        goesOn = (answer & 1) === Number(type === 'while');
      }
      steps += isEntering ? 2 : 1;
      if (!isEntering) {
        index = frame.index;
        frame = parent as Frame;
      }
      // From here on the loop is block `index` of the frame's body.
      if (!goesOn) {
        if (isFinal && this.winsAtGoalLoops(state)) return this.win(frame, steps);
        index++;
        continue;
      }
      if (role === 'count' && loop.count === undefined) {
        // A loop of the main program runs once, so more rounds than bring it back to a state gain nothing.
        if (state === savedState && !frame.owner && !loop.isKept && this.starts.length === 1) return;
        if (round > 0 && state === roundStart) return this.leaveOpen(loop, round, frame, index, state, steps);
        if (round > 0 && !this.tryLeaving(loop, round, frame, index, state, steps)) return;
      } else if (role === 'loop' && state === savedState) return;
      if ((round & (round - 1)) === 0) savedState = state;
      frame = {
        body: loop.bodies[0],
        owner: loop,
        parent: frame,
        index,
        round: round + 1,
        roundStart: state,
        savedState,
      };
      index = 0;
    }
  }

  /** The answer to a block's test. Where its tests disagree, it follows up each side itself and gives `LOST`. */
  private ask(block: DraftBlock, frame: Frame, index: number, state: number, steps: number): number {
    const { tests, choice } = block;
    if (choice.operations.length === 1) return this.table.answer(state, choice.operations[0]);
    const answer = this.table.answer(state, firstTest(block));
    let others = 0;
    for (let rest = tests & (tests - 1); rest !== 0; rest &= rest - 1) {
      const bit = rest & -rest;
      if (this.table.answer(state, choice.operations[31 - Math.clz32(bit)]) !== answer) others |= bit;
    }
    if (others === 0) return answer;
    block.tests = tests & ~others;
    this.run(frame, index, state, steps);
    block.tests = others;
    this.run(frame, index, state, steps);
    block.tests = tests;
    return LOST;
  }

  /** Adds the function that a call has come to, and runs the call again. */
  private define(name: number, frame: Frame, index: number, state: number, steps: number): void {
    const choice = this.choices.definitions[name];
    if (!this.hasRoomFor(choice)) return;
    if (this.size >= this.room) {
      this.wasCapped = true;
      return;
    }
    const met = choice.meets.filter((place) => this.meetsNeed(place, frame));
    for (const place of met) this.spare[place]++;
    this.size++;
    this.count(choice, -1);
    this.functions[name] = draftBlock(choice, this.task.rules, true);
    this.run(frame, index, state, steps);
    this.functions[name] = undefined;
    this.count(choice, 1);
    this.size--;
    for (const place of met) this.spare[place]--;
  }

  /** Tries `rounds` as the count of a `repeat`, and says whether a higher count is worth trying. */
  private tryLeaving(
    loop: DraftBlock,
    rounds: number,
    frame: Frame,
    index: number,
    state: number,
    steps: number,
  ): boolean {
    const { blocks } = loop.bodies[0];
    const onlyTurns = blocks.every((block) => block.choice.role === 'turn');
    // Where no limit stands in the way, turns or a pair of like blocks are as short without a loop.
    const canUnroll = !loop.isKept && blocks.length > 0 && blocks[0].choice.uses.length === 0;
    if (canUnroll && onlyTurns && this.choices.areTurnsAlike) return false;
    const isPair = rounds === 2 && blocks.length === 1 && blocks[0].bodies.length === 0;
    const isWorthTrying = rounds >= loop.leastCount && !(canUnroll && isPair && !this.keepsLonger);
    if (isWorthTrying && this.counts.includes(rounds)) {
      loop.count = rounds;
      this.run(frame, index + 1, state, steps);
      loop.count = undefined;
    }
    // Turns alone come full circle after four rounds.
    return rounds < this.counts[this.counts.length - 1] && !(onlyTurns && rounds > 4);
  }

  /** After a round that changed nothing, every higher count leads to the same state, so the choice can wait. */
  private leaveOpen(
    loop: DraftBlock,
    rounds: number,
    frame: Frame,
    index: number,
    state: number,
    steps: number,
  ): void {
    const { leastCount } = loop;
    loop.leastCount = Math.max(leastCount, rounds);
    this.run(frame, index + 1, state, steps);
    loop.leastCount = leastCount;
  }

  private winsAtGoalLoops(state: number): boolean {
    return this.task.world.winCheck(this.task.rules, this.table.states[state].grid) !== 'at the end';
  }

  /** A `repeat` that the run is still in needs a count that takes it this far. */
  private win({ owner, parent, round }: Frame, steps: number): void {
    if (!owner || !parent) return this.finishGrid(WON, steps);
    const { leastCount } = owner;
    owner.leastCount = Math.max(leastCount, round);
    this.win(parent, steps);
    owner.leastCount = leastCount;
  }

  private finishGrid(state: number, steps: number): void {
    const { ends, starts } = this;
    if (this.isLastStatement && state !== WON && !this.canStillWin(state)) {
      this.wasCapped = true;
      return;
    }
    if (ends.push(state) === starts.length) this.found(ends, steps);
    else if (starts[ends.length] === WON) this.finishGrid(WON, steps);
    else this.run(this.root, 0, starts[ends.length], steps);
    ends.pop();
  }

  /** Whether the blocks that are left could win from where a statement has ended. It saves running the other grids. */
  private canStillWin(state: number): boolean {
    const { table } = this;
    const left = this.room - this.size;
    if (left > 1 || table.wins[state]) return true;
    if (left < 1) return false;
    return this.placeable.some(({ role, bodyCount, operations }) => {
      // A call does any amount, and a test with empty bodies may leave a trace.
      if (role === 'call' || bodyCount > 0)
        return role === 'call' || (this.allowsEmpty && this.task.world.noteCount);
      const next = table.answer(state, operations[0]);
      return next === WON || (next !== LOST && table.wins[next]);
    });
  }

  /** Whether a shorter program does the same as any that has this turn here. */
  private isNeedlessTurn({ body: { blocks }, owner }: Frame, choice: Choice): boolean {
    if (choice.role !== 'turn' || blocks.length === 0) return false;
    const last = blocks[blocks.length - 1];
    if (last.choice.role !== 'turn' || last.isKept) return false;
    // Two turns that cancel are the only way to do nothing in a body that may not be empty.
    if (last.choice.field !== choice.field)
      return blocks.length > 1 || (owner?.choice.bodyCount !== 2 && !owner?.isKept);
    const earlier = blocks.length > 1 ? blocks[blocks.length - 2] : undefined;
    return this.choices.areTurnsAlike && earlier?.choice.role === 'turn' && !earlier.isKept;
  }
}

function frameOf(body: DraftBody, owner?: DraftBlock, parent?: Frame, index = 0): Frame {
  return { body, owner, parent, index, round: 0, roundStart: LOST, savedState: LOST };
}

function countsHere(need: Need, frame: Frame): boolean {
  return !need.isNested || isWithin(frame, ({ choice }) => need.matches(choice));
}

function isWithin(frame: Frame | undefined, matches: (owner: DraftBlock) => boolean): boolean {
  return frame?.owner !== undefined && (matches(frame.owner) || isWithin(frame.parent, matches));
}
