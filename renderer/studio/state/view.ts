import type { ReactNode } from 'react';
import { create } from 'zustand';
import type { Finding } from '../../../shared/checks/finding';

export const TABS = ['Design', 'Code', 'Preview', 'Review', 'Teach', 'Play-test', 'Training'] as const;
export type Tab = (typeof TABS)[number];

/** One of a task's programs. */
export interface Slot {
  readonly field: 'solutions' | 'start' | 'milestones';
  readonly index: number;
}

export const FIRST_SOLUTION: Slot = { field: 'solutions', index: 0 };

/** Where the author is. Undo goes back there, so that its effect is seen. */
export interface Place {
  readonly taskName?: string;
  readonly tab: Tab;
  readonly slot: Slot;
  /** Which of the task's drawn grids, from 0. */
  readonly drawing: number;
}

export type FindingPlace = Pick<Finding, 'field' | 'index' | 'cell' | 'path' | 'drawing' | 'grid'>;

interface ViewState extends Place {
  readonly screen: 'starting' | 'home' | 'lesson' | 'report';
  readonly host: 'desktop' | 'browser';
  readonly isWelcoming: boolean;
  readonly showsTaskList: boolean;
  /** Whose mistakes the review shows. */
  readonly reviewed: 'simulated' | 'real';
  readonly dialog?: ReactNode;
  /** Why this tab can no longer save. It takes no edits from then on. */
  readonly disconnection?: string;
  /** What the chosen finding points at. */
  readonly shownFinding?: FindingPlace;
}

/** What is on screen. None of it is saved or undone. */
export const useView = create<ViewState>(() => ({
  screen: 'starting',
  host: 'desktop',
  isWelcoming: false,
  showsTaskList: true,
  reviewed: 'simulated',
  tab: 'Design',
  slot: FIRST_SOLUTION,
  drawing: 0,
}));

export function goTo(place: Partial<Place>): void {
  const isOtherTask = 'taskName' in place && place.taskName !== useView.getState().taskName;
  useView.setState({
    shownFinding: undefined,
    ...(isOtherTask && { slot: FIRST_SOLUTION, drawing: 0 }),
    ...place,
  });
}

export function openDialog(dialog: ReactNode): void {
  useView.setState({ dialog });
}

export function closeDialog(): void {
  useView.setState({ dialog: undefined });
}
