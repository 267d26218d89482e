import { useState, type ReactNode } from 'react';
import { keepOffers } from '../intents/keep-offers';
import { useCurrentTask, useLesson } from '../state/lesson';
import { parsedTask } from '../state/parsed';
import { closeDialog } from '../state/view';
import { Dialog } from '../ui/Dialog';
import { Labelled } from '../ui/fields';
import { Segmented } from '../ui/Segmented';
import { count } from '../ui/words';
import { GenerationStatus } from './GenerationStatus';
import { OfferGallery } from './OfferGallery';
import type { Offer } from './generation';
import { useSource } from './use-source';
import { useKept } from './use-kept';
import { useGeneration } from './use-generation';

const BATCH = 9;

const PROGRAMS = [
  { value: 'mixed', label: 'Either' },
  { value: 'same', label: 'The same' },
  { value: 'varied', label: 'Varied' },
] as const;

const DIFFICULTIES = [
  { value: 'easier', label: 'Easier' },
  { value: 'same', label: 'As hard' },
  { value: 'harder', label: 'Harder' },
] as const;

/** Its number in the gallery gives way to the next one that is free in the lesson. */
function withoutNumber({ file }: Offer): Offer {
  return { file: { ...file, title: file.title?.replace(/ \(\d+\)$/, '') } };
}

export function MoreDialog(): ReactNode {
  const { file, choice, fields } = useSource(
    useCurrentTask()?.file,
    'Type a program, and Clew draws grids that need it.',
  );
  const tasks = useLesson((lesson) => lesson.tasks);
  const [program, setProgram] = useState<(typeof PROGRAMS)[number]['value']>('mixed');
  const [difficulty, setDifficulty] = useState<(typeof DIFFICULTIES)[number]['value']>('same');
  const [seed, setSeed] = useState(1);
  const unlike = tasks.flatMap((task) => (task.file && parsedTask(task.file).value ? [task.file] : []));
  const options = { count: BATCH, seed, program, difficulty, unlike };
  const generation = useGeneration(file && { make: 'more', file, options });
  const { kept, gallery } = useKept(generation.offers);
  const run = (): void => keepOffers('more like this', kept.map(withoutNumber), 'after');
  const submit = {
    label: kept.length ? `Keep ${count(kept.length, 'task')}` : 'Keep',
    isDisabled: !kept.length,
    run,
  };
  return (
    <Dialog title="More like this" isWide onClose={closeDialog} submit={submit}>
      <div className="row wrap generation-options">
        {choice}
        <Labelled label="Program">
          <Segmented label="Program" value={program} options={PROGRAMS} onChange={setProgram} />
        </Labelled>
        <Labelled label="Difficulty">
          <Segmented label="Difficulty" value={difficulty} options={DIFFICULTIES} onChange={setDifficulty} />
        </Labelled>
      </div>
      {fields}
      {file && (
        <GenerationStatus
          generation={generation}
          again={{ label: 'Make others', run: () => setSeed(seed + 1) }}
        >
          {generation.isBusy
            ? `Drawing task ${Math.min(BATCH, (generation.offers?.length ?? 0) + 1)} of ${BATCH}…`
            : gallery.offers.length > 0 && 'Tick the tasks to keep. They stay when you make others.'}
        </GenerationStatus>
      )}
      <OfferGallery {...gallery} />
    </Dialog>
  );
}
