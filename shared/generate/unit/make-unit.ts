import { toPlayableTask } from '../../checks/playable';
import { checkPlausibility } from '../../checks/plausibility';
import { listSolutions } from '../../checks/solutions';
import { InputError, catchRefusal } from '../../errors';
import { readBlockName } from '../../language/block-names';
import { BLOCKS } from '../../language/blocks';
import { withoutLocks } from '../../language/locks';
import { printProgram } from '../../language/print';
import { allBlocks, sizeOf, type Program } from '../../language/program';
import { unusedName } from '../../file-name';
import { difficultyOf } from '../../playtest/difficulty';
import { seededRandom, type Random } from '../../random';
import type { ExerciseKind } from '../../task/exercise';
import { toTask } from '../../task/read-task';
import type { TaskFile } from '../../task/task-file';
import { say, type Messages } from '../../wording/catalogue';
import { makeExercise } from '../exercises/make-exercise';
import { asWritingTask, toolboxFor } from '../exercises/writing-task';
import { generateTasks, type GenerateOptions } from '../generate';
import { MINOR_IDEAS, ideasOf, isMajor, type Idea } from './ideas';
import { countFalls, inTeachingOrder, type UnitTask } from './order';
import { programsShowing } from './parts';

export interface UnitOptions {
  /** How many tasks, the target among them. */
  readonly count: number;
  readonly seed: number;
  /** The source is a finished task, and ends the unit as it is. Otherwise only its solution counts. */
  readonly endsWithSource?: boolean;
}

export interface Unit {
  readonly tasks: readonly UnitTask[];
  /** For the author: what the unit lacks. */
  readonly notes: readonly string[];
}

type Making<T> = Generator<void, T>;

/** The further tasks go round these. `undefined` is one more program to write. */
const FURTHER_KINDS: readonly (ExerciseKind | undefined)[] = [
  'predict',
  'fill-gap',
  'find-bug',
  'order-blocks',
  undefined,
];
const SHARE_OF_INTRODUCTIONS = 0.6;
const MOST_PROGRAMS_TRIED = 4;
/** For each idea and kind of task. */
const MOST_FAILURES = 2;
const SEEDS = 2 ** 30;

/**
 * A progression that builds up to the source's solution. It yields the unit as it grows, and returns it whole. The
 * same seed gives the same unit. Throws an InputError for a solution that no grid can need.
 */
export function* makeUnit(source: TaskFile, options: UnitOptions): Generator<Unit, Unit> {
  const maker = new UnitMaker(source, options);
  const work = maker.make();
  while (!work.next().done) yield maker.unit;
  return maker.unit;
}

class UnitMaker {
  unit: Unit = { tasks: [], notes: [] };
  private readonly source: TaskFile;
  private readonly options: UnitOptions;
  private readonly random: Random;
  private readonly messages: Messages;
  private readonly target: Program;
  private readonly lastIdea: Idea;
  /** In the order in which they were made, so the target is first. */
  private readonly made: UnitTask[] = [];

  constructor(source: TaskFile, options: UnitOptions) {
    const task = options.endsWithSource ? toPlayableTask(source) : toTask(source);
    if (task.solutions.length === 0) throw new InputError('A unit needs a solution to build up to.');
    this.source = source;
    this.options = options;
    this.random = seededRandom(options.seed);
    this.messages = task.messages;
    this.target = withoutLocks(task.solutions[0]);
    this.lastIdea = ideasOf(this.target).findLast(isMajor) ?? 'steps';
  }

  *make(): Making<void> {
    const { count } = this.options;
    yield* this.addTarget();
    const met: Idea[] = ['steps'];
    for (const idea of this.chooseIdeas().filter((other) => other !== 'steps')) {
      if (this.made.length < count - 1) yield* this.introduce(idea, met);
      else this.note(`There is no room for “${this.titleOf(idea)}”. A longer unit would have it.`);
      met.push(idea);
    }
    // The first task is made last, so that it can be easier than the rest.
    yield* this.introduce('steps', []);
    yield* this.addFurtherTasks();
    const made = this.unit.tasks.length;
    if (made < count) this.note(`Clew found only ${made} different tasks for this solution.`);
  }

  private *addTarget(): Making<void> {
    const { source, target } = this;
    const drawn = this.options.endsWithSource ? source : yield* this.draw(source, { program: 'same' });
    if (typeof drawn === 'string') throw new InputError(drawn);
    const file = drawn === source ? source : this.worded(drawn, 'target');
    // Start code does not make the target so easy that no task can lead up to it.
    const difficulty = difficultyOf({ ...toTask(file), start: [], solutions: [target] });
    this.add({ file, idea: 'target', ideas: ideasOf(target), introduces: true, difficulty });
  }

  /** As many as leave room for practice. */
  private chooseIdeas(): Idea[] {
    const ideas = ideasOf(this.target);
    const surplus = ideas.length + 1 - Math.ceil(this.options.count * SHARE_OF_INTRODUCTIONS);
    const dropped = MINOR_IDEAS.filter((idea) => ideas.includes(idea)).slice(0, Math.max(0, surplus));
    return ideas.filter((idea) => !dropped.includes(idea));
  }

  private *introduce(idea: Idea, met: readonly Idea[]): Making<void> {
    const written = this.unit.tasks.map(({ file }) => file.solutions?.[0]);
    const programs = programsShowing(idea, this.target, met).filter(
      (program) => this.isSimpler(program) && !written.includes(printProgram(program)),
    );
    let fallback: UnitTask | undefined;
    for (const program of programs.slice(0, MOST_PROGRAMS_TRIED)) {
      const file = yield* this.tryToDraw(this.sourceFor(program), { program: 'same' });
      const task = file && toUnitTask({ file: this.worded(file, idea) }, idea, true);
      if (task && this.keepsRising(task)) return this.add(task);
      fallback ??= task;
    }
    // The target itself brings in its last idea.
    if (programs.length === 0 || !isMajor(idea) || idea === this.lastIdea) return;
    // A new block needs its task, even one that is a step down.
    if (fallback) this.add(fallback);
    else this.note(`No grid was found for “${this.titleOf(idea)}” alone, so a later task brings that in.`);
  }

  private isSimpler(program: Program): boolean {
    const ideas = ideasOf(program);
    return (
      sizeOf(program) < sizeOf(this.target) || ideasOf(this.target).some((idea) => !ideas.includes(idea))
    );
  }

  /** Each kind in turn, on the idea with the least practice so far, and of those the most advanced. */
  private *addFurtherTasks(): Making<void> {
    const stages = inTeachingOrder(this.made).reverse();
    const options = FURTHER_KINDS.flatMap((kind) =>
      stages.map((stage) => ({ kind, stage, made: 0, failed: Number(isLastResort(stage, kind)) })),
    );
    type Option = (typeof options)[number];
    const madeWith = (key: 'kind' | 'stage', option: Option): number =>
      options.reduce((sum, other) => sum + (other[key] === option[key] ? other.made : 0), 0);
    const byTurn = (a: Option, b: Option): number =>
      a.failed - b.failed ||
      a.made - b.made ||
      madeWith('kind', a) - madeWith('kind', b) ||
      madeWith('stage', a) - madeWith('stage', b);
    while (this.made.length < this.options.count) {
      const [next] = options.toSorted(byTurn);
      if (next.failed === MOST_FAILURES) return;
      const further = yield* this.practise(next.stage, next.kind);
      if (further) this.add(further);
      next[further ? 'made' : 'failed']++;
    }
  }

  /** With a program of its own where there is one, so that it gives away no other task's answer. */
  private *practise(
    { file: stage, idea }: UnitTask,
    kind: ExerciseKind | undefined,
  ): Making<UnitTask | undefined> {
    const source = idea === 'target' ? this.sourceFor(this.target) : stage;
    const difficulty = difficultyFor(idea, kind);
    const drawn =
      (yield* this.tryToDraw(source, { program: 'varied', difficulty })) ??
      (yield* this.tryToDraw(source, { program: 'same' }));
    if (!drawn) return undefined;
    const practised = idea === 'target' ? this.lastIdea : idea;
    const file = this.worded(drawn, practised);
    const seed = this.random.below(SEEDS);
    const further = kind
      ? catchRefusal(() => makeExercise({ ...file, instructions: undefined }, kind, seed))
      : { file };
    if (!further) return undefined;
    const task = toTask(further.file);
    if (checkPlausibility(task, listSolutions(further.file), []).length > 0) return undefined;
    const known = ideasOf(toTask(source).solutions[0]);
    const shown = [task.start, ...task.solutions]
      .flatMap(ideasOf)
      .filter((other) => isMajor(other) || other === 'pattern');
    const practice = toUnitTask(further, practised, false);
    return shown.every((other) => known.includes(other)) && this.keepsRising(practice) ? practice : undefined;
  }

  /** Whether the task has a place in the unit at which it is harder than the one before, and easier than the next. */
  private keepsRising(task: UnitTask): boolean {
    const { made } = this;
    return task.difficulty < made[0].difficulty && countFalls([...made, task]) <= countFalls(made);
  }

  /** The source's world and words, with its actions and just the other blocks that the program uses. */
  private sourceFor(program: Program): TaskFile {
    const used = new Set(allBlocks(program).map(({ type }) => type));
    const toolbox = asWritingTask(this.source).toolbox.filter((name) => {
      const { type } = readBlockName(name);
      return used.has(type) || BLOCKS[type].action !== undefined;
    });
    const { format, world, rules, language, messages, maze, facing, items, after } = this.source;
    const plain: TaskFile = { format, world, rules, language, messages, maze, facing, items, after, toolbox };
    return { ...plain, toolbox: toolboxFor(plain, program), solutions: [printProgram(program)] };
  }

  /** A task unlike those made so far, or why there is none. */
  private *draw(source: TaskFile, how: Partial<GenerateOptions>): Making<TaskFile | string> {
    const unlike = this.unit.tasks.map(({ file }) => file);
    for (const event of generateTasks(source, { ...how, count: 1, seed: this.random.below(SEEDS), unlike })) {
      if (event.kind === 'task') return event.file;
      if (event.kind === 'shortfall') return event.message;
      yield;
    }
    throw new Error('The generator ended with neither a task nor a reason.');
  }

  private *tryToDraw(source: TaskFile, how: Partial<GenerateOptions>): Making<TaskFile | undefined> {
    try {
      const drawn = yield* this.draw(source, how);
      return typeof drawn === 'string' ? undefined : drawn;
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private titleOf(idea: UnitTask['idea']): string {
    return say(this.messages, `title.${idea}`);
  }

  private worded(file: TaskFile, idea: UnitTask['idea']): TaskFile {
    return { ...file, title: this.titleOf(idea), instructions: say(this.messages, `idea.${idea}`) };
  }

  private add(task: UnitTask): void {
    this.made.push(task);
    const [target] = this.made;
    const titles = [target.file.title ?? ''];
    const tasks = inTeachingOrder(this.made).map((other) => {
      if (other === target) return target;
      const title = unusedName(other.file.title ?? '', titles);
      titles.push(title);
      return { ...other, file: { ...other.file, title } };
    });
    this.unit = { ...this.unit, tasks };
  }

  private note(text: string): void {
    this.unit = { ...this.unit, notes: [...this.unit.notes, text] };
  }
}

function toUnitTask(
  { file, note }: Pick<UnitTask, 'file' | 'note'>,
  idea: Idea,
  introduces: boolean,
): UnitTask {
  const task = toTask(file);
  return { file, note, idea, ideas: ideasOf(task.solutions[0]), introduces, difficulty: difficultyOf(task) };
}

/** A bug to find, or more to write, comes after another task on its idea, so it has to be the harder. */
function difficultyFor(
  idea: UnitTask['idea'],
  kind: ExerciseKind | undefined,
): GenerateOptions['difficulty'] {
  if (idea === 'target') return kind ? 'same' : 'easier';
  return kind === undefined || kind === 'find-bug' ? 'harder' : 'same';
}

/** One more sequence to write is a step back, and one more program like the target gives it away. */
function isLastResort({ idea }: UnitTask, kind: ExerciseKind | undefined): boolean {
  return kind === undefined && (idea === 'steps' || idea === 'target');
}
