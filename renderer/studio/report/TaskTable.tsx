import type { ReactNode } from 'react';
import { SIMULATED_NOTICE } from '../../../shared/playtest/report';
import { RESULT_NAMES } from '../../../shared/report/words';
import { Panel } from '../ui/surfaces';
import { percent } from '../ui/words';
import { useReport } from './context';
import { useResults } from './ResultMarks';

export function TaskTable(): ReactNode {
  const { report, simulated } = useReport();
  const shown = useResults();
  return (
    <Panel
      title="Tasks"
      help={simulated && `On the right is what the play-test predicted without hints. ${SIMULATED_NOTICE}`}
    >
      <div className="report-wide">
        <table className="table report-tasks">
          <thead>
            <tr>
              <td />
              <th scope="colgroup" colSpan={shown.length + 2}>
                Your class
              </th>
              {simulated && (
                <th scope="colgroup" colSpan={3} className="report-simulated">
                  Simulated
                </th>
              )}
            </tr>
            <tr>
              <th scope="col">Task</th>
              {shown.map((result) => (
                <th key={result} scope="col">
                  {RESULT_NAMES[result]}
                </th>
              ))}
              <th scope="col">Runs each</th>
              <th scope="col">Commonest mistake</th>
              {simulated &&
                ['Solve it', 'Runs each', 'Commonest mistake'].map((heading) => (
                  <th key={heading} scope="col" className="report-simulated">
                    {heading}
                  </th>
                ))}
            </tr>
          </thead>
          <tbody>
            {report.tasks.map(({ name, title, results, tried, meanRuns, mainMistake }, index) => {
              const predicted = simulated?.[name];
              return (
                <tr key={name}>
                  <th scope="row">
                    {index + 1}. <bdi>{title}</bdi>
                  </th>
                  {shown.map((result) => (
                    <td key={result} className="report-count" data-result={results[result] > 0 ? result : ''}>
                      {results[result]}
                      {result === 'unaided' && tried > 0 && ` (${percent(results.unaided / tried)})`}
                    </td>
                  ))}
                  <td>{tried > 0 && meanRuns.toFixed(1)}</td>
                  <td dir="auto">{mainMistake}</td>
                  {simulated && (
                    <>
                      <td className="report-simulated">{predicted && percent(predicted.solveRate)}</td>
                      <td className="report-simulated">{predicted?.meanRuns.toFixed(1)}</td>
                      <td className="report-simulated">{predicted?.mainMistake}</td>
                    </>
                  )}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
    </Panel>
  );
}
