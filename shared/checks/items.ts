import { describeUnreachable } from '../solver/obvious-obstacle';
import { placeOn } from '../solver/describe';
import type { Task } from '../task/task';
import { drawnGrids } from '../world/grid';
import { stepsTo } from '../world/terrain';
import type { Finding } from './finding';

/** For a task that can be won all the same: the first item of each drawing that no learner can get to. */
export function checkItemsInReach(task: Task): Finding[] {
  return drawnGrids(task.grids).flatMap((grid): Finding[] => {
    const steps = stepsTo(grid, grid.start);
    const item = grid.items.find(({ square }) => steps[square] < 0);
    if (!item) return [];
    const name = item.isKindUnknown ? 'square' : item.kind;
    const message = `${describeUnreachable(task, grid, name, item)} The task can be won without it.`;
    return [
      { severity: 'warning', code: 'unreachable-item', message, field: 'maze', ...placeOn(task, grid, item) },
    ];
  });
}
