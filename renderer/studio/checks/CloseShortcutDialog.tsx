import { useState, type ReactNode } from 'react';
import { unlessEmpty } from '../../../shared/collections';
import type { Hardened } from '../../../shared/generate/harden';
import { CONCEPTS } from '../../../shared/language/concepts';
import { describeRequirement } from '../../../shared/solver/describe';
import { drawingsOf } from '../../../shared/task/drawings';
import type { TaskFile } from '../../../shared/task/task-file';
import type { Cell } from '../../../shared/world/terrain';
import { DrawingArt } from '../../grid/DrawingArt';
import { CellMarks } from '../../grid/overlays';
import { GenerationStatus } from '../generate/GenerationStatus';
import { useGeneration } from '../generate/use-generation';
import { editTask, useCurrentTask } from '../state/lesson';
import { announce } from '../state/messages';
import { closeDialog } from '../state/view';
import { worldOf } from '../world';
import { Dialog } from '../ui/Dialog';
import { Notice } from '../ui/surfaces';

export function CloseShortcutDialog(): ReactNode {
  const file = useCurrentTask()?.file;
  const [seed, setSeed] = useState(1);
  const generation = useGeneration(file && { make: 'harden', file, seed });
  const { hardened, isBusy } = generation;
  const isChanged = Boolean(hardened?.changes.length);
  const concepts = CONCEPTS.filter((concept) => hardened?.open.some((open) => open.concept === concept));
  // One program may be both shorter and without the concept.
  const unclosed = hardened?.open.filter(
    ({ example }, index, all) => all.findIndex((other) => other.example === example) === index,
  );
  const apply = (requires: TaskFile['requires']): void => {
    if (!hardened) return;
    closeDialog();
    const unproved = unlessEmpty([...hardened.unproved]);
    editTask('closing the shortcut', { ...hardened.file, requires, unproved });
    announce('Changed the task.');
  };
  const change = { label: 'Change the grids', isDisabled: !isChanged, run: () => apply(file?.requires) };
  const wanted = new Intl.ListFormat('en-GB').format(concepts.map(describeRequirement));
  const require = {
    label: isChanged ? `Change them, and require ${wanted}` : `Require ${wanted}`,
    run: () => apply([...(file?.requires ?? []), ...concepts]),
  };
  return (
    <Dialog
      title="Close the shortcut"
      isWide
      onClose={closeDialog}
      submit={concepts.length > 0 ? require : change}
      other={concepts.length > 0 && isChanged ? change : undefined}
    >
      <GenerationStatus
        generation={generation}
        again={{ label: 'Try another way', run: () => setSeed(seed + 1) }}
      >
        {isBusy ? 'Looking for grids that only your solution wins…' : hardened?.changes.join(' ')}
      </GenerationStatus>
      {unclosed?.map(({ message }) => (
        <Notice key={message} tone="caution">
          {message}
        </Notice>
      ))}
      {hardened && hardened.unproved.length > 0 && <Notice>{hardened.unproved.join(' ')}</Notice>}
      {file && <Comparison file={file} hardened={isChanged ? hardened : undefined} />}
    </Dialog>
  );
}

function Comparison({ file, hardened }: { file: TaskFile; hardened?: Hardened }): ReactNode {
  const drawnBefore = drawingsOf(file).length;
  const side = (title: string, shown: TaskFile, marksOn: (drawing: number) => Cell[]): ReactNode => (
    <section className="stack" aria-label={title}>
      <h3>{title}</h3>
      <div className="shortcut-grids">
        {drawingsOf(shown).map((drawing, index) => (
          <figure key={index}>
            <DrawingArt world={worldOf(file)} drawing={drawing}>
              <CellMarks cells={marksOn(index)} />
            </DrawingArt>
            <figcaption className="muted small">
              Grid {index + 1}
              {index >= drawnBefore ? ', new' : marksOn(index).length > 0 && ', changed where marked'}
            </figcaption>
          </figure>
        ))}
      </div>
    </section>
  );
  return (
    <div className="shortcut-comparison">
      {side('Now', file, () => [])}
      {hardened &&
        side('After', hardened.file, (index) => hardened.cells.filter(({ drawing }) => drawing === index))}
    </div>
  );
}
