import type { ReactNode } from 'react';
import type { ClassResult } from '../../../shared/playtest/report';
import { isOpenTask, titleOf, useLesson, type OpenTask } from '../state/lesson';
import { goTo } from '../state/view';
import { Button } from '../ui/Button';
import { Panel } from '../ui/surfaces';
import { count, percent } from '../ui/words';
import { Bar } from './Bar';
import { basisOf, keyOf, learnersCompared, playtestLesson, usePlaytests } from './playtests';

export function LessonDifficulty({ current }: { current: OpenTask }): ReactNode {
  const tasks = useLesson((lesson) => lesson.tasks).filter(isOpenTask);
  const results = usePlaytests((state) => state.compared);
  const learners = usePlaytests(({ settings }) => learnersCompared(settings));
  const isRunning = usePlaytests(({ running }) => running !== undefined);
  const rows = tasks.map((task) => {
    const result = results[keyOf(task)];
    return { task, result: result?.basis === basisOf(task) ? result : undefined };
  });
  const most = Math.max(
    ...rows.flatMap(({ result }) => [
      result?.report?.withoutHints.meanTries ?? 1,
      result?.report?.withHints?.meanTries ?? 1,
    ]),
  );
  const cells = (outcome: ClassResult, series: string): ReactNode => (
    <>
      <td className="playtest-tries">
        <div className="row">
          <span>{outcome.meanTries.toFixed(1)}</span>
          <Bar fraction={outcome.meanTries / most} series={series} />
        </div>
      </td>
      <td>{percent(outcome.solveRate)}</td>
    </>
  );
  return (
    <Panel
      title="Difficulty across the lesson"
      help={`The tries that a simulated learner takes, in a class of ${count(learners, 'learner')}. A sudden rise may call for an easier task before it.`}
      actions={
        <Button
          isDisabled={isRunning || rows.every(({ result }) => result)}
          onPress={() => playtestLesson(tasks)}
        >
          Run every task
        </Button>
      }
    >
      {rows.some(({ result }) => result) && (
        <table className="table playtest-lesson">
          <thead>
            <tr>
              {['Task', 'Tries with no hints', 'Solved', 'Tries with hints', 'Solved'].map((heading, at) => (
                <th key={at} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ task, result }) => (
              <tr key={task.name} aria-current={task.name === current.name || undefined}>
                <th scope="row">
                  <Button variant="quiet" onPress={() => goTo({ taskName: task.name })}>
                    <span className="clip">{titleOf(task)}</span>
                  </Button>
                </th>
                {result?.report && cells(result.report.withoutHints, 'playtest-alone')}
                {result?.report?.withHints ? (
                  cells(result.report.withHints, 'playtest-hinted')
                ) : (
                  <td colSpan={result?.report ? 2 : 4} className="muted">
                    {result?.error ?? (result ? 'Not trained' : 'Not run yet')}
                  </td>
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Panel>
  );
}
