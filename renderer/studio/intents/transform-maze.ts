import { sentencesWithDirections } from '../../../shared/checks/directions';
import { quote } from '../../../shared/quote';
import type { TaskFile } from '../../../shared/task/task-file';
import { currentTask, editTask } from '../state/lesson';
import { announce, toast } from '../state/messages';
import { goTo } from '../state/view';
import { count } from '../ui/words';
import { showFinding } from './show-finding';

export interface Transform {
  readonly label: string;
  readonly verb: string;
  readonly change: (file: TaskFile) => TaskFile;
  /** The directions that are no longer the same ones afterwards. */
  readonly turns: readonly string[];
}

/** The task's programs follow the maze, but only the author can reword a sentence. */
export function transformMaze({ label, verb, change, turns }: Transform): void {
  editTask(verb, change);
  announce(`${label}: done, with the task’s programs.`);
  const task = currentTask();
  if (!task?.file) return;
  const [first, ...others] = sentencesWithDirections(task.file).filter(({ directions }) =>
    directions.some((direction) => turns.includes(direction)),
  );
  if (!first) return;
  const places = [...new Set(others.map(({ name }) => name.toLowerCase()))].join(', ');
  const more = others.length > 0 ? ` Reread ${count(others.length, 'more sentence')} too, in ${places}.` : '';
  const run = (): void => {
    goTo({ taskName: task.name });
    showFinding(first);
  };
  toast('caution', `${first.name} may now point the wrong way: ${quote(first.text)}${more}`, {
    label: 'Show',
    run,
  });
}
