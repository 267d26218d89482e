import type { Command } from 'commander';
import { within } from '../../../shared/errors';

export function register(clew: Command): void {
  clew
    .command('run')
    .description('run a program on every grid of a task')
    .argument('<task>', 'a .clew.json file')
    .argument('<program>', 'a file of program text, Blockly XML or Blockly JSON')
    .option('--json', 'print JSON')
    .action(async (taskPath: string, programPath: string, { json }: { json?: boolean }) => {
      const { readTaskFile, readText } = await import('../../files/read');
      const { toTask } = await import('../../../shared/task/read-task');
      const { reportRun } = await import('../../../shared/checks/run-report');
      const { readProgramToRun } = await import('../../../shared/interop/read-program');
      const file = readTaskFile(taskPath);
      const task = within(taskPath, () => toTask(file));
      const text = readText(programPath);
      const program = within(programPath, () => readProgramToRun(text, task));
      const report = reportRun(task, program);
      console.log(json ? JSON.stringify(report) : report.message);
    });
}
