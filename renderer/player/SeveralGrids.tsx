import { Check, X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Program } from '../../shared/language/program';
import { wins, type Task } from '../../shared/task/task';
import { say, type SentenceKey } from '../../shared/wording/catalogue';
import type { Grid } from '../../shared/world/grid';
import type { Frame } from '../grid/frame';
import { GridView } from '../grid/GridView';
import type { ShownGrid } from './use-grid-choice';

interface SeveralGridsProps {
  readonly task: Task;
  readonly drawings: readonly (readonly Grid[])[];
  readonly frame: Frame;
  readonly shown: ShownGrid;
  readonly program: Program;
  /** The program has just run to its end. Each drawing then shows whether it wins there. */
  readonly hasEnded: boolean;
  readonly onOpen: (drawing: number) => void;
}

/** Beyond this, the buttons have only their numbers. */
const MOST_PICTURES = 12;

/** Tells a learner that one program must win several grids, and opens each drawn one. */
export function SeveralGrids(props: SeveralGridsProps): ReactNode {
  const { task, drawings, frame, shown, program, hasEnded, onOpen } = props;
  const tried = hasEnded && shown.verdict ? program : undefined;
  const { world, messages } = task;
  const results = useMemo(
    () => tried && drawings.map((grids) => wins({ ...task, grids }, tried)),
    [task, drawings, tried],
  );
  if (task.grids.length === 1) return null;
  const isDrawn = drawings.length > 1;
  const notes: Record<string, SentenceKey> = {
    waiting: isDrawn ? 'grid.several' : 'grid.unknown',
    won: isDrawn ? 'grid.winsAll' : 'grid.winsAlways',
    lost: 'grid.loses',
  };
  // A loss says why this grid is played, but news of a win would give the end away.
  const verdict = shown.verdict === 'won' && !hasEnded ? 'waiting' : (shown.verdict ?? 'waiting');
  return (
    <>
      {isDrawn && (
        <div className="play-drawings" role="group" aria-label={say(messages, 'grid.list')}>
          {drawings.map(([grid], index) => {
            const isWon = results?.[index];
            const key = isWon === undefined ? 'grid.number' : isWon ? 'grid.numberWon' : 'grid.numberLost';
            return (
              <button
                key={index}
                className="play-button"
                aria-label={say(messages, key, { number: index + 1 })}
                aria-pressed={index === shown.grid.drawing}
                data-won={isWon}
                onClick={() => onOpen(index)}
              >
                {drawings.length <= MOST_PICTURES && <GridView {...{ world, grid, frame }} isPlain />}
                {index + 1}
                {isWon !== undefined && (isWon ? <Check /> : <X />)}
              </button>
            );
          })}
        </div>
      )}
      <p className="play-note" data-verdict={verdict} aria-live="polite">
        {say(messages, notes[verdict], { count: drawings.length })}
      </p>
    </>
  );
}
