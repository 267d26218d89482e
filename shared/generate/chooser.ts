import { printProgram } from '../language/print';
import { isSameProgram, sizeOf, type Program } from '../language/program';
import type { Context } from './context';
import type { Puzzle } from './puzzle';
import type { Source } from './source';
import { walkOf, type Style } from './style';
import { Varier } from './vary';

export interface ProgramOptions {
  /** Whether the tasks have the source's solution, another with the same nesting, or either. `mixed` by default. */
  readonly program?: 'same' | 'varied' | 'mixed';
  readonly difficulty?: 'easier' | 'same' | 'harder';
}

/** The most blocks that a varied program may gain. */
export const MOST_GROWTH = 4;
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

/** Chooses the program for each try, and judges its difficulty. */
export class Chooser {
  private readonly style: Style;
  private readonly context: Context;
  private readonly source: Source;
  private readonly varier: Varier;
  private readonly options: Required<ProgramOptions>;
  private readonly load: number;
  private readonly uses = new Map<string, number>();

  constructor(context: Context, source: Source, { program = 'mixed', difficulty = 'same' }: ProgramOptions) {
    const { style } = source;
    const aim = AIMS[difficulty];
    const extra = style.room.width < 20 ? aim.room : 0;
    const room = { width: style.room.width + extra, height: style.room.height + extra };
    this.context = context;
    this.source = source;
    this.style = { ...style, room, length: style.length * aim.length };
    this.varier = new Varier(context, source.task, source.program);
    this.options = { program, difficulty };
    this.load = this.loadOf(source.example);
  }

  choose(growth: number): Program | undefined {
    const { context, options } = this;
    const own = this.source.program;
    const isFresh = (program: Program): boolean =>
      context.chance(0.6 ** (this.uses.get(printProgram(program)) ?? 0));
    if (options.program === 'same' || (options.program === 'mixed' && context.chance(0.4) && isFresh(own)))
      return own;
    const { least, most } = AIMS[options.difficulty];
    const size = sizeOf(own);
    // A program that can be proved shortest is not made too long for that, while there is another way.
    const room =
      options.difficulty === 'same' && growth < MOST_GROWTH && size <= PROVABLE + 1
        ? PROVABLE - size
        : Infinity;
    const varied = this.varier.vary(
      size + least,
      size + Math.max(0, Math.min(room, most + growth)),
      2 + growth,
    );
    if (!varied || isSameProgram(varied, own)) return options.program === 'mixed' ? own : undefined;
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

  hasWantedDifficulty(puzzle: Puzzle): boolean {
    const ratio = this.loadOf(puzzle) / this.load;
    return { easier: ratio < 0.95, same: true, harder: ratio > 1.05 }[this.options.difficulty];
  }

  /** How much there is to write and to follow. The concepts are the same throughout, so they do not count. */
  private loadOf(puzzle: Puzzle): number {
    const { moves, turns, works } = walkOf(this.context, puzzle);
    return sizeOf(puzzle.solutions[0]) + (moves + turns + works) / ACTIONS_PER_BLOCK;
  }
}
