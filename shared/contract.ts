import { z } from 'zod';
import type { Finding } from './checks/finding';
import type { ImportedLevel } from './interop/level/import';
import { languageTag, taskFileSchema } from './task/task-schema';
import { MOST_TWINS } from './task/pupil-settings';
import type { Bundle } from './bundle/bundle';
import { MOST_LEARNERS, type ClassReport } from './playtest/report';
import { dataEntrySchema } from './lesson/data-entries';
import type {
  DataSurvey,
  LearnerDataSummary,
  Lesson,
  ManifestEntry,
  SaveResult,
  LessonLists,
  TaskEntry,
  TrainingStatus,
  TrashEntry,
} from './lesson/lesson';
import { manifestSchema } from './lesson/manifest';
import type { TakenTranslation } from './lesson/translation';
import type { AddedLogs, LessonReport, Predictions } from './report/report';

/** A file's name in its folder, which cannot lead anywhere else. */
const name = z.string().regex(/^[^./\\\0][^/\\\0]*$/, 'This cannot be the name of a file');
const names = z.array(name);
const replacing = { version: z.string().optional(), force: z.boolean().optional() };

export const EXPORT_KINDS = ['html', 'scorm', 'esm', 'level', 'bundle', 'task'] as const;
export type ExportKind = (typeof EXPORT_KINDS)[number];

const menuItemSchema = z.union([
  z.object({
    id: z.string(),
    label: z.string(),
    /** The renderer handles the keys, as it must in a browser. macOS passes on those that it leaves. */
    accelerator: z.string().optional(),
    enabled: z.boolean().optional(),
    checked: z.boolean().optional(),
  }),
  z.object({ type: z.literal('separator') }),
  z.object({
    role: z.enum([
      ...['cut', 'copy', 'paste', 'selectAll', 'quit', 'about'],
      ...['resetZoom', 'zoomIn', 'zoomOut', 'togglefullscreen'],
    ] as const),
  }),
]);
const menuSchema = z.object({ label: z.string(), items: z.array(menuItemSchema) });
export type Menu = z.infer<typeof menuSchema>;

export interface Start {
  /** A browser has no folder dialog and no native menu. */
  readonly host: 'desktop' | 'browser';
  readonly lesson?: Lesson;
  readonly firstLaunch: boolean;
  /** Why no lesson could be opened. */
  readonly problem?: string;
}

/** Where a file went. In a browser, connection.ts has already started the download. */
export type Delivery =
  | { readonly status: 'saved'; readonly path: string }
  | { readonly status: 'download'; readonly fileName: string; readonly base64: string }
  | { readonly status: 'cancelled' };

interface Call<Input extends z.ZodType, Output> {
  readonly input: Input;
  /** Never set. It only carries the type. */
  readonly output?: Output;
}

function takes<Shape extends z.ZodRawShape>(
  shape: Shape,
): { gives<Output = void>(): Call<z.ZodObject<Shape>, Output> } {
  return { gives: () => ({ input: z.object(shape) }) };
}

/** Everything that the renderer may ask of the main process. A refusal rejects with an InputError. */
export const CALLS = {
  start: takes({}).gives<Start>(),
  listLessons: takes({}).gives<LessonLists>(),
  newLesson: takes({ title: z.string() }).gives<Lesson>(),
  /** With no folder, asks for one, and gives nothing if the author cancels. */
  openLesson: takes({ folder: z.string().optional() }).gives<Lesson | undefined>(),
  /** Opens the author's own copy, which is made the first time. */
  openExample: takes({ folder: name }).gives<Lesson>(),
  /** Does a listed lesson's `removal`, and closes it if it is open. Gives the folder to restore it from. */
  removeLesson: takes({ folder: z.string() }).gives<{ deleted?: string }>(),
  restoreLesson: takes({ folder: z.string() }).gives(),
  /** In the system's file manager. */
  showLessonFolder: takes({}).gives(),
  /** On the desktop the copy becomes the open lesson. A browser downloads a zip. */
  saveLessonAs: takes({}).gives<Delivery & { lesson?: Lesson }>(),

  /**
   * `version` is the one last read or saved, and is left out for a new task. If the disk refuses, the save is
   * still accepted: it is kept aside and tried again, and `storageProblem` says so.
   */
  saveTask: takes({ name, file: taskFileSchema, ...replacing }).gives<SaveResult<TaskEntry>>(),
  saveManifest: takes({ manifest: manifestSchema, ...replacing }).gives<SaveResult<ManifestEntry>>(),
  /** To restore a task, save it again. */
  deleteTask: takes({ name }).gives(),
  /** For a deleted file that cannot be read, and so cannot be saved again. */
  restoreFile: takes({ name, version: name }).gives<TaskEntry>(),
  emptyTrash: takes({}).gives(),
  listTrash: takes({}).gives<TrashEntry[]>(),

  /** Starts the worker that trains and play-tests, ahead of its first job. */
  warmUp: takes({}).gives(),
  /** Queues saved tasks. Progress and the outcome arrive as `training` events. */
  train: takes({ names, seed: z.int().min(0).optional() }).gives(),
  /** With no names, cancels everything. */
  cancelTraining: takes({ names: names.optional() }).gives(),
  /** The stored bundle with the task's present wording. It may be stale. */
  loadBundle: takes({ name }).gives<Bundle | undefined>(),

  /** These run in workers, and can be cancelled. */
  solve: takes({ file: taskFileSchema, milliseconds: z.number().min(0).max(60_000).optional() }).gives<{
    solutions: string[];
    provedShortest: boolean;
    /** Why there is no solution. */
    obstacle?: string;
  }>(),
  check: takes({ file: taskFileSchema }).gives<Finding[]>(),
  /** Learners get hints only if the task is trained as it now stands. */
  simulate: takes({
    name,
    seed: z.int().min(0),
    learners: z.int().min(1).max(MOST_LEARNERS).optional(),
    reflection: z.boolean().optional(),
  }).gives<ClassReport>(),

  importLevel: takes({ fileName: z.string(), text: z.string() }).gives<ImportedLevel>(),
  /** Refuses a stale policy. `notes` names what the chosen form cannot hold, and tasks that lack twins. */
  exportTasks: takes({
    names: names.min(1),
    as: z.enum(EXPORT_KINDS),
    twins: z.int().min(0).max(MOST_TWINS).optional(),
  }).gives<Delivery & { notes: string[] }>(),

  /** A PO file of all that the lesson's pupils see. */
  saveTranslation: takes({ language: languageTag }).gives<Delivery>(),
  /** Changes nothing. `language` is for a file that does not name its own. */
  readTranslation: takes({ text: z.string(), language: languageTag }).gives<TakenTranslation>(),

  /** Copies files into the lesson a piece at a time. `storeLearnerData` in files.ts drives these. */
  beginUpload: takes({ name: z.string() }).gives<{ folder: string }>(),
  upload: takes({ folder: z.string(), path: names.min(1), base64: z.string() }).gives(),
  discardUpload: takes({ path: z.string() }).gives(),
  /** Paths are from the lesson folder. The first of `tasks` is the one that the author has open. */
  surveyLearnerData: takes({ path: z.string(), tasks: z.array(taskFileSchema).min(1) }).gives<DataSurvey>(),
  readLearnerData: takes({
    file: taskFileSchema,
    entries: z.array(dataEntrySchema).min(1),
  }).gives<LearnerDataSummary>(),

  /** Adds the attempt logs in an upload to the lesson's class, which is kept outside the lesson. */
  addClassLogs: takes({ path: z.string() }).gives<AddedLogs>(),
  forgetClass: takes({}).gives(),
  classReport: takes({}).gives<LessonReport>(),
  predictClass: takes({}).gives<Predictions>(),
  saveClassReport: takes({ as: z.enum(['csv', 'html']) }).gives<Delivery>(),
  saveSheet: takes({}).gives<Delivery>(),

  setMenu: takes({ menus: z.array(menuSchema) }).gives(),
  setTheme: takes({ theme: z.enum(['system', 'light', 'dark']) }).gives(),
  /** The task to show at the next start. */
  rememberTask: takes({ name }).gives(),
};

/** What the main process tells the renderer. */
export interface Events {
  /** The id of a native menu item that was chosen. */
  command: string;
  training: TrainingStatus;
  /** Another program added, changed or removed files of the open lesson. */
  changedOnDisk: { tasks: TaskEntry[]; removed: string[]; manifest?: ManifestEntry };
  /** Why saves are not reaching the lesson folder. No message means that they are again. */
  storageProblem: { message?: string };
  /** In a browser: another tab is taking over, or the server has gone. */
  disconnected: { message: string };
}

export type CallName = keyof typeof CALLS;
export type InputOf<Name extends CallName> = z.output<(typeof CALLS)[Name]['input']>;
export type OutputOf<Name extends CallName> =
  (typeof CALLS)[Name] extends Call<z.ZodType, infer Output> ? Output : never;

export type Reply =
  { readonly value: unknown } | { readonly error: { readonly name: string; readonly message: string } };

/** The two ends of the wire. Messages are JSON text, over Electron's IPC or a WebSocket. */
export interface MainEnd {
  call(id: number, name: string, input: unknown): Promise<Reply>;
  cancel(id: number): void;
}

export interface RendererEnd {
  event(name: keyof Events, payload: unknown): void;
  progress(id: number, fraction: number): void;
  /** Resolves once every edit has been sent. */
  flush(): Promise<void>;
}

/** What the preload script puts at `window.clew`. */
export interface Bridge {
  send(message: string): void;
  listen(listener: (message: string) => void): void;
}
