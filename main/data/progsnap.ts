import { InputError } from '../../shared/errors';
import { quote } from '../../shared/formats/quote';
import type { Collector } from './collector';
import { eachRow, type Row } from './rows';
import { textOf, type DataFile } from './source';

export const MAIN_TABLE = /(^|\/)maintable\.csv$/i;
const CODE_TABLE = /(^|\/)codestates\.csv$/i;
const CODE_FILE = /(?:^|\/)codestates\/([^/]+)\/.+/i;
const METADATA = /(^|\/)datasetmetadata\.csv$/i;
const KINDS = new Map<string, LearnerEvent['kind']>([
  ['run.program', 'run'],
  ['submit', 'submit'],
]);

/** Its program is found after the events, so that only the states of this task are ever parsed. */
interface CodeState {
  program?: string;
  isListed: boolean;
}

interface LearnerEvent {
  readonly order: number | undefined;
  readonly time: number | undefined;
  readonly kind: 'run' | 'submit' | 'other';
  readonly state: CodeState;
}

/** The events of one problem by learner, and the code states that they refer to by id. */
interface Problem {
  readonly histories: Map<string, LearnerEvent[]>;
  readonly states: Map<string, CodeState>;
}

export async function readProgSnap(files: readonly DataFile[], collector: Collector): Promise<void> {
  const [table, another] = files.filter(({ name }) => MAIN_TABLE.test(name));
  if (another)
    throw new InputError(`${another.place}: There are several data sets here. Give the folder of one.`);
  const problems = chooseProblems(
    await readEvents(table, await readOrderScope(files, collector), collector),
    table,
    collector,
  );
  await readCodeStates(files, table, problems, collector);
  for (const { histories } of problems)
    for (const events of histories.values()) addHistory(events, collector);
}

/** `Order` may start again for each value of these columns, a session for instance. */
async function readOrderScope(files: readonly DataFile[], collector: Collector): Promise<string[]> {
  const metadata = files.find(({ name }) => METADATA.test(name));
  let scope: string[] = [];
  if (!metadata) return scope;
  await eachRow(metadata, [['Property']], collector, (row) => {
    if (row('property')?.toLowerCase() !== 'eventorderscopecolumns') return;
    scope =
      row('value')
        ?.toLowerCase()
        .replaceAll('-', '')
        .match(/[a-z\d]+/g) ?? [];
  });
  return scope;
}

async function readEvents(
  table: DataFile,
  scope: readonly string[],
  collector: Collector,
): Promise<Map<string, Problem>> {
  const problems = new Map<string, Problem>();
  await eachRow(table, [['EventType'], ['SubjectID'], ['CodeStateID']], collector, (row) => {
    const kind = KINDS.get(row('eventtype')?.toLowerCase() ?? '') ?? 'other';
    const [subject, stateId] = [row('subjectid'), row('codestateid')];
    if (!subject || !stateId) {
      if (kind === 'other') return;
      throw new InputError(`The event has no ${subject ? 'CodeStateID' : 'SubjectID'}.`);
    }
    const [order, time] = [orderOf(row), timeOf(row)];
    const name = row('problemid', 'assignmentid') ?? '';
    const { histories, states } = ensure(problems, name, (): Problem => ({
      histories: new Map(),
      states: new Map(),
    }));
    const event = {
      order,
      time,
      kind,
      state: ensure(states, stateId, () => ({ program: undefined, isListed: false })),
    };
    const learner = [subject, ...scope.map((column) => row(column))].join('\n');
    const events = histories.get(learner);
    if (events) events.push(event);
    else histories.set(learner, [event]);
  });
  return problems;
}

function orderOf(row: Row): number | undefined {
  const typed = row('order');
  if (!typed) return undefined;
  // It is a whole number, so any mark between its digits groups thousands.
  if (/^-?\d+([.,\s']\d{3})*$/.test(typed)) return Number(typed.replace(/[.,\s']/g, ''));
  throw new InputError(`The Order ${quote(typed)} is not a whole number.`);
}

/** Other ways to write a date are ambiguous, and the rows' own order is the safer guide. */
function timeOf(row: Row): number | undefined {
  const typed = row('servertimestamp') || row('clienttimestamp') || '';
  return (/^\d{4}-\d\d-\d\d/.test(typed) && Date.parse(typed)) || undefined;
}

/** By the first of `Order` and the time that all of them have, else as the rows came. */
function inOrder(events: LearnerEvent[]): LearnerEvent[] {
  const key = (['order', 'time'] as const).find((name) => events.every((event) => event[name] !== undefined));
  return key ? events.sort((a, b) => Number(a[key]) - Number(b[key])) : events;
}

/** A data set about a single problem is taken to be about this task, unless the task's own id says otherwise. */
function chooseProblems(problems: Map<string, Problem>, table: DataFile, collector: Collector): Problem[] {
  const names = [...problems.keys()].filter((name) => name !== '');
  const own = names.filter((name) => collector.isThisTask(name));
  if (own.length === 0 && names.length > (collector.task.id === undefined ? 1 : 0)) {
    collector.attempt(table, undefined, () => collector.refuseOtherTasks(names));
  }
  return [...problems]
    .filter(([name]) => own.length === 0 || own.includes(name))
    .map(([, problem]) => problem);
}

async function readCodeStates(
  files: readonly DataFile[],
  table: DataFile,
  problems: readonly Problem[],
  collector: Collector,
): Promise<void> {
  const statesWith = (id = ''): CodeState[] => problems.flatMap(({ states }) => states.get(id) ?? []);
  const fill = (states: readonly CodeState[], code: string): void => {
    for (const state of states) state.isListed = true;
    for (const state of states) state.program ??= collector.read(code);
  };
  const codeTable = files.find(({ name }) => CODE_TABLE.test(name));
  const codeFiles = codeTable ? [] : files.filter(({ name }) => CODE_FILE.test(name));
  if (codeTable) {
    await eachRow(codeTable, [['CodeStateID', 'ID'], ['Code']], collector, (row) => {
      fill(statesWith(row('codestateid', 'id')), row('code') ?? '');
    });
  } else if (codeFiles.length === 0) {
    throw new InputError(
      `${table.place}: Beside it there is no CodeStates/CodeStates.csv, and no folder for each code state.`,
    );
  }
  for (const file of codeFiles) {
    const states = statesWith(CODE_FILE.exec(file.name)?.[1]);
    const code = states.length > 0 ? await textOf(file) : '';
    collector.attempt(file, undefined, () => fill(states, code));
  }
  for (const { states } of problems) {
    for (const [id, { isListed }] of states) {
      if (!isListed) collector.report(table, undefined, `The code state ${quote(id)} is missing.`);
    }
  }
}

/** Many tools log one press as both a run and a submission, so a submission of what was just run is not counted. */
function addHistory(events: LearnerEvent[], collector: Collector): void {
  const programs: string[] = [];
  let unpaired: { kind: string; program: string } | undefined;
  for (const { kind, state } of inOrder(events)) {
    const { program } = state;
    if (program === undefined) continue;
    programs.push(program);
    if (kind === 'other') continue;
    const isSamePress = unpaired?.program === program && unpaired.kind !== kind;
    if (!isSamePress) collector.addCount(program, 1);
    unpaired = isSamePress ? undefined : { kind, program };
  }
  collector.addTrajectory(programs, 1);
}

function ensure<T>(map: Map<string, T>, key: string, create: () => T): T {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as T;
}
