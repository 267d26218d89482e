import { buildReport } from '../../shared/report/build-report';
import type { LessonTasks } from '../../shared/report/lesson-tasks';
import type { LessonReport, Predictions } from '../../shared/report/report';
import { readClass } from './class-store';
import { reportAsCsv } from './csv';
import { renderReportPage } from './pages';

export interface ReportRequest {
  readonly lesson: LessonTasks;
  readonly store: string;
}

export async function reportClass({ lesson, store }: ReportRequest): Promise<LessonReport> {
  return buildReport(lesson, await readClass(store));
}

export async function renderReport(
  request: ReportRequest & { as: 'csv' | 'html'; simulated?: Predictions },
): Promise<string> {
  const report = await reportClass(request);
  return request.as === 'csv' ? reportAsCsv(report) : renderReportPage(report, request.simulated);
}
