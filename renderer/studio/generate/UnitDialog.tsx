import { useState, type ReactNode } from 'react';
import { UNIT_SIZES } from '../../../shared/generate/unit/sizes';
import { ENGLISH } from '../../../shared/wording/language';
import { createLessonOf, keepOffers } from '../intents/keep-offers';
import { LanguageSelect } from '../settings/LanguageSelect';
import { useCurrentTask } from '../state/lesson';
import { showFailure } from '../state/messages';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { NumberField, TextField } from '../ui/fields';
import { count } from '../ui/words';
import { GenerationStatus } from './GenerationStatus';
import { OfferGallery, keyOfOffer } from './OfferGallery';
import type { Offer } from './generation';
import { useSource } from './use-source';
import { useInLessonLanguage } from './use-in-lesson-language';
import { useGeneration } from './use-generation';

interface Props {
  /** Otherwise the tasks are added to the open lesson. */
  readonly isNewLesson?: boolean;
  readonly typedTitle?: string;
}

export function UnitDialog({ isNewLesson = false, typedTitle = '' }: Props): ReactNode {
  const task = useCurrentTask()?.file;
  const source = useSource(
    isNewLesson ? undefined : task,
    'Type the program that learners should be able to write by the end. Clew draws the tasks that lead up to it.',
  );
  const inLesson = useInLessonLanguage(source.file);
  const [language, setLanguage] = useState<string>();
  const file = isNewLesson ? source.file && { ...source.file, language } : inLesson;
  const [title, setTitle] = useState(typedTitle);
  const [size, setSize] = useState<number>(UNIT_SIZES.usual);
  const [seed, setSeed] = useState(1);
  const [dropped, setDropped] = useState<readonly string[]>([]);
  const endsWithSource = !source.isTyped;
  const generation = useGeneration(
    file && { make: 'unit', file, options: { count: size, seed, endsWithSource } },
  );
  const { offers = [], isBusy } = generation;

  const isSource = (offer: Offer): boolean => endsWithSource && offer === offers.at(-1);
  const isKept = (offer: Offer): boolean => !dropped.includes(keyOfOffer(offer));
  const onKeep = (offer: Offer, keeps: boolean): void =>
    setDropped(keeps ? dropped.filter((key) => key !== keyOfOffer(offer)) : [...dropped, keyOfOffer(offer)]);
  const kept = offers.filter((offer) => isKept(offer) && !isSource(offer));
  const run = (): void => {
    if (isNewLesson) createLessonOf(title.trim() || 'Untitled lesson', language, kept).catch(showFailure);
    else keepOffers('new unit', kept, endsWithSource ? 'before' : 'at the end');
  };
  const label = isNewLesson ? 'Create' : kept.length ? `Add ${count(kept.length, 'task')}` : 'Add';
  return (
    <Dialog
      title={isNewLesson ? 'New lesson from a solution' : 'Build a unit'}
      isWide
      onClose={closeDialog}
      submit={{ label, isDisabled: isBusy || kept.length === 0, run }}
    >
      <div className="row wrap generation-options">
        {isNewLesson && (
          <TextField label="Title" placeholder="Untitled lesson" value={title} onChange={setTitle} />
        )}
        {source.choice}
        <NumberField
          label="Tasks"
          min={UNIT_SIZES.least}
          max={UNIT_SIZES.most}
          value={size}
          onChange={(typed = size) => setSize(typed)}
        />
        {isNewLesson && (
          <LanguageSelect
            label="Learners’ language"
            value={language ?? ENGLISH}
            known={[]}
            onChange={setLanguage}
          />
        )}
      </div>
      {source.fields}
      {file && (
        <GenerationStatus
          generation={generation}
          again={{ label: 'Make another', run: () => setSeed(seed + 1) }}
        >
          {isBusy
            ? `Drawing task ${Math.min(size, offers.length + 1)} of ${size}…`
            : offers.length > 0 &&
              'Each idea comes alone before it is combined. Untick any task to leave it out.'}
        </GenerationStatus>
      )}
      <OfferGallery {...{ offers, isKept, onKeep }} isFixed={isSource} isOrdered />
    </Dialog>
  );
}
