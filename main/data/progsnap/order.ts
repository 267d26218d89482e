import { getOrCreate, groupBy } from '../../../shared/collections';
import { InputError } from '../../../shared/errors';
import { quote } from '../../../shared/quote';
import type { Row } from '../rows';
import { readTime, type Time } from './times';

const READINGS = ['monthFirst', 'dayFirst'] as const;

/** What a row says about when its event happened. */
export interface Timing extends Partial<Time> {
  readonly order: number | undefined;
  /** `Order` compares only events of one scope. */
  readonly scope: string;
}

/** Puts a learner's events in the order in which they happened, as far as the data set says. */
export class EventOrder {
  private readonly hasOrder: boolean;
  private readonly scopeColumns: string[];
  /** One copy of each scope's text. */
  private readonly scopes = new Map<string, string>();
  /** How many dates can be read in each way. The better way is the table's. */
  private readonly readable = { monthFirst: 0, dayFirst: 0 };
  private last?: Time;
  /** Below zero if most rows are older than the one above. */
  private drift = 0;

  constructor(metadata: ReadonlyMap<string, string>) {
    const scope = metadata.get('eventorderscope')?.toLowerCase() || 'restricted';
    const columns = scope === 'restricted' ? (metadata.get('eventorderscopecolumns') ?? '') : '';
    this.hasOrder = scope !== 'none';
    this.scopeColumns = (
      columns
        .toLowerCase()
        .replace(/[-_]/g, '')
        .match(/[a-z\d]+/g) ?? []
    ).filter((column) => column !== 'subjectid');
  }

  timingOf(row: Row): Timing {
    const scope = this.scopeColumns.map((column) => row(column)).join('\n');
    const order = this.hasOrder ? orderOf(row) : undefined;
    const time = timeOf(row);
    if (time) {
      for (const reading of READINGS) if (!Number.isNaN(time[reading])) this.readable[reading]++;
      const { last = time } = this;
      this.drift += Math.sign(time.monthFirst - last.monthFirst || time.dayFirst - last.dayFirst) || 0;
      this.last = time;
    }
    return {
      order,
      scope: getOrCreate(this.scopes, scope, () => scope),
      monthFirst: time?.monthFirst,
      dayFirst: time?.dayFirst,
    };
  }

  /** Gives runs of events whose order is known, or why there are none. Call it once every row has been read. */
  arrange<Event extends Timing>(events: readonly Event[]): Event[][] | string {
    const isOrdered = events.every(({ order }) => order !== undefined);
    const rows = this.drift < 0 ? events.toReversed() : events;
    const ordered = isOrdered ? rows.toSorted((a, b) => Number(a.order) - Number(b.order)) : [...rows];
    const scopes = groupBy(ordered, ({ scope }) => scope);
    if (events.length === 1 || (isOrdered && scopes.size === 1)) return [ordered];

    if (events.some(({ monthFirst }) => monthFirst === undefined)) {
      return this.hasOrder ? [...scopes.values()] : 'EventOrderScope is None and timestamps are missing';
    }
    const timed = this.byTime(ordered);
    if (typeof timed !== 'string') return [timed];
    return isOrdered ? [...scopes.values()] : timed;
  }

  private byTime<Event extends Timing>(events: readonly Event[]): Event[] | string {
    const most = Math.max(...Object.values(this.readable));
    const [first, second = first] = READINGS.filter(
      (reading) => this.readable[reading] === most && events.every((event) => !Number.isNaN(event[reading])),
    ).map((reading) => events.toSorted((a, b) => Number(a[reading]) - Number(b[reading])));
    if (!first) return 'Some timestamps cannot be read as dates';
    const isSure = first.every((event, index) => event === second[index]);
    return isSure ? first : 'The dates do not show whether the day or the month comes first';
  }
}

function orderOf(row: Row): number | undefined {
  const typed = row('order');
  if (!typed) return undefined;
  if (/^\d+$/.test(typed)) return Number(typed);
  // It is a whole number, so any mark between its digits groups thousands.
  if (/^-?\d+([.,\s']\d{3})*$/.test(typed)) return Number(typed.replace(/[.,\s']/g, ''));
  throw new InputError(`The Order ${quote(typed)} is not a whole number.`);
}

function timeOf(row: Row): Time | undefined {
  const server = row('servertimestamp');
  if (server) return readTime(server, row('servertimezone'));
  const client = row('clienttimestamp');
  return client ? readTime(client, row('clienttimezone')) : undefined;
}
