import type { Bridge, Start } from '../../shared/contract';
import { InputError } from '../../shared/errors';
import type { Lesson } from '../../shared/lesson/lesson';
import { LessonFiles } from '../lessons/lesson-files';
import { Library } from '../lessons/library';
import { withoutFolders } from '../lessons/names';
import { OpenLesson } from '../lessons/open-lesson';
import { Policies } from '../lessons/policies';
import { refusalOf } from '../lessons/read-lesson';
import { TrainingQueue } from '../lessons/training-queue';
import { openGateway, type Renderer } from './gateway';
import type { Host } from './host';
import { createServices } from './services';

/** What a new author sees first. */
const WELCOME = { example: 'hour-of-code', task: '18' };

export interface Session {
  readonly lesson: OpenLesson;
  readonly policies: Policies;
  readonly queue: TrainingQueue;
}

/** One open lesson and the one renderer that shows it. */
export class Studio {
  readonly library: Library;
  renderer?: Renderer;
  private current?: Session;

  constructor(readonly host: Host) {
    this.library = new Library(host.libraryFolder, host);
  }

  get session(): Session {
    if (!this.current) throw new InputError('No lesson is open.');
    return this.current;
  }

  get lesson(): OpenLesson {
    return this.session.lesson;
  }

  /** Whether some edits would be lost if Clew stopped now. */
  get atRisk(): boolean {
    return this.current?.lesson.files.atRisk ?? false;
  }

  /** The new renderer takes the place of any earlier one. */
  connect(bridge: Bridge): Renderer {
    this.renderer?.close();
    this.renderer = openGateway(createServices(this), bridge);
    return this.renderer;
  }

  async start(): Promise<Start> {
    const { host, library } = this;
    const firstLaunch = !host.lessonFolder && !this.current && library.isNew;
    const start = { host: host.desktop ? 'desktop' : 'browser', firstLaunch } as const;
    try {
      if (firstLaunch) await library.remember(await library.copyOfExample(WELCOME.example), WELCOME.task);
      const folder = this.current?.lesson.folder ?? host.lessonFolder ?? library.lastLesson();
      if (!folder) return start;
      return { ...start, lesson: await this.open(folder) };
    } catch (error) {
      return { ...start, problem: withoutFolders(refusalOf(error)) };
    }
  }

  async open(folder: string): Promise<Lesson> {
    await this.current?.lesson.settled();
    if (folder === this.current?.lesson.folder) await this.lesson.refresh();
    else await this.switchTo(folder);
    await this.library.remember(folder);
    const { manifestEntry, tasks, notices, files } = this.lesson;
    return {
      ...manifestEntry,
      folder,
      tasks,
      lastTask: this.library.lastTask(folder),
      training: this.session.queue.status,
      notices: notices.splice(0),
      storageProblem: files.problem,
    };
  }

  async removeLesson(folder: string): Promise<{ deleted?: string }> {
    const isOpen = folder === this.current?.lesson.folder;
    await this.current?.lesson.settled();
    const { removal } = this.library.listed(folder);
    if (!removal) throw new InputError('This folder holds other lessons, or is the one that Clew serves.');
    if ((isOpen ? this.lesson.files : new LessonFiles(folder, this.host)).holdsEdits) {
      throw new InputError('This lesson has changes that are not in its folder yet. Open it first.');
    }
    if (isOpen) {
      await this.closeLesson();
      this.current = undefined;
    }
    try {
      return { deleted: await this.library.remove(folder) };
    } catch (error) {
      if (isOpen) await this.switchTo(folder);
      throw error;
    }
  }

  /** Gathers the renderer's last edits and writes them. Says whether nothing would now be lost. */
  async saveEverything(): Promise<boolean> {
    if (!this.current) return true;
    const flushed = (await this.renderer?.flush()) ?? true;
    await this.lesson.refresh().catch(refusalOf);
    return flushed && !this.atRisk;
  }

  async close(): Promise<void> {
    this.renderer?.close();
    await this.closeLesson();
  }

  private async switchTo(folder: string): Promise<void> {
    if (this.atRisk) {
      throw new InputError('This lesson has changes that could not be saved. Save it somewhere else first.');
    }
    const lesson = await OpenLesson.open(folder, this.host);
    await this.closeLesson();
    lesson.on('changedOnDisk', (changes) => this.renderer?.tell('changedOnDisk', changes));
    lesson.on('storageProblem', (problem) => this.renderer?.tell('storageProblem', problem));
    const policies = new Policies(lesson, this.host.reach);
    const queue = new TrainingQueue(lesson, policies, this.host.runJob, (status) =>
      this.renderer?.tell('training', status),
    );
    this.current = { lesson, policies, queue };
  }

  private async closeLesson(): Promise<void> {
    this.current?.queue.close();
    await this.current?.lesson.close();
  }
}
