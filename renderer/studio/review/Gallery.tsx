import { CircleCheck, LoaderCircle, RefreshCw } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import type { Bundle } from '../../../shared/bundle/bundle';
import type { Hinter } from '../../../shared/hints/hinter';
import { useLesson, type OpenTask } from '../state/lesson';
import { useStatus } from '../state/training';
import { TrainingCard } from '../training/TrainingCard';
import { Checkbox, Select } from '../ui/fields';
import { Badge, EmptyState, Notice } from '../ui/surfaces';
import { ExhibitCard } from './ExhibitCard';
import { byDoubt, reviewedPrograms, withAuthorsWord, type Exhibit, type Mistake } from './exhibits';
import { useGallery } from './use-gallery';

interface Props {
  readonly task: OpenTask;
  readonly bundle: Bundle;
  readonly hinter: Hinter;
  /** Real learners'. With none, they are simulated. */
  readonly mistakes?: readonly Mistake[];
}

const ORDERS = [
  { value: 'doubt', label: 'Least sure and longest first' },
  { value: 'count', label: 'Most common first' },
] as const;

export function Gallery({ task, bundle, hinter, mistakes }: Props): ReactNode {
  const taught = useLesson(({ manifest }) => manifest.taught);
  const status = useStatus(task);
  const { value, error } = useGallery({ bundle, taught, mistakes });
  const reviewed = useEverReviewed(hinter);
  const exhibits = useMemo(() => {
    const wanted =
      mistakes?.filter(({ program }) => reviewed.includes(program)) ??
      reviewed.map((program) => ({ program, count: 0 }));
    return value && withAuthorsWord(hinter, value, wanted);
  }, [hinter, value, mistakes, reviewed]);
  const [order, setOrder] = useState<'doubt' | 'count'>(mistakes ? 'count' : 'doubt');
  const [hidesReviewed, setHidesReviewed] = useState(false);
  // The first order stays, so that cards do not jump about as they are corrected.
  const [firstOrder, setFirstOrder] = useState<readonly string[]>();
  if (exhibits && !firstOrder) setFirstOrder(byDoubt(exhibits).map(({ program }) => program));

  if (error) return <Notice tone="bad">{error}</Notice>;
  if (!exhibits || !firstOrder)
    return <EmptyState icon={LoaderCircle} title="Gathering mistakes and their hints…" />;
  if (exhibits.length === 0)
    return <EmptyState icon={CircleCheck} title="There are no wrong programs to review" />;

  const isReviewed = ({ answer }: Exhibit): boolean => answer.source === 'pin';
  const rank = ({ program, count }: Exhibit): number =>
    order === 'count' ? -count : firstOrder.indexOf(program) + 1 || firstOrder.length + 1;
  const shown = exhibits
    .filter((one) => !hidesReviewed || !isReviewed(one))
    .sort((a, b) => rank(a) - rank(b));
  return (
    <>
      {status === 'failed' && <TrainingCard task={task} />}
      <div className="row wrap gallery-bar">
        <b role="status">
          {exhibits.filter(isReviewed).length} of {exhibits.length} reviewed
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
          <ExhibitCard
            key={one.program}
            exhibit={one}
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
