import type { Command } from 'commander';
import { forceOption } from '../options';

export function register(clew: Command): void {
  clew
    .command('sheet')
    .description('write a teacher’s sheet to print: solutions, likely mistakes and what to say')
    .argument('<lesson>', 'a lesson’s folder, or one task file')
    .requiredOption('-o, --output <file>', 'the page to write')
    .addOption(forceOption())
    .action(async (path: string, { output, force }: { output: string; force?: boolean }) => {
      const { refuseToDestroy } = await import('../../files/outputs');
      const { writeWhole } = await import('../../files/write');
      const { renderSheet, SHEET_KIND } = await import('../../report/pages');
      const { readLessonTasks } = await import('../../report/read-lesson-tasks');
      const { lesson, files } = readLessonTasks(path);
      refuseToDestroy(output, SHEET_KIND, { force, inputs: files });
      const { page, notes } = await renderSheet(lesson);
      for (const note of notes) console.error(note);
      await writeWhole(output, page);
      console.log(output);
    });
}
