import { FileUp, LoaderCircle, Users } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { isStale } from '../../../shared/formats/task-hash';
import type { Bundle } from '../../../shared/hints/bundle';
import { call } from '../connection';
import { chooseLearnerData, setLearnerData } from '../intents/load-learner-data';
import { useLesson, type OpenTask } from '../state/lesson';
import { showFailure } from '../state/messages';
import { parsedTask } from '../state/parsed';
import { useLastBundle } from '../state/use-bundle';
import { useJob } from '../state/use-job';
import { useView } from '../state/view';
import { TrainingCard } from '../training/TrainingCard';
import { Button } from '../ui/Button';
import { Segmented } from '../ui/Segmented';
import { Disclosure, EmptyState, Notice } from '../ui/surfaces';
import { count } from '../ui/words';
import type { Mistake } from './exhibits';
import { Gallery } from './Gallery';
import './review.css';

const SOURCES = [
  { value: 'simulated', label: 'Likely mistakes' },
  { value: 'real', label: 'Real learners' },
] as const;

export function ReviewView({ task }: { task: OpenTask }): ReactNode {
  const source = useView((view) => view.reviewed);
  const bundle = useReviewedBundle(task);
  return (
    <div className="page stack review">
      <div className="row wrap">
        <Segmented
          label="Whose mistakes"
          value={source}
          options={SOURCES}
          onChange={(reviewed) => useView.setState({ reviewed })}
        />
        <p className="grow muted">
          {source === 'real'
            ? 'What your learners built, with the hints that they would get.'
            : 'What simulated learners built. Would you give these hints?'}
        </p>
      </div>
      {source === 'real' ? (
        <RealLearners task={task} bundle={bundle} />
      ) : (
        <Hints task={task} bundle={bundle} />
      )}
    </div>
  );
}

/** A pin takes effect at once, so reviewing can go on while Clew trains on it. Any other change ends it. */
function useReviewedBundle(task: OpenTask): Bundle | undefined {
  const bundle = useLastBundle(task);
  const { file } = task;
  return useMemo(() => {
    if (!bundle || !parsedTask(file).value) return undefined;
    return isStale(bundle, { ...file, pinnedHints: bundle.task.pinnedHints })
      ? undefined
      : { ...bundle, task: file };
  }, [bundle, file]);
}

interface Props {
  readonly task: OpenTask;
  readonly bundle?: Bundle;
}

function Hints({ task, bundle, mistakes }: Props & { mistakes?: readonly Mistake[] }): ReactNode {
  if (bundle) return <Gallery {...{ task, bundle, mistakes }} />;
  return (
    <div className="review-gate">
      <TrainingCard task={task} />
    </div>
  );
}

function RealLearners({ task, bundle }: Props): ReactNode {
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
      {value ? (
        <Hints task={task} bundle={bundle} mistakes={value.wrongPrograms} />
      ) : (
        !error && <Notice icon={LoaderCircle}>Reading the logs…</Notice>
      )}
    </>
  );
}
