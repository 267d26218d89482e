import { InputError } from '../../shared/errors';
import { attemptLogSchema, type AttemptLog } from '../../shared/formats/attempt-log';
import { validate } from '../../shared/formats/json';
import { taskHash } from '../../shared/formats/task-hash';
import type { Collector } from './collector';
import { eachRecord, programAt, readCount, type DataRecord } from './records';
import type { DataFile } from './source';

type LoggedTask = AttemptLog['tasks'][number];

/** Reads `{program, count}` lines, `{trajectory}` lines and the player's attempt logs, in any mixture. */
export class JsonDataReader {
  private readonly hash: string;
  /** A log covers a whole lesson, and not every learner gets to every task, so other tasks alone are no fault. */
  private readonly others: { file: DataFile; logged: LoggedTask }[] = [];
  private hasOwnLog = false;

  constructor(private readonly collector: Collector) {
    this.hash = taskHash(collector.file);
  }

  async read(files: readonly DataFile[]): Promise<void> {
    for (const file of files) {
      await eachRecord(file, this.collector, (record) => {
        if (!('tasks' in record)) return addLine(record, this.collector);
        for (const logged of validate(attemptLogSchema, record).tasks) {
          this.hasOwnLog ||= this.isOwn(logged);
          if (this.isOwn(logged)) addAttempts(file, logged, this.collector);
          else if (!this.hasOwnLog) this.others.push({ file, logged });
        }
      });
    }
  }

  /** Logs that never mention this task are another task's data. */
  finish(): void {
    const { collector, others } = this;
    if (this.hasOwnLog || others.length === 0) return;
    const names = new Set(others.map(({ logged }) => logged.id ?? logged.title));
    collector.attempt(others[0].file, undefined, () => collector.refuseOtherTasks([...names]));
    for (const { file, logged } of others) addAttempts(file, logged, collector);
  }

  private isOwn({ id, taskHash: hash, title }: LoggedTask): boolean {
    const own = this.collector.task;
    if (id !== undefined && own.id !== undefined) return id === own.id;
    return hash === this.hash || this.collector.isThisTask(title);
  }
}

function addLine(record: DataRecord, collector: Collector): void {
  if ('next' in record) throw new InputError('This is a teacher’s hint, not learner data.');
  const count = readCount(record.count);
  if (!('trajectory' in record))
    return collector.addCount(programAt(collector, 'program', record.program), count);
  if (!Array.isArray(record.trajectory)) throw new InputError('“trajectory” must be a list of programs.');
  const programs = record.trajectory.map((each) => programAt(collector, 'trajectory', each));
  for (const program of programs) collector.addCount(program, count);
  collector.addTrajectory(programs, count);
}

function addAttempts(file: DataFile, { attempts }: LoggedTask, collector: Collector): void {
  const programs: string[] = [];
  attempts.forEach(({ kind, program: typed }, index) => {
    collector.attempt({ ...file, place: `${file.place}, attempt ${index + 1}` }, undefined, () => {
      const program = collector.read(typed);
      programs.push(program);
      if (kind === 'run') collector.addCount(program, 1);
    });
  });
  collector.addTrajectory(programs, 1);
}
