import QuickLRU from 'quick-lru';
import { getOrCreate } from '../../collections';
import { MISPLACED_COST, type EditCosts } from '../../edits/alignment';
import { distinctHeads } from '../../edits/legal';
import { LockedDistance } from '../../edits/locked-distance';
import { outlineOf } from '../../edits/outline';
import { keepsRules, type Task } from '../../task/task';
import { limitsOf } from '../../task/toolbox';
import type { Head } from '../../language/blocks';
import { conceptsOf, type Concept } from '../../language/concepts';
import { functionNames, isCall } from '../../language/functions';
import { printProgram } from '../../language/print';
import { isSameProgram, listBlocks, sizeOf, type PlacedBlock, type Program } from '../../language/program';
import { namingsOf } from './function-names';
import { OwnRoutes } from './own-routes';
import { Route } from './route';
import { sharedPrefix } from './shape';
import { sequencesByPlace, tallyOf, type Tally } from './tally';

/** A solved program that hints can lead to. */
export interface Target {
  readonly program: Program;
  /** In reading order. */
  readonly blocks: readonly PlacedBlock[];
  readonly size: number;
  readonly concepts: ReadonlySet<Concept>;
  readonly heads: readonly Head[];
  readonly tally: Tally;
  readonly sequences: ReadonlyMap<number, readonly Program[]>;
  readonly route: Route;
  readonly distance: LockedDistance;
  /** Clew found it. The author's solutions win unless such a one is clearly nearer. */
  readonly isOther: boolean;
}

/** Whether the target has just this sequence in this kind of place. */
export function hasSequence({ sequences }: Target, place: number, sequence: Program): boolean {
  return sequences.get(place)?.some((wanted) => isSameProgram(wanted, sequence)) ?? false;
}

export interface TargetDistance {
  readonly target: Target;
  readonly distance: number;
}

export interface NearestTarget extends TargetDistance {
  /** The distance with its target's handicap. Targets are compared by it, and the guard brings it down. */
  readonly weighedDistance: number;
}

/** Beyond this distance, each edit to another solution than the author's counts twice. */
const CLEARLY_NEAR = 2;
/** The guard follows hints ahead from programs up to this size, so only they can go another way than the nearest. */
export const LARGEST_TO_LOOK_AHEAD_FROM = 12;
const LONGEST_DETOUR = 2;
const MOST_KEPT = 32;

/** The task's solutions, and other solved programs that a learner may be on the way to. */
export class Targets {
  private readonly task: Task;
  private readonly costs: EditCosts;
  private readonly asWritten: readonly Target[];
  /** By the names of a learner's functions: the targets under those names. */
  private readonly renamed = new QuickLRU<string, readonly Target[]>({ maxSize: MOST_KEPT });
  private readonly ownRoutes: OwnRoutes | undefined;
  private last: { readonly program: Program; readonly nearest: NearestTarget } | undefined;
  private readonly completed = new QuickLRU<string, Target>({ maxSize: MOST_KEPT });
  /** Each with its own distance from a solution, the farthest first. */
  private readonly milestones: readonly { readonly target: Target; readonly weighedDistance: number }[];

  constructor(task: Task, otherSolutions: readonly Program[], blockByBlock = false) {
    const limits = limitsOf(task).filter(({ most }) => most > 0 && most < Infinity);
    this.task = task;
    this.costs = { limited: [...limits, { matches: isCall }], blockByBlock };
    this.ownRoutes = blockByBlock ? undefined : OwnRoutes.of(task);
    this.asWritten = [
      ...task.solutions.map((program) => this.targetOf(program, false)),
      ...otherSolutions.map((program) => this.targetOf(program, true)),
    ];
    this.milestones = task.milestones
      .map((program) => ({
        target: this.targetOf(program, false),
        weighedDistance: this.nearest(program).weighedDistance,
      }))
      .sort((a, b) => b.weighedDistance - a.weighedDistance);
  }

  /** The first milestone that the program has not passed, unless it is far out of the way. */
  nextMilestone(program: Program, weighedDistance: number): TargetDistance | undefined {
    return this.milestones
      .map(({ target, weighedDistance: then }) => ({ target, then, distance: target.distance.from(program) }))
      .find(
        ({ then, distance }) =>
          then < weighedDistance && distance > 0 && distance + then <= weighedDistance + LONGEST_DETOUR,
      );
  }

  /** The nearest target, unless the program is the beginning of one of the author's solutions. */
  aimFor(program: Program): NearestTarget {
    const nearest = this.nearest(program);
    if (!nearest.target.isOther || program.length === 0) return nearest;
    const size = sizeOf(program);
    const target = this.asWritten.find(
      (one) =>
        !one.isOther && one.size <= LARGEST_TO_LOOK_AHEAD_FROM && sharedPrefix(program, one.program) === size,
    );
    const distance = target?.distance.from(program) ?? Infinity;
    return target && distance < MISPLACED_COST
      ? { target, distance, weighedDistance: nearest.weighedDistance }
      : nearest;
  }

  nearest(program: Program): NearestTarget {
    // The guard and the observer ask about the same program one after the other.
    if (this.last?.program !== program) this.last = { program, nearest: this.measure(program) };
    return this.last.nearest;
  }

  private measure(program: Program): NearestTarget {
    const outline = outlineOf(program);
    const targets = [...this.alongOwnRoute(program), ...this.namedLike(program)];
    let nearest = { target: targets[0], distance: Infinity, weighedDistance: Infinity };
    for (const target of targets) {
      const distance = target.distance.from(program, outline);
      const handicap = target.isOther ? 1 + Math.max(0, (distance % MISPLACED_COST) - CLEARLY_NEAR) : 0;
      if (distance + handicap < nearest.weighedDistance)
        nearest = { target, distance, weighedDistance: distance + handicap };
    }
    return nearest;
  }

  /** An edit towards one of these leaves its beginning alone, so it is still a target afterwards. */
  private alongOwnRoute(program: Program): Target[] {
    return (this.ownRoutes?.completions(program) ?? []).map((solution) =>
      getOrCreate(this.completed, printProgram(solution), () => this.targetOf(solution, false)),
    );
  }

  private namedLike(program: Program): readonly Target[] {
    const names = functionNames(program);
    if (names.size === 0) return this.asWritten;
    const underNames = (target: Target): Target[] =>
      namingsOf(target.program, names)
        .filter((named) => named === target.program || keepsRules(this.task, named))
        .map((named) =>
          named === target.program ? target : this.targetOf(named, target.isOther, target.route),
        );
    return getOrCreate(this.renamed, [...names].sort().join(';'), () => this.asWritten.flatMap(underNames));
  }

  private targetOf(program: Program, isOther: boolean, route = new Route(this.task, program)): Target {
    return {
      program,
      blocks: listBlocks(program),
      size: sizeOf(program),
      concepts: conceptsOf(program),
      heads: distinctHeads([program]),
      tally: tallyOf(program),
      sequences: sequencesByPlace(program),
      route,
      distance: new LockedDistance(program, this.task.start, this.costs),
      isOther,
    };
  }
}
