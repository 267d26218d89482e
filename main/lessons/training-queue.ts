import { InputError } from '../../shared/errors';
import { taskHash } from '../../shared/bundle/task-hash';
import type { Bundle } from '../../shared/bundle/bundle';
import { DEFAULT_SEED, type TrainingProgress } from '../../shared/bundle/training-types';
import type { PolicyStatus, TrainingRun, TrainingStatus } from '../../shared/lesson/lesson';
import type { RunJob } from '../jobs/run-job';
import { withoutFolders } from './names';
import type { OpenLesson } from './open-lesson';
import type { Policies } from './policies';
import { refusalOf } from './read-lesson';

/** How long a changed task must be left alone before it is retrained. Steady editing saves twice as often. */
const QUIET_MS = 800;
const REPORT_MS = 100;
/** Earlier than this, a run's pace says little about its length. */
const STEADY_FRACTION = 0.15;
/** Data files and related tasks may lie anywhere, so they are looked at from time to time. */
const POLL_MS = 2000;
/** Large data is looked at less often, so that looking takes no more than this share of the time. */
const POLL_SHARE = 0.02;

interface Queued {
  readonly name: string;
  /** If missing, that of the task's last bundle. */
  readonly seed?: number;
  /** Clew asked for it, because the task changed. */
  readonly background: boolean;
}

type Failure = Pick<PolicyStatus, 'error' | 'errorFor'>;

interface Run {
  readonly queued: Queued;
  readonly fingerprint: string;
  readonly controller: AbortController;
  readonly started: number;
  progress: Pick<TrainingRun, 'stage' | 'fraction' | 'curve'>;
}

/** Trains one task at a time: first those that the author asked for, then those that went stale. */
export class TrainingQueue {
  private waiting: Queued[] = [];
  private running?: Run;
  /** Tasks that failed or were cancelled. They are left alone until they change. */
  private readonly givenUp = new Map<string, { fingerprint?: string; failure?: Failure }>();
  private finished = 0;
  private usualSeconds?: number;
  private quietTimer?: NodeJS.Timeout;
  private reportTimer?: NodeJS.Timeout;
  private pollTimer?: NodeJS.Timeout;
  private lastReport = '';

  constructor(
    private readonly lesson: OpenLesson,
    private readonly policies: Policies,
    private readonly runJob: RunJob,
    private onStatus: (status: TrainingStatus) => void,
  ) {
    lesson.on('changed', () => this.noticeChange());
    policies.onFilesChanged = () => this.noticeChange();
    this.noticeChange();
    this.pollIn(POLL_MS);
  }

  get status(): TrainingStatus {
    const { running, waiting, finished } = this;
    const policies = this.lesson.tasks.map(({ name }) => {
      const failure = this.hasGivenUp(name) ? this.givenUp.get(name)?.failure : undefined;
      return [name, { ...this.policies.status(name), ...failure }] as const;
    });
    const status = {
      policies: Object.fromEntries(policies),
      waiting: waiting.map(({ name }) => name),
      finished,
    };
    if (!running) return status;

    const { queued, progress, started } = running;
    const elapsed = (performance.now() - started) / 1000;
    const whole = progress.fraction < STEADY_FRACTION ? this.usualSeconds : elapsed / progress.fraction;
    const secondsLeft = whole && Math.max(0, whole - elapsed);
    return {
      ...status,
      running: { name: queued.name, background: queued.background, ...progress, secondsLeft },
      secondsLeft: whole && secondsLeft! + waiting.length * (this.usualSeconds ?? whole),
    };
  }

  add(names: readonly string[], seed = DEFAULT_SEED): void {
    this.policies.lookAtFiles();
    const { running } = this;
    const isAsked = (queued: Queued): boolean => !queued.background && queued.seed === seed;
    const underWay = running && !running.controller.signal.aborted && isAsked(running.queued);
    const asked = [...new Set(names)]
      .filter((name) => !(underWay && name === running.queued.name))
      .map((name) => ({ name, seed, background: false }));
    for (const { name } of asked) this.lesson.fileOf(name);
    for (const { name } of asked) this.givenUp.delete(name);
    const others = this.waiting.filter(({ name }) => !names.includes(name));
    this.waiting = [...others, ...asked].sort((a, b) => Number(a.background) - Number(b.background));
    if (running?.queued.background && asked.length > 0) running.controller.abort();
    this.advance();
  }

  cancel(names: readonly string[] = this.lesson.tasks.map(({ name }) => name)): void {
    for (const name of names) {
      if (!this.hasGivenUp(name)) this.giveUp(name);
    }
    this.waiting = this.waiting.filter(({ name }) => !names.includes(name));
    if (this.running && names.includes(this.running.queued.name)) this.running.controller.abort();
    this.reportSoon();
  }

  /** The stored bundle. If it cannot be read, the status says why. */
  load(name: string): Bundle | undefined {
    try {
      return this.policies.latest(name);
    } catch (error) {
      refusalOf(error);
      this.giveUp(name, 'The stored hints are damaged or gone. Train the task again.');
      this.reportSoon();
      return undefined;
    }
  }

  close(): void {
    this.onStatus = () => {};
    this.cancel();
    clearTimeout(this.quietTimer);
    clearTimeout(this.pollTimer);
  }

  private pollIn(milliseconds: number): void {
    this.pollTimer = setTimeout(() => {
      const started = performance.now();
      this.policies.lookAtFiles();
      this.pollIn(Math.max(POLL_MS, (performance.now() - started) / POLL_SHARE));
    }, milliseconds).unref();
  }

  private giveUp(name: string, error?: string): void {
    const file = this.lesson.find(name);
    const failure = error && file ? { error: withoutFolders(error), errorFor: taskHash(file) } : undefined;
    this.givenUp.set(name, { fingerprint: this.policies.fingerprint(name), failure });
  }

  private hasGivenUp(name: string): boolean {
    const mark = this.givenUp.get(name);
    return mark !== undefined && mark.fingerprint === this.policies.fingerprint(name);
  }

  private noticeChange(): void {
    const { running } = this;
    this.waiting = this.waiting.filter(({ name }) => this.lesson.find(name));
    if (running && running.fingerprint !== this.policies.fingerprint(running.queued.name)) {
      running.controller.abort();
    }
    clearTimeout(this.quietTimer);
    this.quietTimer = setTimeout(() => this.queueStale(), QUIET_MS);
    this.reportSoon();
  }

  private queueStale(): void {
    this.quietTimer = undefined;
    const inQueue = new Set([...this.waiting, this.running?.queued].map((queued) => queued?.name));
    for (const { name } of this.lesson.tasks) {
      if (this.isDue(name) && !inQueue.has(name)) this.waiting.push({ name, background: true });
    }
    this.advance();
  }

  private isDue(name: string): boolean {
    return this.policies.status(name).state === 'stale' && !this.hasGivenUp(name);
  }

  private advance(): void {
    this.reportSoon();
    if (this.running) return;
    // An undo may have made a waiting task current again.
    this.waiting = this.waiting.filter(({ name, background }) => !background || this.isDue(name));
    const queued = this.waiting.shift();
    if (queued) void this.train(queued);
    else this.finished = 0;
  }

  private async train(queued: Queued): Promise<void> {
    const { name } = queued;
    const run: Run = {
      queued,
      fingerprint: this.policies.fingerprint(name) ?? '',
      controller: new AbortController(),
      started: performance.now(),
      progress: { stage: 'preparing', fraction: 0, curve: [] },
    };
    const { signal } = run.controller;
    const onProgress = ({ stage, fraction, point }: TrainingProgress): void => {
      run.progress = { stage, fraction, curve: run.progress.curve.concat(point ?? []) };
      this.reportSoon();
    };
    this.running = run;
    this.report();
    try {
      const sources = { ...this.policies.sources(name), seed: queued.seed ?? this.policies.lastSeed(name) };
      const bundle = await this.runJob('trainTask', sources, { signal, onProgress });
      await this.policies.keep(name, run.fingerprint, bundle);
      this.givenUp.delete(name);
      const seconds = (performance.now() - run.started) / 1000;
      this.usualSeconds = (seconds + (this.usualSeconds ?? seconds)) / 2;
    } catch (error) {
      if (!signal.aborted) this.giveUp(name, describeFailure(error as Error));
    }
    this.running = undefined;
    if (signal.aborted) this.resume(queued);
    else this.finished++;
    if (this.quietTimer) this.advance();
    else this.queueStale();
    this.report();
  }

  /** The author's request stands when an edit, and not a cancel, stopped its run. */
  private resume(queued: Queued): void {
    const { name, background } = queued;
    const isWaiting = this.waiting.some((other) => other.name === name);
    if (!background && !isWaiting && this.lesson.find(name) && !this.hasGivenUp(name))
      this.waiting.unshift(queued);
  }

  private reportSoon(): void {
    this.reportTimer ??= setTimeout(() => this.report(), REPORT_MS);
  }

  private report(): void {
    clearTimeout(this.reportTimer);
    this.reportTimer = undefined;
    const { status } = this;
    const text = JSON.stringify(status);
    if (text !== this.lastReport) this.onStatus(status);
    this.lastReport = text;
  }
}

function describeFailure(error: Error): string {
  if (error instanceof InputError) return error.message;
  console.error(error);
  return `Training failed through a fault in Clew. Nothing was lost. ${error.message.split('\n')[0]}`;
}
