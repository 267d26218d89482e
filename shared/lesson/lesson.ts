import type { TaskFile } from '../task/task-file';
import type { CurvePoint, TrainingProgress } from '../bundle/training-types';
import type { CountedProgram } from '../learner-data/data';
import type { Manifest } from './manifest';

/** Identifies the contents of a file. A save names the version that it replaces. */
export type Version = string;

export interface UnreadableTask {
  readonly name: string;
  readonly version: Version;
  readonly file?: undefined;
  readonly error: string;
}

/** `name` is the file's name without its extension. */
export type TaskEntry =
  | { readonly name: string; readonly version: Version; readonly file: TaskFile; readonly error?: undefined }
  | UnreadableTask;

export interface ManifestEntry {
  readonly manifest: Manifest;
  /** Missing while the lesson has no manifest file. */
  readonly version?: Version;
  /** Why the file could not be read. */
  readonly error?: string;
}

export interface Lesson extends ManifestEntry {
  readonly folder: string;
  readonly tasks: readonly TaskEntry[];
  readonly training: TrainingStatus;
  /** The task that was on screen when the lesson was last open. */
  readonly lastTask?: string;
  /** What the author should be told on opening, such as that unsaved work was recovered. */
  readonly notices: readonly string[];
  /** As in the `storageProblem` event. */
  readonly storageProblem?: string;
}

export interface LessonSummary {
  readonly folder: string;
  readonly title: string;
  readonly credit?: string;
  readonly taskCount: number;
  /** For a thumbnail. */
  readonly firstTask?: TaskFile;
}

export interface ListedLesson extends LessonSummary {
  /** The folder that holds it, if that is not the library. */
  readonly place?: string;
  /** Clew deletes only from its library. A lesson elsewhere is just taken off the list. */
  readonly removal?: 'delete' | 'forget';
}

export interface LessonLists {
  /** The recently opened first. */
  readonly lessons: readonly ListedLesson[];
  readonly examples: readonly LessonSummary[];
  readonly deleted: readonly LessonSummary[];
}

export type SaveResult<Entry> =
  | { readonly status: 'saved'; readonly version: Version }
  /** Another program changed the file, and it was left alone. */
  | { readonly status: 'conflict'; readonly theirs: Entry };

export type TrashEntry = TaskEntry & {
  /** In milliseconds since 1970. */
  readonly time: number;
  /** A `conflict` is a version that lost to another program's, or to the studio's. */
  readonly reason: 'deleted' | 'conflict';
};

export interface PolicyStatus {
  readonly state: 'untrained' | 'trained' | 'stale';
  /** Changes whenever the stored bundle does. */
  readonly bundleVersion?: string;
  /** Why the last training failed. It goes when the task changes or is trained again. */
  readonly error?: string;
  /** The `taskHash` of the task that `error` is about, since the window may already hold a later one. */
  readonly errorFor?: string;
}

export interface TrainingRun extends Pick<TrainingProgress, 'stage' | 'fraction'> {
  readonly name: string;
  /** Clew started it, because the task changed. */
  readonly background: boolean;
  readonly curve: readonly CurvePoint[];
  readonly secondsLeft?: number;
}

export interface TrainingStatus {
  /** By task name. */
  readonly policies: Readonly<Record<string, PolicyStatus>>;
  readonly running?: TrainingRun;
  readonly waiting: readonly string[];
  /** How many tasks have ended since the queue was last empty. */
  readonly finished: number;
  /** For the whole queue. */
  readonly secondsLeft?: number;
}

export interface EntrySummary {
  /** Runs that no earlier entry has counted. */
  readonly attempts: number;
  /** Whether anything was taken from it. A log of hints has no runs. */
  readonly isUsed: boolean;
  /** Some or all of it is for another grid. */
  readonly isSetAside: boolean;
}

export interface DataSurvey {
  /** The tasks that the data names, each with the lesson's task that it is, if that is clear. */
  readonly named: readonly { readonly name: string; readonly title: string; readonly taskId?: string }[];
  /** The path of data in the lesson that has the same contents. */
  readonly sameAs?: string;
}

export interface LearnerDataSummary {
  readonly entries: readonly EntrySummary[];
  readonly attempts: number;
  /** Programs that did not solve the task, most frequent first. */
  readonly wrongPrograms: readonly CountedProgram[];
  readonly problems: readonly string[];
}
