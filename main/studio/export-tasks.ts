import { join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import type { ExportKind, InputOf, OutputOf } from '../../shared/contract';
import { within } from '../../shared/errors';
import { describeLevelLosses, exportLevel } from '../../shared/interop/level/export';
import { printTaskFile, TASK_EXTENSION, type TaskFile } from '../../shared/task/task-file';
import { toFileName } from '../../shared/file-name';
import { withLessonSettings } from '../../shared/lesson/inherit';
import { titleForPupils } from '../../shared/lesson/translation';
import { refusePinsOfAll } from '../export/for-learners';
import { BUNDLE_EXTENSION, decodeBundle, encodeBundle } from '../files/bundle';
import { linkSources } from '../files/source-link';
import { taskFileName } from '../lessons/read-lesson';
import type { CallContext } from './gateway';
import type { Host } from './host';
import type { Session } from './studio';

export const ZIP = { extension: '.zip', kind: 'Zip archive' };

const FILE_TYPES: Record<ExportKind, { extension: string; kind: string }> = {
  html: { extension: '.html', kind: 'Web page' },
  scorm: { ...ZIP, kind: 'SCORM package' },
  esm: ZIP,
  level: { extension: '.level', kind: 'Code.org level' },
  bundle: { extension: BUNDLE_EXTENSION, kind: 'Clew bundle' },
  task: { extension: TASK_EXTENSION, kind: 'Clew task' },
};

/** Whatever makes several files is zipped, so that only the file that the author names is ever replaced. */
export async function exportTasks(
  { names, as, twins: count = 0 }: InputOf<'exportTasks'>,
  { lesson, policies }: Session,
  host: Host,
  context: CallContext,
): Promise<OutputOf<'exportTasks'>> {
  // Another program may have changed a task a moment ago, or on a drive that cannot be watched.
  await lesson.refresh();
  const forPupils = (name: string): TaskFile => withLessonSettings(lesson.fileOf(name), lesson.manifest);
  const titleOf = (name: string): string =>
    (as === 'task' ? lesson.fileOf(name) : forPupils(name)).title || name;
  const title = names.length === 1 ? titleOf(names[0]) : titleForPupils(lesson.manifest);
  const each = (render: (name: string, index: number) => Uint8Array): Record<string, Uint8Array> =>
    Object.fromEntries(
      names.map((name, index) => [
        name + FILE_TYPES[as].extension,
        within(titleOf(name), () => render(name, index)),
      ]),
    );

  const notes: string[] = [];

  async function render(): Promise<Record<string, Uint8Array>> {
    if (as === 'task') return each((name) => strToU8(printTaskFile(lesson.fileOf(name))));
    if (as === 'level') return each((name) => strToU8(exportLevel(forPupils(name))));
    const bundles = policies.current(names);
    if (count > 0 && (as === 'html' || as === 'scorm')) {
      const practised = await host.runJob('twins', { bundles, count, isScorm: as === 'scorm' }, context);
      notes.push(...practised.notes);
      return host.runJob('export', { bundles: practised.tasks, as, title }, { signal: context.signal });
    }
    if (as !== 'bundle') return host.runJob('export', { bundles, as, title });
    refusePinsOfAll(bundles);
    return each((_, index) => encodeBundle(bundles[index]));
  }

  const files = await render();
  const [data, ...others] = Object.values(files);
  const output = others.length === 0 ? { ...FILE_TYPES[as], data } : { ...ZIP, data: zipSync(files) };
  const losses = as === 'level' ? names.flatMap((name) => describeLevelLosses(forPupils(name))) : [];
  const delivery = await host.deliver({ name: toFileName(title), ...output });
  if (as === 'bundle' && names.length === 1 && delivery.status === 'saved') {
    const task = join(lesson.folder, taskFileName(names[0]));
    await linkSources(delivery.path, decodeBundle(data), { task });
  }
  return { ...delivery, notes: [...new Set([...losses, ...notes])] };
}
