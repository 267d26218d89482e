import { getOrCreate } from '../../../shared/collections';
import type { InputError } from '../../../shared/errors';
import { quote } from '../../../shared/quote';
import { LIMITS } from '../../../shared/limits';
import type { Collector } from '../collector';
import type { Placed } from '../problems';
import type { Table } from '../rows';
import { textOf, type DataFile } from '../source';

/** Its program is found after the events, so that only the states of this task are ever parsed. */
export interface CodeState {
  /** The file that the events are about, if they say. */
  section: string | undefined;
  found: string | { readonly at: Placed; readonly line?: number; readonly error: InputError } | undefined;
  rank: number;
}

/** Of a state's files, the one that ranks highest holds its program. */
const RANKS = { empty: 0, unreadable: 1, program: 2, named: 3 };

function rankOf(outcome: string | InputError): number {
  if (typeof outcome !== 'string') return RANKS.unreadable;
  return outcome === '' ? RANKS.empty : RANKS.program;
}

/** The code states that the task's events refer to, by id. */
export class CodeStates {
  readonly byId = new Map<string, CodeState>();

  constructor(private readonly collector: Collector) {}

  refer(id: string, section?: string): CodeState {
    const state = getOrCreate(this.byId, id, () => ({ section, found: undefined, rank: -1 }));
    state.section ||= section;
    return state;
  }

  /** Takes one of a state's files. */
  offer(id: string, section: string | undefined, code: string, at: Placed, line?: number): void {
    const state = this.byId.get(id);
    if (!state) return;
    const outcome = this.collector.tryReading(code);
    const rank = section && section === state.section ? RANKS.named : rankOf(outcome);
    if (rank <= state.rank) return;
    state.rank = rank;
    state.found = typeof outcome === 'string' ? outcome : { at, line, error: outcome };
  }

  readTable(table: Table): Promise<void> {
    return table.eachRow([['CodeStateID', 'ID'], ['Code']], (row, line) => {
      this.offer(
        row('codestateid') ?? row('id') ?? '',
        row('codestatesection'),
        row('code') ?? '',
        table,
        line,
      );
    });
  }

  /** `files` are by their paths from the CodeStates folder. The toolkit puts each learner's in a folder of its own. */
  async readFolders(files: ReadonlyMap<string, DataFile>): Promise<void> {
    const [flat, grouped] = [0, 1].map((depth) =>
      [...files].flatMap(([name, file]) => this.locate(name.split('/'), depth, file) ?? []),
    );
    const [inFlat, inGrouped] = [flat, grouped].map((found) => new Set(found.map(({ id }) => id)).size);
    for (const { id, section, file } of inGrouped >= inFlat ? grouped : flat) {
      if (file.size <= LIMITS.fileBytes) this.offer(id, section, await textOf(file), file);
    }
  }

  reportProblems(events: Placed): void {
    for (const [id, { found }] of this.byId) {
      if (found === undefined)
        this.collector.problems.report(events, undefined, `The code state ${quote(id)} is missing.`);
      else if (typeof found !== 'string')
        this.collector.problems.report(found.at, found.line, found.error.message);
    }
  }

  /** An id may itself be a path, and a state of one file may have no folder. */
  private locate(
    parts: readonly string[],
    depth: number,
    file: DataFile,
  ): { id: string; section?: string; file: DataFile } | undefined {
    for (let end = parts.length - 1; end > depth; end--) {
      const id = parts.slice(depth, end).join('/');
      if (this.byId.has(id)) return { id, section: parts.slice(end).join('/'), file };
    }
    const whole = parts.join('/');
    const id = [whole, whole.replace(/\.[^./]*$/, '')].find((name) => depth === 0 && this.byId.has(name));
    return id === undefined ? undefined : { id, file };
  }
}
