import type { Finding } from '../../../shared/checks/finding';
import { focusSoon } from '../shell/focus';
import { goTo, useView } from '../state/view';

/** Goes to the cell, block or field that a finding is about. */
export function showFinding({ field, index = 0, cell, path }: Finding): void {
  const isProgram = field === 'solutions' || field === 'start' || field === 'milestones';
  const isSetting = field === 'pinnedHints' || field === 'messages';
  if (isProgram) goTo({ tab: 'Code', slot: { field, index } });
  else if (field === 'misconceptions') goTo({ tab: 'Teach' });
  else goTo({ tab: isSetting ? 'Training' : 'Maze' });
  useView.setState({ spot: { cell, path, field, index } });
  const place = `[data-field="${field}"]`;
  focusSoon(`${place} :is(input, textarea, button)`, `${place}[tabindex]`, '.program-text textarea');
}
