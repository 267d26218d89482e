import { toPlayableTask } from '../checks/playable';
import { getOrCreate } from '../collections';
import { InputError } from '../errors';
import { predictionOf, type PredictedEnd } from '../generate/exercises/prediction';
import { misconceptionFinder, type MisconceptionFinder } from '../hints/misconceptions';
import { CONCEPTS, conceptsOf } from '../language/concepts';
import { trustedLocks } from '../language/identify-locks';
import { parseProgram } from '../language/parse';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import { alignedDistance } from '../edits/distance';
import { diagnoseProgram } from '../policy/diagnosis';
import { Targets } from '../policy/targets/targets';
import { isSolved, refuseForeignBlocks, type Task } from '../task/task';
import type { TaskFile } from '../task/task-file';
import { authorsMistake, mistakeOfReason } from './advice';
import type { LessonTask, LessonTasks } from './lesson-tasks';
import type { Mistake, Topic } from './report';

export interface JudgedProgram {
  /** Canonical. */
  readonly text: string;
  readonly program: Program;
  readonly isSolved: boolean;
}

/** Judges programs against one task. A class writes the same ones again and again, so each is judged once. */
export class Judge {
  readonly name: string;
  readonly title: string;
  readonly file: TaskFile;
  readonly task: Task;
  /** What no solution does without. */
  readonly topics: readonly Topic[];
  readonly startText: string;
  /** Where the task is a prediction, the answers that it offers. */
  readonly answers?: readonly PredictedEnd[];
  private readonly targets: Targets;
  private readonly programs = new Map<string, JudgedProgram>();
  private readonly mistakes = new Map<string, Mistake>();
  private readonly distances = new Map<string, number>();
  private readonly findMisconception: MisconceptionFinder;

  constructor({ name, file, otherSolutions = [] }: LessonTask) {
    const task = toPlayableTask(file);
    this.answers = predictionOf(task)?.answers;
    const used = (this.answers ? [task.start] : task.solutions).map(conceptsOf);
    const concepts = CONCEPTS.filter((concept) => used.every((some) => some.has(concept)));
    this.name = name;
    this.title = task.title || name;
    this.file = file;
    this.task = task;
    this.topics = concepts.length > 0 ? concepts : ['sequence'];
    this.startText = printProgram(task.start);
    this.targets = new Targets(task, otherSolutions.map(parseProgram));
    this.findMisconception = misconceptionFinder(task, this.targets);
  }

  /** Throws an InputError for text that is no program of this task's world. */
  read(typed: string): JudgedProgram {
    return getOrCreate(this.programs, typed, () => {
      const { task } = this;
      const program = trustedLocks(refuseForeignBlocks(task, parseProgram(typed)), task.start);
      return { text: printProgram(program), program, isSolved: isSolved(task, program) };
    });
  }

  /** In edits. */
  distance(from: string, to: string): number {
    return getOrCreate(this.distances, `${from}\n${to}`, () =>
      alignedDistance(this.read(from).program, this.read(to).program),
    );
  }

  /** For a program that is not solved. The author's own misconceptions come before the diagnosis. */
  mistakeIn({ text, program }: JudgedProgram): Mistake {
    return getOrCreate(this.mistakes, text, () => {
      const reason = diagnoseProgram(this.task, this.targets, program);
      const own = this.findMisconception(program);
      return own ? authorsMistake(own, mistakeOfReason(reason)) : mistakeOfReason(reason);
    });
  }

  /** Running the start code, or a good beginning, to see what it does is no mistake of the pupil's. */
  ownMistakeIn(judged: JudgedProgram): Mistake | undefined {
    if (judged.isSolved || judged.text === this.startText) return undefined;
    const mistake = this.mistakeIn(judged);
    return mistake.reason === 'right-so-far' ? undefined : mistake;
  }
}

/** A task that cannot be played is named in a note. */
export function judgesOf({ tasks, notes: earlier = [] }: Pick<LessonTasks, 'tasks' | 'notes'>): {
  judges: Judge[];
  notes: string[];
} {
  const notes = [...earlier];
  const judges = tasks.flatMap((task) => {
    try {
      return new Judge(task);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      notes.push(`The task “${task.file.title || task.name}” is left out. ${error.message}`);
      return [];
    }
  });
  return { judges, notes };
}
