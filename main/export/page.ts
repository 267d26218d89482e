import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PAGE_DATA_ID, type PageData, type PageTask } from '../../shared/formats/page-data';
import { CODE_LENGTH } from '../../shared/formats/scorm';
import { taskFileSchema, type TaskFile } from '../../shared/formats/task-file';
import { hashOf } from '../../shared/formats/task-hash';
import type { Bundle } from '../../shared/hints/bundle';
import { APP_ROOT } from '../files/app-root';

/** One file that plays the tasks in order. Its content policy forbids every request. */
export async function renderPage(
  bundles: readonly Bundle[],
  title: string,
  isScorm = false,
): Promise<string> {
  const [code, style, licences] = await Promise.all(
    ['player.js', 'player.css', 'player.licenses.txt'].map((name) =>
      readFile(join(APP_ROOT, 'out/platform', name), 'utf8'),
    ),
  );
  const script = code.replace(/<(?=\/script|!--)/gi, '\\x3C');
  const scriptHash = createHash('sha256').update(script).digest('base64');
  const data: PageData = { title, isScorm, tasks: toPageTasks(bundles) };
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${scriptHash}'; style-src 'unsafe-inline'; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(title)}</title>
<link rel="icon" href="data:,">
<style>${style}</style>
</head>
<body>
<div id="player"></div>
<noscript>This lesson needs JavaScript.</noscript>
<script type="application/json" id="${PAGE_DATA_ID}">${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
<!--
Made with Clew (Apache-2.0).

${licences.replaceAll('--', '- -')}-->
</body>
</html>
`;
}

/** For the inside of an HTML or XML element. XML cannot hold control characters at all. */
export function escapeText(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '')
    .replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

function toPageTasks(bundles: readonly Bundle[]): PageTask[] {
  const codes = new Set<string>();
  return bundles.map((bundle) => {
    const codeOf = (key: string): string => hashOf(key).slice(0, CODE_LENGTH);
    // Two tasks with no id can have one hash, and must not share their progress.
    let key = bundle.task.id ?? bundle.taskHash;
    while (codes.has(codeOf(key))) key += '+';
    codes.add(codeOf(key));
    return {
      key,
      code: codeOf(key),
      bundle: { ...bundle, task: forLearners(bundle.task), report: undefined },
    };
  });
}

/** Leaves out what is the author's own: unknown fields, and paths to learners' data. */
export function forLearners(file: TaskFile): TaskFile {
  const fields = Object.entries(file).filter(
    ([name]) => Object.hasOwn(taskFileSchema.shape, name) && name !== 'relatedTasks',
  );
  return Object.fromEntries(fields) as TaskFile;
}
