import { InputError } from '../../shared/errors';
import { buildReport } from '../../shared/report/build-report';
import type { LessonTasks } from '../../shared/report/lesson-tasks';
import type { LessonReport } from '../../shared/report/report';
import { oneLine } from '../../shared/report/words';
import { dataFiles } from '../data/source';
import { refuseToDestroy } from '../files/outputs';
import { writeWhole } from '../files/write';
import { runJob } from '../jobs/run-job';
import { CSV_KIND, reportAsCsv } from '../report/csv';
import { renderReportPage, REPORT_PAGE_KIND } from '../report/pages';
import { readLessonTasks } from '../report/read-lesson-tasks';
import { readLogs } from '../report/read-logs';
import { reportAsText } from '../report/text';

export interface ReportOptions {
  readonly json?: boolean;
  readonly csv?: string;
  readonly html?: string;
  readonly playTest: boolean;
  readonly force?: boolean;
}

export async function report(path: string, logs: readonly string[], options: ReportOptions): Promise<void> {
  const { json, csv, html, playTest, force } = options;
  const { lesson, files } = readLessonTasks(path);
  // An earlier report may lie among the logs.
  const given = logs.flatMap(dataFiles).filter(({ name }) => !/\.(csv|html?)$/i.test(name));
  const replacing = { force, inputs: [...files, ...given.map((file) => file.path)] };
  if (csv) refuseToDestroy(csv, CSV_KIND, replacing);
  if (html) refuseToDestroy(html, REPORT_PAGE_KIND, replacing);

  // The play-test takes as long as a thousand logs do, so a worker runs it meanwhile.
  const stop = new AbortController();
  const [made, simulated] = await Promise.all([
    reportOn(lesson, logs),
    playTest ? runJob('predictLesson', lesson, { signal: stop.signal }) : undefined,
  ]).finally(() => stop.abort());
  if (csv) await writeWhole(csv, reportAsCsv(made));
  if (html) await writeWhole(html, await renderReportPage(made, simulated));
  console.log(json ? JSON.stringify({ ...made, simulated }) : reportAsText(made, simulated));
}

async function reportOn(lesson: LessonTasks, logs: readonly string[]): Promise<LessonReport> {
  const made = buildReport(lesson, await readLogs(logs));
  for (const { file, message } of made.leftOut) console.error(`${file} is left out. ${message}`);
  for (const note of made.notes) console.error(oneLine(note));
  if (made.pupils.length === 0) throw new InputError('There is no attempt log of this lesson to report on.');
  return made;
}
