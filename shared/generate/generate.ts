import { countBlocks, quoteProgram } from '../checks/finding';
import { marksUndeletable } from '../language/locks';
import { printProgram } from '../language/print';
import { isSameProgram, sizeOf, type Program } from '../language/program';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import { asWritingTask } from './exercises/writing-task';
import { PuzzleMaker, type Tolerance } from './puzzle-maker';
import { toTaskFile } from './new-task';
import { puzzleOf, type Puzzle } from './puzzle';

import { readSource, type Source } from './source';
import { walkOf, type Style } from './style';
import { Varier } from './vary';
import { Context, type Progress } from './context';

export const PROGRAM_CHOICES = ['same', 'varied', 'mixed'] as const;
export const DIFFICULTY_CHOICES = ['easier', 'same', 'harder'] as const;

export interface GenerateOptions {
  readonly count: number;
  readonly seed: number;
  /** Whether the tasks have the source's solution, another with the same nesting, or either. `mixed` by default. */
  readonly program?: (typeof PROGRAM_CHOICES)[number];
  readonly difficulty?: (typeof DIFFICULTY_CHOICES)[number];
  /** Tasks that the new ones must not be like, besides the source. */
  readonly unlike?: readonly TaskFile[];
}

export type GenerateEvent =
  | Progress
  | { readonly kind: 'task'; readonly file: TaskFile }
  | { readonly kind: 'shortfall'; readonly message: string };

interface Stage extends Tolerance {
  /** How many blocks a varied program may gain. */
  readonly growth: number;
  /** It is given up after this many tries, or this much work, without a new task. */
  readonly tries: number;
  readonly work: number;
}

const STRICT = { allowsPlainRoutes: false, reliesOnRules: false };
const LENIENT = {
  drawings: 4,
  growth: 4,
  allowsPlainRoutes: true,
  reliesOnRules: false,
  tries: 400,
  work: 150_000_000,
};
/** Each asks less than the one before. */
const STAGES: readonly Stage[] = [
  { ...STRICT, drawings: 1, growth: 1, tries: 50, work: 10_000_000 },
  { ...STRICT, drawings: 2, growth: 2, tries: 60, work: 15_000_000 },
  { ...STRICT, drawings: 3, growth: 4, tries: 80, work: 20_000_000 },
  LENIENT,
  { ...LENIENT, reliesOnRules: true },
];

/** How many blocks a varied program may have besides the source's, before a stage's growth, and how far its route goes. */
const AIMS = {
  easier: { least: -4, most: -Infinity, length: 0.6, room: 0 },
  same: { least: -1, most: 0, length: 1, room: 0 },
  harder: { least: 0, most: 2, length: 1.6, room: 2 },
};
/** Up to this size, proofs are quick with most toolboxes. */
const PROVABLE = 6;
/** This many actions in a run are as hard as one more block. */
const ACTIONS_PER_BLOCK = 4;

/**
 * New tasks with the source's concepts and nesting, one at a time. The same options give the same tasks, and a larger
 * count gives the same ones first. Throws an InputError if no grid can need the source's solution.
 */
export function* generateTasks(given: TaskFile, options: GenerateOptions): Generator<GenerateEvent, void> {
  const { count, seed, unlike = [] } = options;
  yield { kind: 'progress', share: 0 };
  const file = asWritingTask(given);
  const context = new Context(seed);
  const source = readSource(context, file);
  const maker = new PuzzleMaker(context, source);
  for (const other of [file, ...unlike]) maker.avoid(puzzleOf(toTask(other), other));
  const chooser = new Chooser(context, source, options);
  const { start, requires, requiredBlocks } = source.task;
  const hasRules = marksUndeletable(start) || requires.length + requiredBlocks.length > 0;

  let made = 0;
  for (const stage of STAGES.filter(({ reliesOnRules }) => hasRules || !reliesOnRules)) {
    if (stage.reliesOnRules) maker.forgetShortcuts();
    const tolerance = { ...stage, drawings: Math.max(stage.drawings, source.style.drawings) };
    let since = context.spent;
    for (let tries = 0; tries < stage.tries && context.spent - since < stage.work && made < count; tries++) {
      const progress = { kind: 'progress', share: made / count } as const;
      const program = chooser.choose(stage);
      const attempt =
        program &&
        maker.make(program, chooser.chooseStyle(), tolerance, (puzzle) => chooser.isHardEnough(puzzle));
      let step = attempt?.next();
      for (; step && !step.done; step = attempt?.next()) yield progress;
      if (!program || !step?.value) {
        yield progress;
        continue;
      }
      maker.avoid(step.value.puzzle);
      chooser.note(program);
      yield { kind: 'task', file: toTaskFile(file, step.value.puzzle, ++made, step.value.unproved) };
      [tries, since] = [-1, context.spent];
    }
  }
  if (made < count)
    yield {
      kind: 'shortfall',
      message: explainShortfall(
        source,
        options,
        made,
        chooser.hasUsed(source.program) ? undefined : maker.lastShortcut,
      ),
    };
}

/** Chooses the program for each try, and judges its difficulty. */
class Chooser {
  private readonly style: Style;
  private readonly context: Context;
  private readonly source: Source;
  private readonly varier: Varier;
  private readonly wish: Required<Pick<GenerateOptions, 'program' | 'difficulty'>>;
  private readonly load: number;
  private readonly uses = new Map<string, number>();

  constructor(context: Context, source: Source, { program = 'mixed', difficulty = 'same' }: GenerateOptions) {
    const { style } = source;
    const aim = AIMS[difficulty];
    const extra = style.room.width < 20 ? aim.room : 0;
    const room = { width: style.room.width + extra, height: style.room.height + extra };
    this.context = context;
    this.source = source;
    this.style = { ...style, room, length: style.length * aim.length };
    this.varier = new Varier(context, source.task, source.program);
    this.wish = { program, difficulty };
    this.load = this.loadOf(source.example);
  }

  choose({ growth }: Stage): Program | undefined {
    const { context, wish } = this;
    const own = this.source.program;
    const isFresh = (program: Program): boolean =>
      context.chance(0.6 ** (this.uses.get(printProgram(program)) ?? 0));
    if (wish.program === 'same' || (wish.program === 'mixed' && context.chance(0.4) && isFresh(own)))
      return own;
    const { least, most } = AIMS[wish.difficulty];
    const size = sizeOf(own);
    // A program that can be proved shortest is not made too long for that, while there is another way.

    const room =
      wish.difficulty === 'same' && growth < LENIENT.growth && size <= PROVABLE + 1
        ? PROVABLE - size
        : Infinity;
    const varied = this.varier.vary(
      size + least,
      size + Math.max(0, Math.min(room, most + growth)),
      2 + growth,
    );
    if (!varied || isSameProgram(varied, own)) return wish.program === 'mixed' ? own : undefined;
    return isFresh(varied) ? varied : undefined;
  }

  chooseStyle(): Style {
    const { context, style } = this;
    const amount = style.amount > 1 ? style.amount - context.between(0, 1) : 1;
    return { ...style, amount, isOpenGround: !style.hasGoal && context.chance(0.5) };
  }

  note(program: Program): void {
    const text = printProgram(program);
    this.uses.set(text, (this.uses.get(text) ?? 0) + 1);
  }

  hasUsed(program: Program): boolean {
    return this.uses.has(printProgram(program));
  }

  isHardEnough(puzzle: Puzzle): boolean {
    const ratio = this.loadOf(puzzle) / this.load;
    return { easier: ratio < 0.95, same: true, harder: ratio > 1.05 }[this.wish.difficulty];
  }

  /** How much there is to write and to follow. The concepts are the same throughout, so they do not count. */
  private loadOf(puzzle: Puzzle): number {
    const { moves, turns, works } = walkOf(this.context, puzzle);
    return sizeOf(puzzle.solutions[0]) + (moves + turns + works) / ACTIONS_PER_BLOCK;
  }
}

function explainShortfall(
  { program }: Source,
  options: GenerateOptions,
  made: number,
  shortcut: Program | undefined,
): string {
  const { count, difficulty = 'same' } = options;
  const kind = difficulty === 'same' ? '' : ` ${difficulty}`;
  const opening =
    made === 0 ? `No${kind} task was found.` : `Only ${made} of ${count}${kind} tasks were found.`;
  const vary = options.program === 'same' ? ' Let the program vary to get more.' : '';
  if (!shortcut)
    return `${opening} The search found no other grid that is new and needs such a solution.${vary}`;
  const remedy = sizeOf(shortcut) < sizeOf(program) ? 'Use that as the solution' : 'Require the concept';
  return `${opening} On each grid that was tried for the solution, another program also wins, such as ${quoteProgram(shortcut)}, with ${countBlocks(sizeOf(shortcut))}. ${remedy}, or take a block out of the toolbox.${vary}`;
}
