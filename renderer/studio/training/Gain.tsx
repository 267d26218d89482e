import type { ReactNode } from 'react';
import type { ChainCost, TrainingReport } from '../../../shared/bundle/training-types';
import { percent } from '../ui/words';

const ROWS: readonly (readonly [keyof ChainCost, string])[] = [
  ['steps', 'Hints needed to finish'],
  ['thrownAway', 'Own blocks thrown away'],
];
/** A smaller change is as likely to be chance. */
const LEAST_TO_REPORT = 0.02;

const figure = (mean: number): string => mean.toFixed(1);

/** What practice did for a learner who follows every hint. */
export function Gain({ gain: { before, after } }: { gain: NonNullable<TrainingReport['gain']> }): ReactNode {
  const saved = 1 - (after.steps + after.thrownAway) / (before.steps + before.thrownAway);
  const verdict =
    saved >= LEAST_TO_REPORT
      ? `Practice cut a simulated learner’s work by ${percent(saved)}.`
      : saved <= -LEAST_TO_REPORT
        ? `Practice added ${percent(-saved)} to a simulated learner’s work.`
        : 'Practice changed little on this task.';
  return (
    <div className="stack tight">
      <b>{verdict}</b>
      <table className="gain">
        <thead>
          <tr>
            <td />
            <th scope="col">Before practice</th>
            <th scope="col">After</th>
          </tr>
        </thead>
        <tbody>
          {ROWS.map(([measure, name]) => (
            <tr key={measure}>
              <th scope="row">{name}</th>
              <td>{figure(before[measure])}</td>
              <td>{figure(after[measure])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p className="muted small">
        Averages for simulated learners who follow every hint, from wrong programs that Clew did not practise
        on.
      </p>
    </div>
  );
}
