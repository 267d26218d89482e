import { focusSoon } from '../ui/focus';
import { goTo, useView, type FindingPlace, type Tab } from '../state/view';

const TAB_OF_FIELD: Readonly<Record<string, Tab>> = {
  requires: 'Code',
  requiredBlocks: 'Code',
  pinnedHints: 'Training',
  messages: 'Training',
  tips: 'Training',
  approvedHints: 'Review',
  misconceptions: 'Teach',
};

/** Goes to the cell, block or field that a finding is about. */
export function showFinding({ field, index = 0, cell, path, drawing, grid }: FindingPlace): void {
  const isProgram = field === 'solutions' || field === 'start' || field === 'milestones';
  goTo(isProgram ? { tab: 'Code', slot: { field, index } } : { tab: TAB_OF_FIELD[field] ?? 'Design' });
  if (cell || drawing !== undefined) goTo({ drawing: drawing ?? 0 });
  useView.setState({ shownFinding: { cell, path, field, index, drawing, grid } });
  const place = `[data-field="${field}"]`;
  focusSoon(`${place} :is(input, textarea, button)`, `${place}[tabindex]`, '.program-text textarea');
}
