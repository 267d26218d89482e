import type { PageTask } from '../../shared/formats/page-data';
import { UNTOUCHED, type Progress, type ProgressStore, type TaskProgress } from './progress';

const PREFIX = 'clew-player/1 ';

/** Each task has its own entry, so progress follows it into a reordered or extended lesson. */
export function browserStore(tasks: readonly PageTask[]): ProgressStore {
  const placeKey = `${PREFIX}place ${tasks[0].key}`;
  const mazeOf = ({ bundle: { task } }: PageTask): string =>
    [task.rules, task.facing, ...task.maze].join(' ');
  let stored: Progress = { current: 0, tasks: tasks.map(() => UNTOUCHED) };

  const loadTask = (task: PageTask): TaskProgress => {
    const { maze, solved, stacks, attempts } = (read(PREFIX + task.key) ?? {}) as Record<string, unknown>;
    if (!Array.isArray(stacks) || !Array.isArray(attempts)) return UNTOUCHED;
    // If the author has redrawn the maze, the blocks are still worth having, but the results are not.
    const results = maze === mazeOf(task) ? { solved: solved === true, attempts } : UNTOUCHED;
    return { ...results, stacks: stacks.map(String) };
  };

  return {
    canErase: true,
    load() {
      const place = read(placeKey);
      stored = {
        current: Math.max(
          0,
          tasks.findIndex(({ key }) => key === place),
        ),
        tasks: tasks.map(loadTask),
      };
      return stored;
    },
    save(progress) {
      try {
        localStorage.setItem(placeKey, JSON.stringify(tasks[progress.current].key));
        progress.tasks.forEach((now, index) => {
          // Writing only what changed spares the work done in another tab.
          if (now === stored.tasks[index]) return;
          localStorage.setItem(
            PREFIX + tasks[index].key,
            JSON.stringify({ ...now, maze: mazeOf(tasks[index]) }),
          );
        });
        stored = progress;
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Storage may be forbidden, or hold something else. */
function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
