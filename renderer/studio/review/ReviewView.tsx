import { useMemo, type ReactNode } from 'react';
import { createHinter } from '../../../shared/hints/hinter';
import type { OpenTask } from '../state/lesson';
import { useMatchingBundle } from '../state/use-bundle';
import { useView } from '../state/view';
import { TrainingCard } from '../training/TrainingCard';
import { Segmented } from '../ui/Segmented';
import { RecheckList } from './RecheckList';
import type { Mistake } from './hinted-mistakes';
import { Gallery } from './Gallery';
import { LearnerData } from './LearnerData';
import './review.css';
import { ReportedProgram } from './ReportedProgram';

const SOURCES = [
  { value: 'simulated', label: 'Likely mistakes' },
  { value: 'real', label: 'Real learners' },
] as const;

export function ReviewView({ task }: { task: OpenTask }): ReactNode {
  const source = useView((view) => view.reviewed);
  // Reviewing goes on while Clew trains on new data or teaching.
  const bundle = useMatchingBundle(task);
  const hinter = useMemo(() => bundle && createHinter(bundle), [bundle]);
  const hintsFor = (mistakes?: readonly Mistake[]): ReactNode =>
    bundle && hinter ? (
      <Gallery {...{ task, bundle, hinter, mistakes }} />
    ) : (
      <div className="review-gate">
        <TrainingCard task={task} />
      </div>
    );
  return (
    <div className="page stack review">
      {hinter && <ReportedProgram {...{ task, hinter }} />}
      <RecheckList file={task.file} hinter={hinter} />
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
      {source === 'real' ? <LearnerData task={task}>{hintsFor}</LearnerData> : hintsFor()}
    </div>
  );
}
