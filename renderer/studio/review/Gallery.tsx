import { CircleCheck, LoaderCircle, RefreshCw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Bundle } from '../../../shared/bundle/bundle';
import type { Hinter } from '../../../shared/hints/hinter';
import { useLesson, type OpenTask } from '../state/lesson';
import { useStatus } from '../state/training';
import { TrainingCard } from '../training/TrainingCard';
import { Checkbox, Select } from '../ui/fields';
import { Badge, EmptyState, Notice } from '../ui/surfaces';
import { MistakeCard } from './MistakeCard';
import {
  leastSureFirst,
  reviewedPrograms,
  withCorrections,
  type HintedMistake,
  type Mistake,
} from './hinted-mistakes';
import { useGallery } from './use-gallery';

interface Props {
  readonly task: OpenTask;
  readonly bundle: Bundle;
  readonly hinter: Hinter;
  /** Real learners'. With none, they are simulated. */
  readonly mistakes?: readonly Mistake[];
}

const ORDERS = [
  { value: 'certainty', label: 'Least sure and longest first' },
  { value: 'count', label: 'Most common first' },
] as const;

export function Gallery({ task, bundle, hinter, mistakes }: Props): ReactNode {
  const taught = useLesson(({ manifest }) => manifest.taught);
  const status = useStatus(task);
  const { value, error } = useGallery({ bundle, taught, mistakes });
  const reviewed = useEverReviewed(hinter);
  const hinted = useMemo(() => {
    const wanted =
      mistakes?.filter(({ program }) => reviewed.includes(program)) ??
      reviewed.map((program) => ({ program, count: 0 }));
    return value && withCorrections(hinter, value, wanted);
  }, [hinter, value, mistakes, reviewed]);
  const [order, setOrder] = useState<'certainty' | 'count'>(mistakes ? 'count' : 'certainty');
  const [hidesReviewed, setHidesReviewed] = useState(false);
  // The first order stays, so that cards do not jump about as they are corrected.
  const [firstOrder, setFirstOrder] = useState<readonly string[]>();
  if (hinted && !firstOrder) setFirstOrder(leastSureFirst(hinted).map(({ program }) => program));

  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!hinted || !firstOrder)
    return <EmptyState icon={LoaderCircle} title="Gathering mistakes and their hints…" />;
  if (hinted.length === 0)
    return <EmptyState icon={CircleCheck} title="There are no wrong programs to review" />;

  const isReviewed = ({ answer }: HintedMistake): boolean => answer.source === 'pin';
  const rank = ({ program, count }: HintedMistake): number =>
    order === 'count' ? -count : firstOrder.indexOf(program) + 1 || firstOrder.length + 1;
  const shown = hinted.filter((one) => !hidesReviewed || !isReviewed(one)).sort((a, b) => rank(a) - rank(b));
  return (
    <>
      {status === 'failed' && <TrainingCard task={task} />}
      <div className="row wrap gallery-bar">
        <b role="status">
          {hinted.filter(isReviewed).length} of {hinted.length} reviewed
        </b>
        {status !== 'ready' && (
          <Badge tone="caution" icon={RefreshCw}>
            Hints that you have not reviewed may change once training ends
          </Badge>
        )}
        <span className="grow" />
        <Checkbox isChecked={hidesReviewed} onChange={setHidesReviewed}>
          Hide reviewed
        </Checkbox>
        <Select label="Order" isLabelHidden value={order} options={ORDERS} onChange={setOrder} />
      </div>
      <ul className="gallery" aria-label="Wrong programs and their hints">
        {shown.map((one) => (
          <MistakeCard
            key={one.program}
            mistake={one}
            hinter={hinter}
            file={task.file}
            isReal={mistakes !== undefined}
          />
        ))}
      </ul>
    </>
  );
}

/** A reviewed program has a card however rare it is, and keeps it when the author takes their word back. */
function useEverReviewed({ task }: Hinter): readonly string[] {
  const [ever, setEver] = useState<readonly string[]>([]);
  const all = [...new Set([...ever, ...reviewedPrograms(task)])];
  if (all.length > ever.length) setEver(all);
  return ever;
}
