import { useState, type ReactNode } from 'react';
import { keepOffers } from '../intents/keep-offers';
import { useCurrentTask } from '../state/lesson';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { count } from '../ui/words';
import { GenerationStatus } from './GenerationStatus';
import { OfferGallery } from './OfferGallery';
import { useInLessonLanguage } from './use-in-lesson-language';
import { useKept } from './use-kept';
import { useGeneration } from './use-generation';

export function ExerciseDialog(): ReactNode {
  const file = useInLessonLanguage(useCurrentTask()?.file);
  const [seed, setSeed] = useState(1);
  const generation = useGeneration(file && { make: 'exercises', file, seed });
  const { kept, gallery } = useKept(generation.offers);
  const run = (): void => keepOffers('new exercises', kept, 'after');
  const label = kept.length ? `Keep ${count(kept.length, 'exercise')}` : 'Keep';
  return (
    <Dialog
      title="Other kinds of exercise"
      isWide
      onClose={closeDialog}
      submit={{ label, isDisabled: !kept.length, run }}
    >
      <GenerationStatus
        generation={generation}
        again={{ label: 'Make others', run: () => setSeed(seed + 1) }}
      >
        {generation.isBusy
          ? 'Making exercises…'
          : gallery.offers.length > 0 && 'Each card shows what learners start with. Tick the ones to keep.'}
      </GenerationStatus>
      <div className="offer-pairs">
        <OfferGallery {...gallery} />
      </div>
    </Dialog>
  );
}
