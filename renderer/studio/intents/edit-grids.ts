import { LIMITS } from '../../../shared/limits';
import { drawingsOf, withDrawings } from '../../../shared/task/drawings';
import type { TaskFile } from '../../../shared/task/task-file';
import type { DrawingFile } from '../../../shared/world/drawing-file';
import { startingDrawing } from '../design/new-task';
import { countGrids, totalOnEveryGrid } from '../design/items';
import { currentTask, editTask } from '../state/lesson';
import { announce, toast } from '../state/messages';
import { goTo, useView } from '../state/view';
import { worldOf } from '../world';
import { count } from '../ui/words';

/** Which drawn grid is on screen, from 0. An undo may have taken away the one that was chosen. */
export function shownDrawing(file: TaskFile, chosen = useView.getState().drawing): number {
  return Math.min(chosen, file.moreGrids?.length ?? 0);
}

/** Says whether the change was made. One that would go past the limit on grids is refused. */
export function editDrawings(
  label: string,
  change: (drawings: readonly DrawingFile[], shown: number) => readonly DrawingFile[],
  gesture?: string,
): boolean {
  const file = currentTask()?.file;
  if (!file) return false;
  const world = worldOf(file);
  const before = drawingsOf(file);
  const after = change(before, shownDrawing(file));
  const grids = countGrids(world, after);
  if (grids > LIMITS.grids && grids > countGrids(world, before)) {
    const limit = LIMITS.grids.toLocaleString('en');
    toast('caution', `That would make ${count(grids, 'grid')}, and the limit is ${limit}.`);
    return false;
  }
  // A total that asked for everything on the grids goes on doing so.
  const following = (world.totals ?? [])
    .filter((total) => (file.goals?.[total] ?? 0) === totalOnEveryGrid(world, before, total))
    .map((total) => [total, totalOnEveryGrid(world, after, total)] as const)
    .filter(([total, amount]) => amount !== (file.goals?.[total] ?? 0));
  const goals = following.length > 0 ? { ...file.goals, ...Object.fromEntries(following) } : file.goals;
  editTask(label, { ...withDrawings(file, after), goals }, gesture);
  return true;
}

/** Changes the grid on screen. */
export function editDrawing(
  label: string,
  change: (drawing: DrawingFile) => DrawingFile,
  gesture?: string,
): boolean {
  return editDrawings(label, (drawings, shown) => drawings.with(shown, change(drawings[shown])), gesture);
}

export function addGrid(from: 'nothing' | 'this grid'): void {
  const file = currentTask()?.file;
  if (!file) return;
  const drawings = drawingsOf(file);
  const shown = shownDrawing(file);
  const [label, at, added] =
    from === 'nothing'
      ? ['new grid', drawings.length, startingDrawing(worldOf(file))]
      : ['duplicate grid', shown + 1, drawings[shown]];
  if (!editDrawings(label, () => drawings.toSpliced(at, 0, added))) return;
  goTo({ tab: 'Design', drawing: at });
  announce(`Added grid ${at + 1}.`);
}

export function deleteGrid(): void {
  const file = currentTask()?.file;
  if (!file?.moreGrids?.length) return;
  const shown = shownDrawing(file);
  editDrawings('delete grid', (drawings) => drawings.toSpliced(shown, 1));
  goTo({ tab: 'Design', drawing: Math.min(shown, file.moreGrids.length - 1) });
  announce(`Deleted grid ${shown + 1}.`);
}
