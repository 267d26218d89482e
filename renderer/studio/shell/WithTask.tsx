import type { ReactNode } from 'react';
import { useCurrentTask, type OpenTask } from '../state/lesson';

/** Gives the task on screen to what needs all of it, so that what lies around is not drawn again at each edit. */
export function WithTask({ children }: { children: (task: OpenTask) => ReactNode }): ReactNode {
  const task = useCurrentTask();
  return task?.file && children(task);
}
