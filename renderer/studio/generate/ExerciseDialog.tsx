import { useState, type ReactNode } from 'react';
import { keepOffers } from '../intents/keep-offers';
import { useCurrentTask } from '../state/lesson';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { count } from '../ui/words';
import { MakingStatus } from './MakingStatus';
import { OfferGallery } from './OfferGallery';
import { useInLessonLanguage } from './use-in-lesson-language';
import { useKept } from './use-kept';
import { useMaking } from './use-making';

export function ExerciseDialog(): ReactNode {
  const file = useInLessonLanguage(useCurrentTask()?.file);
  const [seed, setSeed] = useState(1);
  const making = useMaking(file && { make: 'exercises', file, seed });
  const { kept, gallery } = useKept(making.offers);
  const run = (): void => keepOffers('new exercises', kept, 'after');
  const label = kept.length ? `Keep ${count(kept.length, 'exercise')}` : 'Keep';
  return (
    <Dialog
      title="Other kinds of exercise"
      isWide
      onClose={closeDialog}
      submit={{ label, isDisabled: !kept.length, run }}
    >
      <MakingStatus making={making} again={{ label: 'Make others', run: () => setSeed(seed + 1) }}>
        {making.isBusy
          ? 'Making exercises…'
          : gallery.offers.length > 0 && 'Each card shows what learners start with. Tick the ones to keep.'}
      </MakingStatus>
      <div className="offer-pairs">
        <OfferGallery {...gallery} />
      </div>
    </Dialog>
  );
}
