import { createContext, useContext, type ReactNode } from 'react';
import type { Example, LessonReport, Predictions } from '../../../shared/report/report';

export interface ReportProps {
  readonly report: LessonReport;
  /** Missing until the play-test has run. */
  readonly simulated?: Predictions;
  /** Opens a program in Review. A printed page has none. */
  readonly onReview?: (example: Example) => void;
  /** Shows only this many pupils, and then `more`. */
  readonly shortened?: { readonly pupils: number; readonly more: ReactNode };
}

export const ReportContext = createContext<ReportProps | undefined>(undefined);

export const useReport = (): ReportProps => useContext(ReportContext)!;
