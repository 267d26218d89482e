import { InputError } from '../../shared/errors';
import { attemptLogSchema } from '../../shared/interop/attempt-log-schema';
import { validate } from '../../shared/json';
import type { SavedLog } from './attempt-logs';
import type { Collector } from './collector';
import { eachRecord, programAt, readCount, taskNamedIn, type DataRecord } from './records';
import type { Selection } from './selection';
import { digestOf, type DataFile } from './source';

/** Reads `{program, count}` and `{trajectory}` lines, and gives any attempt logs that are among them. */
export async function readJsonData(file: DataFile, selection: Selection): Promise<SavedLog[]> {
  const { collector } = selection;
  const digest = await digestOf([file]);
  const logs: SavedLog[] = [];
  const isRead = new Map<string, boolean>();
  await eachRecord(file, collector.problems, (record) => {
    if ('tasks' in record) return void logs.push({ file, log: validate(attemptLogSchema, record) });
    if ('next' in record) throw new InputError('This is a teacher’s hint, not learner data.');
    if (!('program' in record || 'trajectory' in record)) throw new InputError('“program” is missing.');
    const name = taskNamedIn(record);
    if (!isRead.has(name)) isRead.set(name, selection.wants({ name }) && selection.isNew(file, digest, name));
    if (isRead.get(name)) addLine(record, collector);
  });
  return logs;
}

function addLine(record: DataRecord, collector: Collector): void {
  const count = readCount(record.count);
  if (!('trajectory' in record))
    return collector.addCount(programAt(collector, 'program', record.program), count);
  if (!Array.isArray(record.trajectory)) throw new InputError('“trajectory” must be a list of programs.');
  const programs = record.trajectory.map((each) => programAt(collector, 'trajectory', each));
  for (const program of programs) collector.addCount(program, count);
  collector.addTrajectory(programs, count);
}
