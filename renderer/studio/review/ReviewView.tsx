import { useMemo, type ReactNode } from 'react';
import { isStale } from '../../../shared/formats/task-hash';
import type { Bundle } from '../../../shared/hints/bundle';
import type { OpenTask } from '../state/lesson';
import { parsedTask } from '../state/parsed';
import { useLastBundle } from '../state/use-bundle';
import { useView } from '../state/view';
import { TrainingCard } from '../training/TrainingCard';
import { Segmented } from '../ui/Segmented';
import type { Mistake } from './exhibits';
import { Gallery } from './Gallery';
import { LearnerData } from './LearnerData';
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
        <LearnerData task={task}>{(mistakes) => <Hints {...{ task, bundle, mistakes }} />}</LearnerData>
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
