import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { LessonTasks } from '../../shared/report/lesson-tasks';
import type { LessonReport, Predictions, Printer } from '../../shared/report/report';
import { escapeText } from '../export/page';
import { APP_ROOT } from '../files/app-root';
import type { OutputKind } from '../files/outputs';

const PLATFORM = join(APP_ROOT, 'out/platform');

const markOf = (kind: string): string => `<meta name="generator" content="Clew ${kind}">`;

const pageKind = (kind: string): OutputKind => ({
  name: `a ${kind} that Clew wrote`,
  isOne: (bytes) => bytes.includes(markOf(kind)),
});

const [REPORT, SHEET] = ['class report', 'teacher’s sheet'];
export const REPORT_PAGE_KIND = pageKind(REPORT);
export const SHEET_KIND = pageKind(SHEET);

/** The studio's own components, built for drawing without a window. */
const loadPrinter = (): Promise<Printer> =>
  import(/* @vite-ignore */ pathToFileURL(join(PLATFORM, 'print.js')).href);

export async function renderReportPage(report: LessonReport, simulated?: Predictions): Promise<string> {
  return toPage(REPORT, report.title, (await loadPrinter()).drawReport(report, simulated));
}

export async function renderSheet(lesson: LessonTasks): Promise<{ page: string; notes: readonly string[] }> {
  const { markup, notes } = (await loadPrinter()).drawSheet(lesson);
  return { page: await toPage(SHEET, lesson.title, markup), notes };
}

/** It has no script, and its content policy forbids every request. */
async function toPage(kind: string, title: string, markup: string): Promise<string> {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
${markOf(kind)}
<title>${escapeText(title)}: ${kind}</title>
<link rel="icon" href="data:,">
<style>${await readFile(join(PLATFORM, 'print.css'), 'utf8')}</style>
</head>
<body>${markup}</body>
</html>
`;
}
