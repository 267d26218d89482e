import { create } from 'zustand';
import { goTo } from '../state/view';
import type { Mistake } from './hinted-mistakes';

/** A real program that the author has come to Review to look at. */
export const useReportedProgram = create<{ readonly taskName?: string; readonly mistake?: Mistake }>(
  () => ({}),
);

export function reviewProgram(taskName: string, program: string, pupils: number): void {
  useReportedProgram.setState({ taskName, mistake: { program, count: pupils } });
  goTo({ taskName, tab: 'Review' });
}

export function closeReportedProgram(): void {
  useReportedProgram.setState({}, true);
}
