import { getOrCreate } from '../../../shared/collections';
import { InputError } from '../../../shared/errors';
import { UNNAMED } from '../../../shared/lesson/data-entries';
import type { Collector } from '../collector';
import type { Table } from '../rows';
import { nameKey, type Selection } from '../selection';
import type { CodeState, CodeStates } from './code-states';
import type { EventOrder, Timing } from './order';

const KINDS = new Map<string, LearnerEvent['kind']>([
  ['run.program', 'run'],
  ['debug.program', 'run'],
  ['submit', 'submit'],
]);

interface LearnerEvent extends Timing {
  readonly kind: 'run' | 'submit' | 'other';
  readonly state: CodeState;
}

/** The events of one problem, by learner. */
type Histories = Map<string, LearnerEvent[]>;

/** Gives the wanted problems by name. Events that name no problem count only in a table that names none. */
export async function readEvents(
  table: Table,
  { order, states, selection }: { order: EventOrder; states: CodeStates; selection: Selection },
): Promise<Map<string, Histories>> {
  const problems = new Map<string, Histories | undefined>();
  const [byTyped, byKey] = [new Map<string, string>(), new Map<string, string>()];
  const firstSpelling = (typed: string): string =>
    getOrCreate(byTyped, typed, () => getOrCreate(byKey, nameKey(typed), () => typed));
  await table.eachRow([['EventType'], ['SubjectID'], ['CodeStateID', 'Code']], (row, line) => {
    const kind = KINDS.get(row('eventtype')?.toLowerCase() ?? '') ?? 'other';
    const subject = row('subjectid')?.replace(/\s+/g, ' ');
    const code = row('code');
    const id = row('codestateid') || (code && `line ${line}`);
    if (!subject || !id) {
      if (kind === 'other') return;
      throw new InputError(`The event has no ${subject ? 'CodeStateID' : 'SubjectID'}.`);
    }
    const name = firstSpelling(row('problemid') ?? row('assignmentid') ?? UNNAMED);
    if (!problems.has(name)) {
      const isWanted = name === UNNAMED ? selection.wouldWant(name) : selection.wants({ name });
      problems.set(name, isWanted ? new Map() : undefined);
    }
    const histories = problems.get(name);
    if (!histories) return;
    const { order: place, scope, monthFirst, dayFirst } = order.timingOf(row);
    const section = row('codestatesection');
    const event = { order: place, scope, monthFirst, dayFirst, kind, state: states.refer(id, section) };
    if (code) states.offer(id, section, code, table, line);
    getOrCreate(histories, subject, () => []).push(event);
  });
  if (problems.size > 1) problems.delete(UNNAMED);
  else if (problems.has(UNNAMED)) selection.wants({ name: UNNAMED });
  return new Map([...problems].flatMap(([name, histories]) => (histories ? [[name, histories]] : [])));
}

/** Many tools log one press as both a run and a submission, so a submission of what was just run is not counted. */
export function countRuns(events: readonly LearnerEvent[], collector: Collector): void {
  let unpaired: { kind: string; program: string } | undefined;
  for (const { kind, state } of events) {
    const { found: program } = state;
    if (typeof program !== 'string' || kind === 'other') continue;
    const isSamePress = unpaired?.program === program && unpaired.kind !== kind;
    if (!isSamePress) collector.addCount(program, 1);
    unpaired = isSamePress ? undefined : { kind, program };
  }
}

export function programsOf(events: readonly LearnerEvent[]): string[] {
  return events.map(({ state }) => state.found).filter((found) => typeof found === 'string');
}
