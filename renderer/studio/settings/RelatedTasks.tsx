import type { ReactNode } from 'react';
import { unlessEmpty } from '../../../shared/collections';
import { TASK_EXTENSION } from '../../../shared/task/task-file';
import { dataEntriesOf, dataName } from '../../../shared/lesson/data-entries';
import { editTask, isOpenTask, titleOf, useLesson, type OpenTask } from '../state/lesson';
import { Checkbox } from '../ui/fields';

/** Offers the lesson's other tasks that have logs, and lists any other that the file names. */
export function RelatedTasks({ task: { name, file } }: { task: OpenTask }): ReactNode {
  const tasks = useLesson((lesson) => lesson.tasks);
  const manifest = useLesson((lesson) => lesson.manifest);
  const related = file.relatedTasks ?? [];
  const offered = tasks
    .filter(isOpenTask)
    .filter((other) => other.name !== name && dataEntriesOf(manifest, other.file).length > 0)
    .map((other) => ({
      path: other.name + TASK_EXTENSION,
      title: titleOf(other),
      data: dataEntriesOf(manifest, other.file).map(({ path }) => path),
    }));
  const named = [...new Set(related.map(({ task }) => task))]
    .filter((path) => !offered.some((other) => other.path === path))
    .map((path) => ({ path, title: dataName(path), data: [] }));
  const relate = (path: string, data: readonly string[]): void => {
    const all = [
      ...related.filter(({ task }) => task !== path),
      ...data.map((one) => ({ task: path, data: one })),
    ];
    editTask('related tasks', { relatedTasks: unlessEmpty(all) });
  };
  return (
    <>
      <p className="muted">
        Clew can learn from how real learners solved a similar task. A task is listed here once you have
        loaded its logs, under Review › Real learners.
      </p>
      {[...offered, ...named].map(({ path, title, data }) => (
        <Checkbox
          key={path}
          isChecked={related.some(({ task }) => task === path)}
          onChange={(isOn) => relate(path, isOn ? data : [])}
        >
          {title}
        </Checkbox>
      ))}
    </>
  );
}
