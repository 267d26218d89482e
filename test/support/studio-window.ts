import { lessonWith, savedTask } from './studio';
import { taskRows } from './studio-page';
import { answerDialogs, chooseMenuItem, openDesktop } from './window';

/** Starts the desktop app, and opens a lesson of these tasks through its menu. */
export async function openLesson(tasks: Parameters<typeof lessonWith>[0]) {
  const folder = lessonWith(tasks);
  const window = await openDesktop();
  await taskRows(window.page).first().waitFor();
  await answerDialogs(window.app, { path: folder });
  await chooseMenuItem(window.app, 'open-lesson');
  await window.page.locator('.maze-canvas').waitFor();
  return { ...window, folder, saved: (name = 'a') => savedTask(folder, name) };
}
