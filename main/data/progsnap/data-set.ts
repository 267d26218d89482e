import { InputError } from '../../../shared/errors';
import type { Problems } from '../problems';
import { csvTable, type Table } from '../rows';
import type { Selection } from '../selection';
import { digestOf, type DataFile } from '../source';
import { CodeStates } from './code-states';
import { countRuns, programsOf, readEvents } from './events';
import {
  CODE_FOLDER,
  CODE_TABLE,
  DATABASE,
  findPart,
  GIT_OBJECT,
  MAIN_TABLE,
  METADATA,
  type SetFiles,
} from './layout';
import { EventOrder } from './order';

interface Tables {
  readonly events: Table;
  readonly metadata?: Table;
  readonly code?: Table;
}

/** `source` is the main table, or the database that holds it. */
export async function readProgSnap(source: DataFile, set: SetFiles, selection: Selection): Promise<void> {
  const { collector } = selection;
  const inFiles = (part: RegExp): Table | undefined => {
    const file = findPart(set, part);
    return file && csvTable(file, collector.problems);
  };
  const read = (events: Table, find: typeof inFiles): Promise<void> =>
    readTables({ events, metadata: find(METADATA), code: find(CODE_TABLE) }, source, set, selection);
  if (!DATABASE.test(source.name)) return read(csvTable(source, collector.problems), inFiles);
  const { withDatabase } = await import('./database');
  await withDatabase(source, collector.problems, (inDatabase) => {
    const events = inDatabase(MAIN_TABLE);
    if (!events) throw new InputError(`${source.place}: The database has no table named MainTable.`);
    return read(events, (part) => inDatabase(part) ?? inFiles(part));
  });
}

async function readTables(
  tables: Tables,
  source: DataFile,
  set: SetFiles,
  selection: Selection,
): Promise<void> {
  const { collector } = selection;
  selection.hasProgSnap = true;
  const order = new EventOrder(await readMetadata(tables.metadata, collector.problems));
  const states = new CodeStates(collector);
  const byProblem = await readEvents(tables.events, { order, states, selection });
  if (states.byId.size === 0) return;
  await readCode(tables, set, states);
  states.reportProblems(source);
  const holdsData = (name: string, file: DataFile): boolean =>
    file === source || CODE_TABLE.test(name) || CODE_FOLDER.test(name);
  const digest = await digestOf([...set].flatMap(([name, file]) => (holdsData(name, file) ? file : [])));
  for (const [name, histories] of byProblem) {
    if (!selection.isNew(source, digest, name)) continue;
    for (const events of histories.values()) {
      const runs = order.arrange(events);
      if (typeof runs === 'string') {
        collector.problems.report(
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
async function readMetadata(table: Table | undefined, problems: Problems): Promise<Map<string, string>> {
  const metadata = new Map<string, string>();
  await table
    ?.eachRow([['Property']], (row) => metadata.set(row('property')?.toLowerCase() ?? '', row('value') ?? ''))
    .catch((error: unknown) => problems.reportRefusal(error));
  return metadata;
}

/** Goes by what is there, since many data sets state no CodeStateRepresentation, or the wrong one. */
async function readCode({ events, code }: Tables, set: SetFiles, states: CodeStates): Promise<void> {
  if (code) await states.readTable(code);
  if ([...states.byId.values()].some(({ found }) => found !== undefined)) return;
  const files = new Map(
    [...set].flatMap(([name, file]) =>
      CODE_FOLDER.test(name) ? [[name.replace(CODE_FOLDER, ''), file]] : [],
    ),
  );
  if ([...files.keys()].some((name) => GIT_OBJECT.test(name))) {
    const { readGitStates } = await import('./git-states');
    await readGitStates([...files.values()], states, events);
  } else if (files.size > 0) await states.readFolders(files);
  else if (!code) {
    throw new InputError(
      `${events.place}: Its code states are not beside it. Give the whole data set, with its CodeStates folder.`,
    );
  }
}
