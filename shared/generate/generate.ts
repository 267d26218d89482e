import { countBlocks, quoteProgram } from '../checks/finding';
import { marksUndeletable } from '../language/locks';
import { sizeOf, type Program } from '../language/program';
import { toTask } from '../task/read-task';
import type { TaskFile } from '../task/task-file';
import { Chooser, MOST_GROWTH, type ProgramOptions } from './chooser';
import { Context, type Progress } from './context';
import { asWritingTask } from './exercises/writing-task';
import { toTaskFile } from './new-task';
import { puzzleOf } from './puzzle';
import { PuzzleMaker, type Tolerance } from './puzzle-maker';
import { readSource, type Source } from './source';

export interface GenerateOptions extends ProgramOptions {
  readonly count: number;
  readonly seed: number;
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
  growth: MOST_GROWTH,
  allowsPlainRoutes: true,
  reliesOnRules: false,
  tries: 400,
  work: 150_000_000,
};
/** Each asks less than the one before. */
const STAGES: readonly Stage[] = [
  { ...STRICT, drawings: 1, growth: 1, tries: 50, work: 10_000_000 },
  { ...STRICT, drawings: 2, growth: 2, tries: 60, work: 15_000_000 },
  { ...STRICT, drawings: 3, growth: MOST_GROWTH, tries: 80, work: 20_000_000 },
  LENIENT,
  { ...LENIENT, reliesOnRules: true },
];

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
    let tries = 0;
    while (made < count && tries < stage.tries && context.spent - since < stage.work) {
      tries++;
      const progress = { kind: 'progress', share: made / count } as const;
      const program = chooser.choose(stage.growth);
      const attempt =
        program &&
        maker.make(program, chooser.chooseStyle(), tolerance, (puzzle) =>
          chooser.hasWantedDifficulty(puzzle),
        );
      let step = attempt?.next();
      for (; step && !step.done; step = attempt?.next()) yield progress;
      if (!program || !step?.value) {
        yield progress;
        continue;
      }
      maker.avoid(step.value.puzzle);
      chooser.note(program);
      yield { kind: 'task', file: toTaskFile(file, step.value.puzzle, ++made, step.value.unproved) };
      tries = 0;
      since = context.spent;
    }
  }
  if (made === count) return;
  const shortcut = chooser.hasUsed(source.program) ? undefined : maker.lastShortcut;
  yield { kind: 'shortfall', message: explainShortfall(source, options, made, shortcut) };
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
