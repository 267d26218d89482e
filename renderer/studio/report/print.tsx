import { renderToStaticMarkup } from 'react-dom/server.edge';
import type { LessonTasks } from '../../../shared/report/lesson-tasks';
import type { LessonReport, Predictions } from '../../../shared/report/report';
import { sheetOf } from '../../../shared/report/sheet';
import { count } from '../ui/words';
import { Report } from './Report';
import { TeachersSheet } from './TeachersSheet';
import './print.css';

export function drawReport(report: LessonReport, simulated?: Predictions): string {
  return renderToStaticMarkup(
    <main className="stack">
      <header>
        <h1 dir="auto">{report.title}</h1>
        <p className="muted">
          Class report: {count(report.pupils.length, 'pupil')}, {count(report.tasks.length, 'task')}
        </p>
      </header>
      <Report {...{ report, simulated }} />
    </main>,
  );
}

export function drawSheet(lesson: LessonTasks): { markup: string; notes: readonly string[] } {
  const sheet = sheetOf(lesson);
  return { markup: renderToStaticMarkup(<TeachersSheet sheet={sheet} />), notes: sheet.notes };
}
