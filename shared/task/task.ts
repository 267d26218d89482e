import type { EditKind } from '../language/edit';
import { InputError } from '../errors';
import { quote } from '../quote';
import { readBlockName } from '../language/block-names';
import { belongsTo, headText } from '../language/blocks';
import { conceptsOf, type Concept } from '../language/concepts';
import { findMissingLock } from '../language/locks';
import { isSameProgram, listBlocks, sizeOf, type Program } from '../language/program';
import { runProgram, type Playfield } from '../language/run';
import type { ExerciseKind } from './exercise';
import { countMatching, findBrokenLimit } from './toolbox';

/** “From this program, say this.” */
export interface Pin {
  readonly program: Program;
  readonly next: Program;
  /** The end of a step that goes on from `next`. */
  readonly to?: Program;
  readonly message?: string;
}

/** A mistake that the author has named, with their message for a learner who makes it. */
export interface NamedMistake {
  readonly name: string;
  readonly message: string;
}

export const REACHES = ['lesson', 'task', 'programs'] as const;

export interface Misconception extends NamedMistake {
  readonly programs: readonly Program[];
  /** Where the pattern of its programs is matched too. With `programs`, it is not. */
  readonly reach: (typeof REACHES)[number];
}

/** A misconception in a form that holds for any task. */
export interface MisconceptionPattern extends NamedMistake {
  readonly patterns: readonly string[];
}

export interface Task extends Playfield {
  readonly id?: string;
  readonly title: string;
  readonly instructions: string;
  /** Missing where learners simply write a program. */
  readonly exercise?: ExerciseKind;
  /** Block names, as `readBlockName` reads them. So are the keys of `limits`. */
  readonly toolbox: readonly string[];
  /** Empty when the author listed none. */
  readonly solutions: readonly Program[];
  readonly start: Program;
  readonly blockLimit?: number;
  readonly limits: Readonly<Partial<Record<string, number>>>;
  readonly requires: readonly Concept[];
  /** A solved program uses at least one block of each list. */
  readonly requiredBlocks: readonly (readonly string[])[];
  /** The counts that the repeat block offers, where it is a dropdown. */
  readonly counts?: readonly number[];
  readonly idealBlocks?: number;
  readonly milestones: readonly Program[];
  readonly preferredEdits: readonly EditKind[];
  readonly preferLastLine: boolean;
  readonly pins: readonly Pin[];
  /** Hints that the author approved for the puzzle as it stands. They hold like pins, which come first. */
  readonly approvals: readonly Pin[];
  /** The checker rejects an edit whose probability is no more than this. */
  readonly reflectionThreshold: number;
  /** Rewordings of the message catalogue, by key, with the task's language among them. */
  readonly messages: Readonly<Record<string, string>>;
  readonly misconceptions: readonly Misconception[];
  /** Those of the lesson's other tasks. */
  readonly lessonMisconceptions: readonly MisconceptionPattern[];
  /** General tips that do not look at the learner's program. */
  readonly tips: readonly string[];
}

/** Infinite while nothing says how short a solution should be. */
export function idealSize(task: Task): number {
  const largest = task.solutions.length > 0 ? Math.max(...task.solutions.map(sizeOf)) : Infinity;
  return task.idealBlocks ?? task.blockLimit ?? largest;
}

export function keepsLocks(task: Task, program: Program): boolean {
  return findMissingLock(program, task.start) === undefined;
}

/** The first concept, or choice of blocks, that the task requires and the program does not use. */
export function findUnmetRequirement(task: Task, program: Program): Concept | readonly string[] | undefined {
  const used = task.requires.length > 0 ? conceptsOf(program) : undefined;
  return (
    task.requires.find((concept) => !used?.has(concept)) ??
    task.requiredBlocks.find(
      (names) => !names.some((name) => countMatching(program, readBlockName(name)) > 0),
    )
  );
}

/** Whether the program keeps to the limits and the locks, and uses what the task requires. */
export function keepsRules(task: Task, program: Program): boolean {
  return !findBrokenLimit(task, program) && keepsLocks(task, program) && !findUnmetRequirement(task, program);
}

/** Whether the program uses all the concepts of one of the author's solutions. */
export function keepsConcepts(task: Task, program: Program): boolean {
  const used = conceptsOf(program);
  return task.solutions.some((solution) => [...conceptsOf(solution)].every((concept) => used.has(concept)));
}

export function findListedMisconception(task: Task, program: Program): Misconception | undefined {
  return task.misconceptions.find(
    ({ message, programs }) => message.trim() && programs.some((other) => isSameProgram(other, program)),
  );
}

export function wins(field: Playfield, program: Program): boolean {
  return runProgram(field, program).outcome === 'won';
}

export function isSolved(task: Task, program: Program): boolean {
  return sizeOf(program) <= idealSize(task) && wins(task, program) && keepsRules(task, program);
}

/** Throws an InputError for a program with a block or a test that its world does not have. */
export function refuseForeignBlocks({ world }: Pick<Task, 'world'>, program: Program): Program {
  const foreign = listBlocks(program).find(({ block }) => !belongsTo(world, block));
  if (foreign) throw new InputError(`${quote(headText(foreign.block))} is not a block of this task.`);
  return program;
}
