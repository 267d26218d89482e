import { applyEdit, splice } from '../language/edit';
import { isLoop, roleOf } from '../language/blocks';
import type { Concept } from '../language/concepts';
import { countDefinitions, mainOf } from '../language/functions';
import {
  allBlocks,
  blockAt,
  isSameProgram,
  listBlocks,
  sizeOf,
  type Path,
  type Program,
} from '../language/program';
import type { KnownMisconception } from '../mistakes/misconception';
import { misconceive } from '../mistakes/rewrite';
import { misconceptionWithId } from '../mistakes/table';
import type { Random } from '../random';
import type { Draft } from '../simstudent/programs/draft';
import type { Classroom, JudgedRun } from './classroom';
import { HABITS, LACKS_CONCEPT } from './habits';
import { mendFirstFault } from './mend';
import type { Stages } from './prior-lessons';
import { drawChange } from './tinker';
import { writeOn } from './write';

/** A program that a learner is about to run, and the last thing that went into it. */
export interface Submission {
  readonly program: Program;
  readonly cause: string;
}

export const CAUSES = {
  rule: 'Follows a rule that is too general',
  start: 'Runs the starting program as it is',
  byHand: misconceptionWithId('written-out-loop').name,
  corridor: misconceptionWithId('wrong-route').name,
  early: misconceptionWithId('unfinished').name,
  partly: 'Corrects one fault and leaves another',
  slip: 'Slips',
  tinker: 'Tries a small change',
} as const;

const DRAWS = 8;
const MOST_LIKELY_LAPSE = 0.5;
/** A longer program is corrected rather than written again. */
const LONGEST_REWRITTEN = 8;

/** One member of the class: a partly taught SimStudent, with misconceptions, who also slips. */
export class SimulatedLearner {
  private readonly room: Classroom;
  private readonly stages: Stages;
  private readonly random: Random;
  private stage = 0;
  private misconceptions: readonly KnownMisconception[];
  private missingConcepts: readonly Concept[];
  private isCorrectingStart = false;
  private beforeTinkering?: Submission;

  constructor(room: Classroom, stages: Stages, random: Random) {
    this.room = room;
    this.stages = stages;
    this.random = random;
    const isCareful = this.chance(HABITS.isCareful);
    if (isCareful) this.stage = stages.length - 1;
    else if (this.chance(HABITS.wasShown)) this.stage = random.below(stages.length);
    this.misconceptions = room.misconceptions.filter(
      ({ prevalence }) => !isCareful && this.chance(prevalence),
    );
    this.missingConcepts = room.concepts.filter((concept) => this.chance(LACKS_CONCEPT[concept]));
  }

  begin(): Submission {
    const { start } = this.room.task;
    const given = { program: start, cause: CAUSES.start };
    this.isCorrectingStart = this.room.isDebugging && this.chance(HABITS.keepsStart);
    if (!this.room.canRun(start)) return this.isCorrectingStart ? this.correct(start) : this.startOver();
    if (this.chance(this.isCorrectingStart ? HABITS.runsFaultyStart : HABITS.runsStartAtOnce)) return given;
    return this.isCorrectingStart ? this.revise(given, this.room.run(start)) : this.startOver();
  }

  /** What it does about a run that did not solve the task. */
  revise(submission: Submission, run: JudgedRun): Submission {
    const isLong =
      Math.min(sizeOf(submission.program), sizeOf(this.room.task.solutions[0])) > LONGEST_REWRITTEN;
    if ((this.isCorrectingStart || isLong) && !this.chance(HABITS.stopsCorrecting))
      return this.debug(submission, run);
    const earlier = this.beforeTinkering;
    this.beforeTinkering = undefined;
    if (this.chance(HABITS.hasInsight)) {
      this.understandMore();
      return this.startOver();
    }
    const carriesOn = run.outcome === 'stopped' && this.chance(HABITS.carriesOn);
    if (!carriesOn && this.chance(HABITS.tinkers)) {
      this.beforeTinkering = earlier && this.chance(HABITS.undoes) ? earlier : submission;
      const culprit =
        this.beforeTinkering === submission && this.chance(HABITS.tinkersWithCulprit)
          ? run.culprit
          : undefined;
      return this.change(this.beforeTinkering, CAUSES.tinker, culprit);
    }
    const rewritten =
      !carriesOn && this.chance(HABITS.startsOver) ? undefined : this.writeFromFault(submission.program, run);
    const next = rewritten ?? this.startOver();
    return isSameProgram(next.program, submission.program) ? this.change(submission, CAUSES.tinker) : next;
  }

  /** It keeps the program, and either sees a fault or tries a change near where the run went wrong. */
  private debug(submission: Submission, run: JudgedRun): Submission {
    const earlier = this.beforeTinkering;
    this.beforeTinkering = undefined;
    if (this.chance(HABITS.hasInsight)) this.understandMore();
    const from = earlier && this.chance(HABITS.undoes) ? earlier : submission;
    if (this.chance(this.wasShownAll ? HABITS.spotsFaultOnceShown : HABITS.spotsFault))
      return this.correct(from.program);
    this.beforeTinkering = from;
    return this.change(from, CAUSES.tinker, from === submission ? run.culprit : undefined);
  }

  /** Puts right the first fault, and perhaps more. It goes on until there is a program to run. */
  private correct(faulty: Program): Submission {
    const right = this.room.nearestSolution(faulty);
    let program = faulty;
    do program = mendFirstFault(program, right);
    while (
      !isSameProgram(program, right) &&
      (!this.room.canRun(program) || this.chance(HABITS.spotsNextFault))
    );
    return this.withGapsInUnderstanding({ program, cause: CAUSES.partly });
  }

  /** Fills in the bodies that a hint has left empty. */
  finish(program: Program): Submission {
    let filled = program;
    for (let body = findEmptyBody(filled); body; body = findEmptyBody(filled)) {
      const written = this.writeOn(this.room.draftOf(this.room.task, filled, body), this.budgetAfter([]));
      const holder = blockAt(written, body.slice(0, -2));
      if (!holder || holder.bodies[body[body.length - 2]].length === 0) break;
      filled = splice(filled, body.slice(0, -2), 1, [holder]);
    }
    return this.room.canRun(filled) ? { program: filled, cause: CAUSES.rule } : this.startOver();
  }

  private writeOn(from: Draft, budget: number): Program {
    const { room, stages, stage, wasShownAll, random } = this;
    return writeOn(room, { student: stages[stage], budget, wasShownAll }, from, random);
  }

  private get wasShownAll(): boolean {
    return this.stage === this.stages.length - 1;
  }

  private understandMore(): void {
    this.misconceptions = this.misconceptions.filter(() => this.chance(0.5));
    this.missingConcepts = this.missingConcepts.filter(() => !this.chance(HABITS.graspsConcept));
    this.stage += Math.ceil(this.random.next() * (this.stages.length - 1 - this.stage));
  }

  private startOver(): Submission {
    const { room, random } = this;
    if (room.wrongCorridors.length > 0 && this.chance(HABITS.followsWrongCorridor)) {
      return this.write(room.firstDraftOf(random.pick(room.wrongCorridors)), CAUSES.corridor);
    }
    if (!room.hasLoops || room.given.length > 0 || !this.chance(HABITS.beginsByHand)) {
      return this.write(room.firstDraftOf(room.task), CAUSES.rule);
    }
    const whole = this.writeOn(room.draftOf(room.byHand, [], [0]), room.longhand);
    const last = whole.findIndex((block, at) =>
      this.chance(block.type === whole[at + 1]?.type ? HABITS.breaksOffElsewhere : HABITS.breaksOffAtCorner),
    );
    const program = last < 0 ? whole : whole.slice(0, last + 1);
    if (last < 0 || this.chance(HABITS.runsByHandPart))
      return this.addMistakes({ program, cause: CAUSES.byHand }, []);
    return this.write(room.draftOf(room.task, program, [program.length]), CAUSES.byHand);
  }

  /** It keeps what ran well, and writes on from the block that crashed or from the end. */
  private writeFromFault(
    program: Program,
    { outcome, culprit = [program.length] }: JudgedRun,
  ): Submission | undefined {
    if (outcome !== 'crashed' && outcome !== 'stopped') return undefined;
    if (culprit[0] < countDefinitions(program)) return undefined;
    if (mainOf(this.room.given).length > 0) return undefined;
    const draft = this.room.draftOf(this.room.task, cutAt(program, culprit), culprit);
    return this.write(draft, CAUSES.rule);
  }

  private write(from: Draft, cause: string): Submission {
    let program = this.writeOn(from, this.budgetAfter(from.program));
    const settled = from.program.length;
    if (program.length > settled + 1 && this.chanceInAny(program.length - settled - 1, HABITS.stopsEarly)) {
      let shorter = program.slice(0, -1);
      while (shorter.length > settled + 1 && this.chance(HABITS.stopsEarlierStill))
        shorter = shorter.slice(0, -1);
      if (this.room.canRun(shorter)) [program, cause] = [shorter, CAUSES.early];
    }
    return this.addMistakes({ program, cause }, from.program);
  }

  /** Learners are told the ideal number of blocks, and stay near it. Steps written out by hand do not count. */
  private budgetAfter(written: Program): number {
    const { task, usualBudget } = this.room;
    let budget = usualBudget;
    if (written.every(({ bodies }) => bodies.length === 0) && this.room.hasLoops) budget += written.length;
    while (this.chance(HABITS.overspends)) budget++;
    return Math.min(Math.max(budget, sizeOf(written) + 1), task.blockLimit ?? Infinity);
  }

  /** From what it means to what it writes. */
  private addMistakes(meant: Submission, settled: Program): Submission {
    const kept = this.misconceptions.length > 0 ? new Set(allBlocks(settled)) : undefined;
    let submission = meant;
    for (const misconception of this.misconceptions) {
      const program = misconceive(this.room.task, submission.program, misconception, this.random, kept);
      const isChanged = program !== submission.program && !isSameProgram(program, submission.program);
      if (isChanged && this.room.canBuild(program)) submission = { program, cause: misconception.name };
    }
    return this.chanceInAny(sizeOf(submission.program), HABITS.slips)
      ? this.change(submission, CAUSES.slip)
      : this.withGapsInUnderstanding(submission);
  }

  /** Having the right rules is not enough: until it grasps a concept, it goes wrong there. */
  private withGapsInUnderstanding(submission: Submission): Submission {
    const { room, random, missingConcepts } = this;
    if (missingConcepts.length === 0 || !room.run(submission.program).isSolved) return submission;
    const mistakes = room.mistakesAbout(random.pick(missingConcepts), submission.program);
    if (mistakes.length === 0) return this.change(submission, CAUSES.tinker);
    const { program, misconception } = mistakes[random.weighted(mistakes.map(({ weight }) => weight))];
    return { program, cause: misconception.name };
  }

  /** It reflects on a change that it makes on purpose, but not on a slip. */
  private change(submission: Submission, cause: string, at?: Path): Submission {
    const { room, random } = this;
    for (let draw = 0; draw < DRAWS; draw++) {
      const edit = drawChange(submission.program, room, random, at);
      if (!edit || (cause !== CAUSES.slip && room.check?.(submission.program, edit))) continue;
      const program = applyEdit(submission.program, edit);
      if (!canGetAnywhere(mainOf(program)) || !room.canRun(program)) continue;
      const isBeyondIt =
        this.missingConcepts.length > 0 &&
        room.run(program).isSolved &&
        this.chance(HABITS.missesLuckyChange);
      if (!isBeyondIt) return { program, cause };
    }
    return submission;
  }

  /** However long the program, a learner can get it right. */
  private chanceInAny(opportunities: number, each: number): boolean {
    return this.chance(Math.min(MOST_LIKELY_LAPSE, 1 - (1 - each) ** opportunities));
  }

  private chance(probability: number): boolean {
    return this.random.next() < probability;
  }
}

/** Nobody tries a program, or a loop, that only turns. */
function canGetAnywhere(program: Program): boolean {
  return (
    program.some((block) => roleOf(block) !== 'turn') &&
    program.every((block) => !isLoop(block) || canGetAnywhere(block.bodies[0]))
  );
}

/** The blocks that come before a place in reading order. */
function cutAt(program: Program, [index, body, ...rest]: Path): Program {
  const before = program.slice(0, index);
  if (body === undefined) return before;
  const bodies = program[index].bodies.map((blocks, at) => {
    if (at === body) return cutAt(blocks, rest);
    return at < body ? blocks : [];
  });
  return [...before, { ...program[index], bodies }];
}

function findEmptyBody(program: Program): Path | undefined {
  for (const { block, path } of listBlocks(program)) {
    const index = block.bodies.findIndex((body) => body.length === 0);
    if (index >= 0) return [...path, index, 0];
  }
  return undefined;
}
