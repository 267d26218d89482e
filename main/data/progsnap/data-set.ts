import { InputError } from '../../../shared/errors';
import type { Collector } from '../collector';
import { csvTable, type Table } from '../rows';
import type { Selection } from '../selection';
import { digestOf, type DataFile } from '../source';
import { CodeStates } from './code-states';
import { countRuns, programsOf, readEvents } from './events';
import { CODE_FOLDER, CODE_TABLE, findPart, MAIN_TABLE, METADATA, type SetFiles } from './layout';
import { EventOrder } from './order';

interface Tables {
  readonly events: Table;
  readonly metadata?: Table;
  readonly code?: Table;
}

/** `source` is the main table, or the database that holds it. */
export async function readProgSnap(source: DataFile, set: SetFiles, selection: Selection): Promise<void> {
  const { collector } = selection;
  const [events, metadata, code] = [MAIN_TABLE, METADATA, CODE_TABLE]
    .map((part) => findPart(set, part))
    .map((file) => file && csvTable(file, collector));
  if (events && source === findPart(set, MAIN_TABLE))
    return readTables({ events, metadata, code }, source, set, selection);
  throw new InputError(
    `${source.place}: This is a database. Save its MainTable and CodeStates tables as CSV files.`,
  );
}

async function readTables(
  tables: Tables,
  source: DataFile,
  set: SetFiles,
  selection: Selection,
): Promise<void> {
  const { collector } = selection;
  selection.hasProgSnap = true;
  const order = new EventOrder(await readMetadata(tables.metadata, collector));
  const states = new CodeStates(collector);
  const problems = await readEvents(tables.events, { order, states, selection });
  if (problems.size === 0) return;
  await readCode(tables, set, states);
  states.reportProblems(source);
  const holdsData = (name: string, file: DataFile): boolean =>
    file === source || CODE_TABLE.test(name) || CODE_FOLDER.test(name);
  const digest = await digestOf([...set].flatMap(([name, file]) => (holdsData(name, file) ? file : [])));
  for (const [name, histories] of problems) {
    if (!selection.isNew(source, digest, name)) continue;
    for (const events of histories.values()) {
      const runs = order.arrange(events);
      if (typeof runs === 'string') {
        collector.report(
          source,
          undefined,
          `${runs}, so some learners’ runs are counted but not put in order.`,
        );
        countRuns(events, collector);
        continue;
      }
      for (const run of runs) {
        countRuns(run, collector);
        collector.addTrajectory(programsOf(run), 1);
      }
    }
  }
}

/** The data can be read without it. */
async function readMetadata(table: Table | undefined, collector: Collector): Promise<Map<string, string>> {
  const metadata = new Map<string, string>();
  await table
    ?.eachRow([['Property']], (row) => metadata.set(row('property')?.toLowerCase() ?? '', row('value') ?? ''))
    .catch((error: unknown) => collector.reportRefusal(error));
  return metadata;
}

/** Goes by what is there, since many data sets state no CodeStateRepresentation, or the wrong one. */
async function readCode({ events, code }: Tables, set: SetFiles, states: CodeStates): Promise<void> {
  if (code) return states.readTable(code);
  const files = new Map(
    [...set].flatMap(([name, file]) =>
      CODE_FOLDER.test(name) ? [[name.replace(CODE_FOLDER, ''), file]] : [],
    ),
  );
  if (files.size > 0) return states.readFolders(files);
  if ([...states.byId.values()].every(({ found }) => found === undefined)) {
    throw new InputError(
      `${events.place}: Its code states are not beside it. Give the whole data set, with its CodeStates folder.`,
    );
  }
}
