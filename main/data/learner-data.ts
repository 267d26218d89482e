import { basename } from 'node:path';
import type { TaskFile } from '../../shared/task/task-file';
import { countAttempts, type LearnerData } from '../../shared/learner-data/data';
import { isForAnotherGrid, UNNAMED, type DataEntry } from '../../shared/lesson/data-entries';
import type { EntrySummary } from '../../shared/lesson/lesson';
import { Collector } from './collector';
import { readFiles } from './read-files';
import { about, listTitles, namedAs, Selection, type Wanted } from './selection';
import { withFiles } from './source';

export interface Sources {
  /** Paths that the user has just given. They are refused if none of them is of use. */
  readonly data?: readonly string[];
  /** What that data calls the task, if not by its id or title. */
  readonly dataTask?: readonly string[];
  /** The user gave that data together with its task, so a single task in it is that one. */
  readonly isPaired?: boolean;
  /** What a lesson lists for the task, with whole paths. Whatever is wrong with these is only noted. */
  readonly loaded?: readonly DataEntry[];
}

/** Reads JSON lines, attempt logs, ProgSnap2 data sets and Code.org's research set, from files, folders or zips. */
export async function readLearnerData(
  paths: string | readonly string[],
  task: TaskFile,
): Promise<LearnerData> {
  return (await readSources(task, { data: [paths].flat() })).data;
}

export async function readSources(
  file: TaskFile,
  { loaded = [], ...given }: Sources,
): Promise<{ data: LearnerData; entries: EntrySummary[] }> {
  const reading = new Reading(file);
  const entries: EntrySummary[] = [];
  for (const entry of loaded) entries.push(await reading.addLoaded(entry));
  await reading.addGiven(given);
  return { data: reading.collector.data, entries };
}

interface Source {
  readonly path: string;
  readonly place: string;
  readonly wanted: Wanted;
  readonly isGridConfirmed?: boolean;
  /** Whether a source that names one task alone, and not this one, is taken to be this one's. */
  readonly takesOnlyTask: (selection: Selection) => boolean;
}

class Reading {
  readonly collector: Collector;
  private readonly counted = new Map<string, number>();

  constructor(private readonly file: TaskFile) {
    this.collector = new Collector(file);
  }

  async addLoaded(entry: DataEntry): Promise<EntrySummary> {
    const { collector, file } = this;
    const { path, names, confirmed } = entry;
    const place = basename(path);
    const [taken, attempts] = [collector.taken, countAttempts(collector.data)];
    let isSetAside = isForAnotherGrid(entry, file);
    if (isSetAside) {
      collector.problems.report(
        { place },
        undefined,
        'It is set aside: it was loaded for another version of the grid.',
      );
    } else {
      const wanted = names ? namedAs([...names, file.id]) : about(file);
      const source = { path, place, wanted, isGridConfirmed: confirmed, takesOnlyTask: () => true };
      const selection = await this.read(source, 'Load it again to say which is this task.').catch(
        (error: unknown) => collector.problems.reportRefusal(error),
      );
      isSetAside = selection?.hasSetAside ?? false;
    }
    return {
      attempts: countAttempts(collector.data) - attempts,
      isUsed: collector.taken > taken,
      isSetAside,
    };
  }

  async addGiven({ data = [], dataTask = [], isPaired = false }: Sources): Promise<void> {
    const { collector, file } = this;
    const wanted = dataTask.length > 0 ? namedAs([UNNAMED, ...dataTask]) : about(file);
    const takesOnlyTask = ({ hasProgSnap }: Selection): boolean =>
      dataTask.length === 0 && (isPaired || (hasProgSnap && file.id === undefined));
    const advice = isPaired
      ? 'Give the task’s file that id or title.'
      : 'If one is this task, name it with --data-task.';
    for (const path of data) await this.read({ path, place: path, wanted, takesOnlyTask }, advice);
    if (data.length > 0 && collector.taken === 0)
      throw collector.problems.refusal(data.join(', '), 'learner data');
  }

  private read(source: Source, advice: string): Promise<Selection> {
    const { collector, counted } = this;
    return withFiles(source.path, source.place, async (files) => {
      const select = async (wanted: Wanted): Promise<Selection> => {
        const selection = new Selection(collector, wanted, counted, source.isGridConfirmed);
        await readFiles(files, selection);
        return selection;
      };
      const selection = await select(source.wanted);
      const labels = [...selection.labels.values()];
      if (selection.isEmpty && labels.length === 1 && source.takesOnlyTask(selection))
        return select(() => true);
      if (selection.isEmpty && labels.length > 0) {
        const why = labels.some(({ logged }) => logged?.isNamesake)
          ? ' Tasks of one title are numbered.'
          : '';
        collector.problems.report(
          source,
          undefined,
          `The data is for ${listTitles(labels)}.${why} ${advice}`,
        );
      } else if (!selection.hasProgSnap) {
        // Logs and data sets hold many tasks as a rule. In lines, another name may be a slip.
        const others = labels.filter((label) => !label.logged && !source.wanted(label));
        if (others.length > 0)
          collector.problems.report(source, undefined, `The rows for ${listTitles(others)} are left out.`);
      }
      return selection;
    });
  }
}
