import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PAGE_DATA_ID, type PageData, type PageTask } from '../../shared/interop/page-data';
import { progressKeysOf } from '../../shared/interop/progress-keys';
import { fingerprintOf } from '../../shared/task/fingerprint';
import { toTask } from '../../shared/task/read-task';
import { messagesOfFile } from '../../shared/task/messages';
import { wordsToCarry } from '../../shared/wording/carry';
import { say } from '../../shared/wording/catalogue';
import { localeOf } from '../../shared/wording/language';
import { APP_ROOT } from '../files/app-root';
import { packForLearners, type ExportedTask } from './for-learners';

/** One file that plays the tasks in order. Its content policy forbids every request. */
export async function renderPage(
  bundles: readonly ExportedTask[],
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
  const tasks = toPageTasks(bundles);
  const files = tasks.map(({ bundle }) => bundle.task);
  const data: PageData = { title, isScorm, tasks, words: wordsToCarry(files, true) };
  const messages = messagesOfFile(files[0] ?? {});
  const { lang, dir } = localeOf(messages);
  return `<!doctype html>
<html lang="${lang}" dir="${dir}">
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
<noscript>${escapeText(say(messages, 'player.noScript'))}</noscript>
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

function toPageTasks(bundles: readonly ExportedTask[]): PageTask[] {
  const keys = progressKeysOf(bundles.map(({ task }) => task));
  const own = bundles.map((bundle, index) => ({ ...keys[index], bundle: packForLearners(bundle) }));
  const twins = bundles.flatMap(({ twins = [] }, twinOf) =>
    twins.map((twin) => {
      // Work on a twin is kept for as long as exports carry that very puzzle.
      const id = `${keys[twinOf].key} twin ${fingerprintOf(toTask(twin.task))}`;
      const [twinKeys] = progressKeysOf([{ ...twin.task, id }]);
      return { ...twinKeys, formerKeys: [], bundle: packForLearners(twin), twinOf };
    }),
  );
  return [...own, ...twins];
}
