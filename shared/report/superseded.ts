import { sumOf } from '../collections';
import { withHintsJoined, type AttemptLog } from '../interop/attempt-log';
import { hasWork, type JudgedLog } from './judge-log';
import type { LeftOut } from './report';
import { groupsOf } from './tally';

/** Two pupils may well begin alike, but hardly with this many of the same mistakes in the same order. */
const IDENTIFYING_MISTAKES = 3;

const sizeOf = ({ log }: JudgedLog): number => sumOf(log.tasks, ({ attempts }) => attempts.length);

/** The logs that were given twice, or that a later one of the same pupil replaces. */
export function findSuperseded(logs: readonly JudgedLog[]): Map<JudgedLog, LeftOut> {
  const superseded = new Map<JudgedLog, LeftOut>();
  for (const same of groupsOf(logs, ({ log }) => log.id ?? JSON.stringify(log))) {
    const [latest, ...others] = same.sort(
      (a, b) => (b.log.saves ?? 0) - (a.log.saves ?? 0) || sizeOf(b) - sizeOf(a),
    );
    for (const other of others) {
      const isCopy = JSON.stringify(other.log) === JSON.stringify(latest.log);
      superseded.set(other, isCopy ? repeated(other, latest) : replaced(other, latest));
    }
  }
  return new Map([...superseded, ...findContinued(logs.filter((log) => !superseded.has(log)))]);
}

/** A log with no id is known only by the work that a later one goes on from. */
function findContinued(logs: readonly JudgedLog[]): [JudgedLog, LeftOut][] {
  const identifiable = logs.filter(
    ({ log, works }) =>
      log.id === undefined && sumOf(works, ({ mistakes }) => mistakes.length) >= IDENTIFYING_MISTAKES,
  );
  if (identifiable.length === 0) return [];
  const histories = new Map(logs.map((one) => [one, historyOf(one.log)]));
  return identifiable.flatMap((earlier) => {
    const begun = [...histories.get(earlier)!];
    const later = logs.find((other) => {
      const theirs = histories.get(other)!;
      return (
        begun.every(([task, text]) => theirs.get(task)?.startsWith(text)) && sizeOf(other) > sizeOf(earlier)
      );
    });
    return later ? [[earlier, replaced(earlier, later)]] : [];
  });
}

function replaced({ file }: JudgedLog, later: JudgedLog): LeftOut {
  const message = `“${later.file}” is a later log of the same pupil, and takes its place.`;
  return { file, kind: 'replaced', message };
}

function repeated({ file, log }: JudgedLog, kept: JudgedLog): LeftOut {
  const how = file === kept.file ? 'It was given twice' : `It is the same as “${kept.file}”`;
  const doubt =
    log.id === undefined ? ' An older page’s log does not show whether two pupils did just the same.' : '';
  return { file, kind: 'repeated', message: `${how}, and is counted once.${doubt}` };
}

/** By task, the attempts as one text. */
function historyOf({ tasks }: AttemptLog): Map<string, string> {
  return new Map(
    tasks.filter(hasWork).map(({ id, title, attempts }, index) => [
      id ?? `${index} ${title}`,
      withHintsJoined(attempts)
        .map(({ kind, program }) => `${kind} ${program}\n`)
        .join(''),
    ]),
  );
}
