import { FileUp, LoaderCircle, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { call } from '../connection';
import { chooseLearnerData, setLearnerData } from '../intents/load-learner-data';
import { useLesson, type OpenTask } from '../state/lesson';
import { showFailure } from '../state/messages';
import { useJob } from '../state/use-job';
import { Button } from '../ui/Button';
import { Disclosure, EmptyState, Notice } from '../ui/surfaces';
import { count } from '../ui/words';
import type { Mistake } from './exhibits';

interface Props {
  readonly task: OpenTask;
  /** Shows the wrong programs, once they have been read. */
  readonly children: (mistakes: readonly Mistake[]) => ReactNode;
}

/** The task's learner data, and the controls that load and remove it. */
export function LearnerData({ task, children }: Props): ReactNode {
  const { file } = task;
  const paths = useLesson(({ manifest }) => manifest.learnerData?.[file.id]) ?? [];
  const puzzle = { ...file, title: '', pinnedHints: [] };
  const { value, error } = useJob(
    paths.length > 0 ? JSON.stringify(['logs', puzzle, paths]) : undefined,
    (signal) => call('readLearnerData', { file, paths }, { signal }),
  );
  const loaders = (
    <>
      <Button icon={FileUp} onPress={() => chooseLearnerData().catch(showFailure)}>
        Load logs…
      </Button>
      <Button onPress={() => chooseLearnerData(true).catch(showFailure)}>Load a folder…</Button>
    </>
  );
  if (paths.length === 0) {
    return (
      <EmptyState icon={Users} title="No learner logs for this task yet" actions={loaders}>
        Learners can save an anonymous log from the exported page. Load those files, or a ProgSnap2 folder, or
        drop them here. Clew also learns from them.
      </EmptyState>
    );
  }
  const problems = value?.problems ?? [];
  return (
    <>
      <div className="card review-logs">
        <Disclosure
          title={value ? `${count(value.attempts, 'attempt')} in your logs` : 'Your logs'}
          summary={problems.length > 0 ? `${count(problems.length, 'note')} on what was left out` : undefined}
        >
          {paths.map((path) => (
            <div key={path} className="row">
              <span className="clip">{path}</span>
              <Button
                aria-label={`Stop using ${path}`}
                onPress={() =>
                  setLearnerData('remove logs', file.id, (all) => all.filter((other) => other !== path))
                }
              >
                Stop using
              </Button>
            </div>
          ))}
          {problems.map((problem, index) => (
            <p key={index} className="muted small">
              {problem}
            </p>
          ))}
        </Disclosure>
        {loaders}
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      {value
        ? children(value.wrongPrograms)
        : !error && <Notice icon={LoaderCircle}>Reading the logs…</Notice>}
    </>
  );
}
