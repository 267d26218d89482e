import type { Concept } from '../language/concepts';
import type { Reason } from '../mistakes/reasons';
import type { LessonTasks } from './lesson-tasks';

export const REPORT_FORMAT = 'clew-report/1';

/** A task that needs none of the concepts practises putting steps in order. */
export type Topic = Concept | 'sequence';

/**
 * How a pupil left a task. `practised` is with help, and then a twin without any. `missed` is a prediction that was
 * right only at a later try. `solved` is from a log that does not say with how much help.
 * `unknown` is work on another version, or a page that lacked the task.
 */
export const RESULTS = [
  'unaided',
  'practised',
  'hinted',
  'missed',
  'done-for',
  'solved',
  'unsolved',
  'not-tried',
  'unknown',
] as const;
export type Result = (typeof RESULTS)[number];

export type Level = 'secure' | 'with-help' | 'stuck' | 'unknown' | 'not-reached';

export const HINT_OUTCOMES = ['followed', 'done-for', 'own-way', 'nowhere', 'unknown'] as const;
export type HintOutcome = (typeof HINT_OUTCOMES)[number];

export interface Mistake {
  /** Missing for one of the author's own misconceptions. */
  readonly reason?: Reason;
  readonly name: string;
  /** What a teacher might say or do. */
  readonly advice: string;
}

export interface PupilTask {
  readonly result: Result;
  readonly runs: number;
  readonly hints: number;
  /** Where the task is unsolved, the last program. */
  readonly lastProgram?: string;
}

export interface Pupil {
  /** The label that they typed, or else from the file's name. No two are the same. */
  readonly name: string;
  readonly file: string;
  /** In the order of the report's tasks. */
  readonly tasks: readonly PupilTask[];
  /** In the order of the report's topics. */
  readonly levels: readonly Level[];
  /** The name of their commonest mistake, if they made any. */
  readonly mainMistake?: string;
  /** The name of their group in `help`, if they need any. */
  readonly helpWith?: string;
}

/** A real program. `task` is an index into the report's tasks. */
export interface Example {
  readonly task: number;
  readonly program: string;
  readonly pupils: number;
}

export interface HelpGroup {
  readonly name: string;
  readonly advice: string;
  /** Their names, the neediest first. */
  readonly pupils: readonly string[];
  /** The program that most of them were left with. */
  readonly example?: Example;
}

export interface CommonMistake extends Mistake {
  readonly pupils: number;
  readonly examples: readonly Example[];
}

export interface HintUse extends Example {
  /** Where the hint pointed, if the logs say. */
  readonly to?: string;
  readonly reason?: Reason;
  readonly outcomes: Readonly<Record<HintOutcome, number>>;
}

export interface TaskReport {
  /** Its file's name, without the extension. */
  readonly name: string;
  readonly title: string;
  readonly topics: readonly Topic[];
  readonly results: Readonly<Record<Result, number>>;
  /** The pupils who worked on this version of it. */
  readonly tried: number;
  readonly meanRuns: number;
  /** The name of the mistake that the most pupils made. */
  readonly mainMistake?: string;
  /** Of those who left it unsolved, the ones who went on to another task. */
  readonly movedOn: number;
  /** The last programs of those who left it unsolved, the commonest first. */
  readonly gaveUpAt: readonly Example[];
}

export interface LeftOut {
  readonly file: string;
  readonly kind: 'damaged' | 'not-a-log' | 'repeated' | 'replaced' | 'foreign' | 'other-version';
  readonly message: string;
}

/** What a simulated class with no hints did on a task. */
export interface Prediction {
  readonly learners: number;
  readonly solveRate: number;
  readonly meanRuns: number;
  readonly mainMistake?: string;
  /** Its most frequent wrong programs. */
  readonly programs: readonly string[];
}

/** By task name. */
export type Predictions = Readonly<Record<string, Prediction | undefined>>;

export interface LessonReport {
  readonly format: typeof REPORT_FORMAT;
  readonly title: string;
  readonly topics: readonly Topic[];
  readonly tasks: readonly TaskReport[];
  /** The neediest first. */
  readonly pupils: readonly Pupil[];
  /** The largest group first. */
  readonly help: readonly HelpGroup[];
  /** The commonest first. */
  readonly mistakes: readonly CommonMistake[];
  readonly hints: {
    readonly outcomes: Readonly<Record<HintOutcome, number>>;
    readonly followed: readonly HintUse[];
    readonly nowhere: readonly HintUse[];
  };
  readonly leftOut: readonly LeftOut[];
  /** What else a reader must know, such as results that were claimed and do not hold. */
  readonly notes: readonly string[];
}

/** What the module that draws the printed pages exports. Both give HTML for a page's body. */
export interface Printer {
  drawReport(report: LessonReport, simulated?: Predictions): string;
  drawSheet(lesson: LessonTasks): { markup: string; notes: readonly string[] };
}

/** What became of files that were given to the studio. */
export interface AddedLogs {
  /** Whether they are attempt logs, and not learner data of another kind. */
  readonly isAdded: boolean;
  /** If so, the logs without their labels or their files' names, one on each line. Only this may be trained on. */
  readonly anonymous?: string;
}
