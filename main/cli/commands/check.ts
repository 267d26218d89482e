import type { Command } from 'commander';
import type { Finding } from '../../../shared/checks/finding';
import { catchRefusal } from '../../../shared/errors';
import type { LessonCache } from '../../jobs/sources';

/** A file that is no task at all has no field to point at. */
type FileFinding = Finding | Pick<Finding, 'severity' | 'code' | 'message'>;

async function checkFile(path: string, lessons: LessonCache): Promise<FileFinding[]> {
  const { readSources } = await import('../../jobs/sources');
  const { checkTask } = await import('../../../shared/checks/check-task');
  return catchRefusal(
    (): FileFinding[] => checkTask(readSources({ task: path }, lessons).task),
    (message): FileFinding[] => [
      { severity: 'error', code: 'unreadable', message: message.replace(`${path}: `, '') },
    ],
  );
}

export function register(clew: Command): void {
  clew
    .command('check')
    .description('report problems in tasks, without training')
    .argument('<tasks...>', '.clew.json files, or folders of them')
    .option('--strict', 'fail on warnings too')
    .option('--json', 'print JSON')
    .action(async (paths: string[], { strict, json }: { strict?: boolean; json?: boolean }) => {
      const tasks: { file: string; findings: FileFinding[] }[] = [];
      const { findTasks } = await import('../find-tasks');
      const lessons: LessonCache = new Map();
      for (const file of paths.flatMap(findTasks)) {
        const findings = await checkFile(file, lessons);
        tasks.push({ file, findings });
        if (!json)
          for (const { severity, message } of findings) console.log(`${file}: ${severity}: ${message}`);
      }
      const all = tasks.flatMap(({ findings }) => findings);
      const errors = all.filter(({ severity }) => severity === 'error').length;
      const warnings = all.length - errors;
      if (json) console.log(JSON.stringify({ errors, warnings, tasks }));
      const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
      console.error(
        `Checked ${counted(tasks.length, 'task')}: ${counted(errors, 'error')}, ${counted(warnings, 'warning')}.`,
      );
      if (errors > 0 || (strict && warnings > 0)) process.exitCode = 1;
    });
}
