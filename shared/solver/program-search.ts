import type { Task } from '../task/task';
import type { BlockType } from '../language/blocks';
import { countCalls, definitionsOf, gatherFunctions, isDefinition, mainOf } from '../language/functions';
import { sizeOf, type Block, type Program } from '../language/program';
import type { Budget } from './budget';
import { Choices } from './choices';
import { blockWriter, copyDraft, draftBlock, draftKey, givenDraft, type DraftBlock } from './draft';
import { Estimator } from './estimate';
import { hasEmptyBody, skeletonOf, smallestSize, unlock } from './skeleton';
import { StateTable, WON, type Pruning } from './state-table';
import { StatementSearch } from './statement-search';
import type { Winners } from './winners';

/** What a search leaves out, to get further. */
export interface Scope extends Pruning {
  readonly types: readonly BlockType[];
  /** Functions to take as they are, in place of any that the search would write. */
  readonly definitions?: Program;
  /** Turns may be added to those functions, after what each of their tests leads to. */
  readonly maySteer?: boolean;
}

export interface Caps {
  /** The most blocks in the whole program, and the most that one statement adds. */
  readonly total?: number;
  readonly statement?: number;
  /** The most nodes of one size to go on from: those that seem nearest to a win. */
  readonly width?: number;
}

/** `exhausted`: higher caps would find nothing more. */
export type SearchEnd = 'exhausted' | 'capped' | 'out of work';

/** The start of a main program, last statement first. */
interface Prefix {
  readonly statement: Block;
  readonly before: Prefix | undefined;
  readonly steps: number;
}

/** How things stand between two statements of the main program, with a few of the shortest ways there. */
interface Node {
  readonly key: number | string;
  /** One for each grid of the sample. */
  readonly states: readonly number[];
  readonly locksPlaced: number;
  readonly spare: readonly number[];
  readonly functions: readonly (DraftBlock | undefined)[];
  readonly size: number;
  prefixes: (Prefix | undefined)[];
  isDominated: boolean;
}

const PREFIXES_KEPT = 3;
const PATIENCE = 4;
const MOST_NODES = 100_000;
/** What it costs, in steps of the search, to note a node, and to check a winner for each step of its run. */
const WORK = { node: 20, winner: 1000, winnerStep: 20, keyLetter: 0.5 };

/**
 * Dijkstra's search, whose edges are the statements of the main program. What follows a statement depends only on the states, the
 * locks, the limits and the functions, so of the many ways to one node only the shortest go on. It runs on a sample
 * of the grids, and starts again when a candidate adds a grid to that.
 */
export class ProgramSearch {
  readonly winners: Winners;
  private readonly task: Task;
  private readonly table: StateTable;
  private readonly statements: StatementSearch;
  private readonly estimator: Estimator;
  private readonly write: (draft: DraftBlock) => Block;
  /** The locked blocks of the main program. */
  private readonly locks: Program;
  private readonly first: Node;
  private readonly writesFunctions: boolean;
  private readonly areNeedsSeen: boolean;
  private bySize: (Node[] | undefined)[] = [];
  private byKey = new Map<Node['key'], Node[]>();
  /** The nearest to a win that a beam has come, and with how many blocks. */
  private nearest = { estimate: Infinity, size: 0 };
  /** The least that a winner has come to once all that it lacked was added. */
  private leastPadded = Infinity;

  constructor(task: Task, scope: Scope, winners: Winners) {
    const { definitions, maySteer = false } = scope;
    const skeleton = definitions ? [...definitions, ...mainOf(skeletonOf(task))] : skeletonOf(task);
    // A maze has so few tests that each can be tried, where every way to write a solution is wanted.
    const choices = new Choices(task, skeleton, winners.stopsAtFirst || task.world.items.length > 0);
    const functions: (DraftBlock | undefined)[] = [];
    for (const block of definitionsOf(skeleton)) {
      const choice = choices.of(block);
      functions[choice.operations[0]] = definitions
        ? givenDraft(choices, block, maySteer)
        : draftBlock(choice, task.rules, true, block);
    }
    this.task = task;
    this.areNeedsSeen = choices.areNeedsSeen;
    this.winners = winners;
    this.table = new StateTable(task, choices.operations, scope);
    this.statements = new StatementSearch(task, choices, this.table, scope.types, winners);
    this.estimator = new Estimator(task.world);
    this.write = blockWriter(task, choices);
    this.locks = mainOf(skeleton);
    const mayCall = scope.types.includes('call') || countCalls(skeleton) > 0;
    this.writesFunctions = maySteer || (mayCall && choices.definitions.length > (definitions?.length ?? 0));
    const size = smallestSize(skeleton, task.rules);
    const { spare } = choices;
    this.first = {
      key: -1,
      states: [],
      locksPlaced: 0,
      spare,
      functions,
      size,
      prefixes: [undefined],
      isDominated: false,
    };
  }

  search(caps: Caps, budget: Budget): SearchEnd {
    for (;;) {
      const end = this.searchSample(caps, budget);
      if (end) return end;
    }
  }

  /** Searches with each of the caps in turn, for as long as the budget lasts. */
  widen(steps: readonly Caps[], budget: Budget): void {
    for (const caps of steps) if (this.search(caps, budget) !== 'capped') return;
  }

  /** Gives nothing if the sample has grown. */
  private searchSample(
    { total = Infinity, statement: largest = Infinity, width = Infinity }: Caps,
    budget: Budget,
  ): SearchEnd | undefined {
    const { statements, winners, table, estimator, first } = this;
    const states = winners.sample.map((grid) => table.start(grid));
    if (table.isFull) return 'out of work';
    this.byKey = new Map();
    this.bySize = [];
    this.nearest = { estimate: Infinity, size: first.size };
    // A beam that has gained nothing in the time that it takes to cross the grid is lost.
    const patience =
      width === Infinity ? Infinity : winners.sample[0].width + winners.sample[0].height + PATIENCE;
    this.bySize[first.size] = [{ ...first, states }];
    let end: SearchEnd = width < Infinity ? 'capped' : 'exhausted';

    for (let size = first.size; size < this.bySize.length && size <= winners.bound; size++) {
      if (size > total || size > this.nearest.size + patience) return 'capped';
      for (const node of this.nodesOf(size, width)) {
        if (node.isDominated) continue;
        statements.room = Math.min(largest, total - size, winners.bound - size);
        statements.isLastStatement =
          largest >= Math.min(total, winners.bound) - size &&
          node.locksPlaced === this.locks.length &&
          !winners.keepsLonger;
        statements.spare = [...node.spare];
        statements.functions = [...node.functions];
        statements.workLeft = budget.left;
        statements.search(node.states, this.locks.slice(node.locksPlaced), (ends, steps) =>
          this.finishStatement(node, ends, steps),
        );
        budget.spend(budget.left - statements.workLeft + table.spent + estimator.spent + winners.spent);
        table.spent = estimator.spent = winners.spent = 0;
        if (budget.isSpent || table.isFull || this.byKey.size > MOST_NODES) return 'out of work';
        if (winners.sample.length > states.length) return undefined;
        if (statements.wasCapped && statements.room < winners.bound - size) end = 'capped';
      }
      this.bySize[size] = undefined;
    }
    return end;
  }

  private nodesOf(size: number, width: number): Node[] {
    const all = this.bySize[size] ?? [];
    if (width === Infinity) return all;
    const estimate = ({ states, locksPlaced }: Node): number =>
      states.reduce(
        (sum, state) => sum + (state === WON ? 0 : this.estimator.estimate(this.table.states[state])),
        -locksPlaced * states.length,
      );
    const ranked = all
      .filter(({ isDominated }) => !isDominated)
      .map((node) => ({ node, estimate: estimate(node) }))
      .sort((a, b) => a.estimate - b.estimate);
    if (ranked.length > 0 && ranked[0].estimate < this.nearest.estimate)
      this.nearest = { estimate: ranked[0].estimate, size };
    // A node that is passed over must not stand in the way of a later one.
    for (const { node } of ranked.slice(width)) {
      const others = this.byKey.get(node.key)?.filter((other) => other !== node) ?? [];
      if (others.length > 0) this.byKey.set(node.key, others);
      else this.byKey.delete(node.key);
    }
    return (this.bySize[size] = ranked.slice(0, width).map(({ node }) => node));
  }

  private finishStatement(from: Node, states: readonly number[], steps: number): void {
    const { statements, table } = this;
    const isLast = from.locksPlaced + statements.locksPlaced === this.locks.length;
    let isOver = true;
    let hasWon = true;
    for (const state of states) {
      isOver &&= state === WON;
      hasWon &&= state === WON || (isLast && table.wins[state]);
    }
    if (hasWon) this.win(from, steps);
    const mayGoOn = !hasWon || (!isOver && statements.lacking > 0);
    if (mayGoOn && !statements.statement.choice.isFinal && this.byKey.size <= MOST_NODES)
      this.arrive(from, states, steps);
  }

  private keyOf(states: readonly number[], locksPlaced: number): Node['key'] {
    if (states.length === 1 && !this.writesFunctions)
      return states[0] * (this.locks.length + 1) + locksPlaced;
    let key = `${locksPlaced} ${states.join()}`;
    if (this.writesFunctions)
      for (const draft of this.statements.functions) key += draft ? draftKey(draft) : '';
    this.statements.workLeft -= WORK.keyLetter * key.length;
    return key;
  }

  private arrive(from: Node, states: readonly number[], steps: number): void {
    const { statements, byKey } = this;
    const { spare } = statements;
    const size = from.size + statements.size;
    const locksPlaced = from.locksPlaced + statements.locksPlaced;
    const key = this.keyOf(states, locksPlaced);
    const others = byKey.get(key) ?? [];
    statements.workLeft -= others.length;
    let node = others.find((other) => other.size <= size && hasAsMany(other.spare, spare));
    if (node && (node.size < size || !hasAsMany(spare, node.spare))) return;
    if (!node) {
      for (const other of others) other.isDominated = size <= other.size && hasAsMany(spare, other.spare);
      const functions = this.writesFunctions
        ? statements.functions.map((draft) => draft && copyDraft(draft))
        : from.functions;
      const prefixes: Prefix[] = [];
      node = {
        key,
        states: [...states],
        locksPlaced,
        spare: [...spare],
        functions,
        size,
        prefixes,
        isDominated: false,
      };
      byKey.set(key, [...others.filter((other) => !other.isDominated), node]);
      (this.bySize[size] ??= []).push(node);
    }
    const worst = node.prefixes[PREFIXES_KEPT - 1]?.steps ?? Infinity;
    if (stepsOf(from.prefixes[0]) + steps >= worst) return;
    statements.workLeft -= WORK.node;
    const statement = this.write(statements.statement);
    node.prefixes = node.prefixes
      .concat(from.prefixes.map((before) => ({ statement, before, steps: stepsOf(before) + steps })))
      .sort((a, b) => stepsOf(a) - stepsOf(b))
      .slice(0, PREFIXES_KEPT);
  }

  private win(from: Node, steps: number): void {
    const { statements, winners, task } = this;
    const { lacking } = statements;
    const size = from.size + statements.size;
    // The search is about to start again with another grid.
    if (winners.sample.length > from.states.length) return;
    if (lacking > 0 && size + lacking > this.leastPadded && size >= winners.smallestRefused) return;
    const definitions = statements.functions.flatMap((draft) => (draft ? [this.write(draft)] : []));
    const ending = [
      this.write(statements.statement),
      ...unlock(task, this.locks.slice(from.locksPlaced + statements.locksPlaced)),
    ];
    for (const prefix of from.prefixes) {
      const program = gatherFunctions([...definitions, ...statementsOf(prefix), ...ending]);
      statements.workLeft -= WORK.winner + WORK.winnerStep * (stepsOf(prefix) + steps);
      const verdict = winners.offer(program);
      if (verdict === 'new grid') {
        statements.room = 0;
        return;
      }
      // What it lacks could stand where no run goes, and the search writes nothing there.
      const costsMore =
        lacking > 0 && this.areNeedsSeen && !hasEmptyBody(program) && !program.some(isDefinition);
      if (verdict === 'refused' || lacking > 0)
        winners.smallestRefused = Math.min(
          winners.smallestRefused,
          Math.max(size, sizeOf(program)) + Number(costsMore),
        );
    }
    if (lacking > 0) this.leastPadded = Math.min(this.leastPadded, size + lacking);
    statements.room = Math.min(statements.room, winners.bound - from.size);
  }
}

function hasAsMany(spare: readonly number[], other: readonly number[]): boolean {
  return spare.every((count, index) => count >= other[index]);
}

function stepsOf(prefix: Prefix | undefined): number {
  return prefix?.steps ?? 0;
}

function statementsOf(last: Prefix | undefined): Program {
  const statements: Block[] = [];
  for (let prefix = last; prefix; prefix = prefix.before) statements.push(prefix.statement);
  return statements.reverse();
}
