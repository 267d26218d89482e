import type { ReactNode } from 'react';
import { RESULTS, type Result } from '../../../shared/report/report';
import { RESULT_NAMES } from '../../../shared/report/words';
import { useReport } from './context';

/** Each has a shape of its own, so that it reads in black and white. */
export function ResultMark({ result, label }: { result: Result; label?: string }): ReactNode {
  return (
    <i
      className="report-mark"
      data-result={result}
      {...(label ? { role: 'img', title: label } : { 'aria-hidden': true })}
    />
  );
}

/** The results that anyone in the class has. */
export function useResults(): Result[] {
  const { tasks } = useReport().report;
  return RESULTS.filter((result) => tasks.some(({ results }) => results[result] > 0));
}

export function ResultKey(): ReactNode {
  return (
    <ul className="report-key small muted" aria-label="Key">
      {useResults().map((result) => (
        <li key={result}>
          <ResultMark result={result} /> {RESULT_NAMES[result]}
        </li>
      ))}
    </ul>
  );
}
