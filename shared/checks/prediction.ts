import { findUnfinished, runOn } from '../language/run';
import type { Task } from '../task/task';
import type { Finding } from './finding';

/** A prediction needs a program that ends somewhere. */
export function checkPrediction(task: Task): Finding[] {
  if (task.exercise !== 'predict') return [];
  const refuse = (why: string, path?: Finding['path']): Finding[] => {
    const message = `Learners are asked where the start code ends, but ${why}.`;
    return [{ severity: 'error', code: 'nothing-to-predict', message, field: 'start', path }];
  };
  const { start, grids } = task;
  if (start.length === 0) return refuse('there is no start code');
  const unfinished = findUnfinished(start);
  if (unfinished) return refuse('it has a block that is not filled in', unfinished.path);
  const { outcome, culprit } = runOn(task, grids[0], start);
  return outcome === 'endless' ? refuse('it never ends', culprit) : [];
}
