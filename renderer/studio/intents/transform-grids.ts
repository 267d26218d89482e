import { quote } from '../../../shared/quote';
import type { Symmetry } from '../../../shared/world/transform-drawing';
import { outdatedSentences, turnTask } from '../design/turn-task';
import { currentTask, editTask } from '../state/lesson';
import { announce, toast } from '../state/messages';
import { goTo } from '../state/view';
import { count } from '../ui/words';
import { showFinding } from './show-finding';

interface Transform {
  readonly label: string;
  readonly verb: string;
  readonly symmetry: Symmetry;
}

/** The task's programs follow its grids, but only the author can reword a sentence. */
export function transformGrids({ label, verb, symmetry }: Transform): void {
  editTask(verb, (file) => turnTask(file, symmetry));
  announce(`${label}: done, with the task’s programs.`);
  const task = currentTask();
  if (!task?.file) return;
  const [first, ...others] = outdatedSentences(task.file, symmetry);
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
