import { createHash } from 'node:crypto';
import { getOrCreate } from '../../shared/collections';
import type { AttemptLog, LoggedTask } from '../../shared/interop/attempt-log';
import { wins } from '../../shared/task/task';
import { parseProgram } from '../../shared/language/parse';
import type { Collector } from './collector';
import type { Placed } from './problems';
import type { Label, Selection } from './selection';

export interface SavedLog {
  readonly file: Placed;
  readonly log: AttemptLog;
}

/** Takes the logs of one source together, since one learner's log may say what another's does not. */
export function addAttemptLogs(all: readonly SavedLog[], selection: Selection): void {
  const { collector } = selection;
  const logs = latestOfEach(all, collector);
  const labelOf = labeller(logs);
  const own = logs.flatMap(({ file, log }) =>
    log.tasks
      .filter((logged) => logged.attempts.length > 0 && selection.wants(labelOf(logged)))
      .map((logged) => ({ file, logged, id: log.id, digest: digestOfWork(log) })),
  );
  const otherVersions = new Set(
    own.flatMap(({ logged }) =>
      !selection.isGridConfirmed && wasWonElsewhere(logged, collector) ? logged.taskHash : [],
    ),
  );
  for (const { file, logged, id, digest } of own) {
    if (otherVersions.has(logged.taskHash)) {
      selection.hasSetAside = true;
      collector.problems.report(
        file,
        undefined,
        'It is set aside: it was made on another version of the grid.',
      );
    } else if (selection.isNew(file, digest, labelOf(logged).name, true)) {
      const counted = id === undefined ? 0 : selection.takeAttempts(id, logged.attempts.length);
      addAttempts(file, logged.attempts.slice(counted), collector);
    }
  }
}

/** The same for a log and for its copy without a label. */
function digestOfWork({ format, id, saves, tasks }: AttemptLog): string {
  return createHash('sha256')
    .update(JSON.stringify([format, id, saves, tasks]))
    .digest('base64');
}

/** A later log of a pupil's holds their earlier work again. */
function latestOfEach(logs: readonly SavedLog[], collector: Collector): SavedLog[] {
  const inOrder = logs.toSorted((a, b) => (a.log.saves ?? 0) - (b.log.saves ?? 0));
  const latest = new Map(inOrder.map((saved) => [saved.log.id, saved]));
  return logs.filter((saved) => {
    const isLatest = saved.log.id === undefined || latest.get(saved.log.id) === saved;
    if (!isLatest)
      collector.problems.report(saved.file, undefined, 'The same pupil’s latest log is used in its place.');
    return isLatest;
  });
}

/** Tasks that have no id and share a title within some log are numbered. */
function labeller(logs: readonly SavedLog[]): (logged: LoggedTask) => Label {
  const hashes = new Map<string, Set<string>>();
  const shared = new Set<string>();
  for (const { log } of logs) {
    const titles = new Set<string>();
    for (const { title, taskHash } of log.tasks.filter(({ id }) => id === undefined)) {
      if (titles.has(title) || title === '') shared.add(title);
      titles.add(title);
      getOrCreate(hashes, title, () => new Set()).add(taskHash);
    }
  }
  return ({ id, title, taskHash }) => {
    const isNamesake = id === undefined && shared.has(title);
    const number = isNamesake && [...(hashes.get(title) ?? [])].indexOf(taskHash) + 1;
    const name = id ?? (number ? `${title || 'Untitled'} (${number})` : title);
    return { name, logged: { id, title, taskHash, isNamesake } };
  };
}

/** A program that solved the task then, and does not win now, ran on another grid. */
function wasWonElsewhere({ attempts }: LoggedTask, collector: Collector): boolean {
  return attempts.some((attempt) => {
    const program = attempt.kind === 'run' && attempt.solved && collector.tryReading(attempt.program);
    return typeof program === 'string' && !wins(collector.task, parseProgram(program));
  });
}

function addAttempts(file: Placed, attempts: LoggedTask['attempts'], collector: Collector): void {
  const programs: string[] = [];
  const run = new Set<string>();
  attempts.forEach(({ kind, program: typed }, index) => {
    // A prediction's program is the author's, and the others were not asked about.
    if (kind !== 'run' && kind !== 'hint') return;
    collector.problems.attempt({ place: `${file.place}, attempt ${index + 1}` }, undefined, () => {
      const program = collector.read(typed);
      programs.push(program);
      if (kind !== 'run') return;
      run.add(program);
      collector.addCount(program, 1);
    });
  });
  for (const program of new Set(programs)) if (!run.has(program)) collector.addHinted(program);
  collector.addTrajectory(programs, 1);
}
