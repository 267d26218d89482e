import { create } from 'zustand';
import { goTo } from '../state/view';
import type { Mistake } from './exhibits';

/** A real program that the author has come to Review to look at. */
export const useVisit = create<{ readonly taskName?: string; readonly mistake?: Mistake }>(() => ({}));

export function reviewProgram(taskName: string, program: string, pupils: number): void {
  useVisit.setState({ taskName, mistake: { program, count: pupils } });
  goTo({ taskName, tab: 'Review' });
}

export function endVisit(): void {
  useVisit.setState({}, true);
}
