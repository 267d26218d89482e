import { ChevronLeft, ChevronRight, Pause, Play, StepForward } from 'lucide-react';
import type { ReactNode } from 'react';
import { sizeOf } from '../../../shared/language/program';
import type { Cell } from '../../../shared/world/terrain';
import { AfterView, GridView } from '../../grid/GridView';
import { Button, IconButton } from '../ui/Button';
import { Badge, Notice } from '../ui/surfaces';
import { OUTCOMES, count } from '../ui/words';
import type { Trial } from './use-trial';

/** Runs the program that is being edited. */
export function TrialPanel({ trial, marked }: { trial: Trial; marked?: readonly Cell[] }): ReactNode {
  const { field, error, program, playback, grid, outcome, remark } = trial;
  if (error) return <Notice tone="caution">{error}</Notice>;
  const { world, grids } = field;
  const isPlaying = playback.status === 'playing';
  const isEmpty = program.length === 0;
  return (
    <section className="panel trial" aria-label="Trial run">
      <GridView
        {...{ world, grid }}
        marked={marked ?? remark?.cells}
        scene={playback.scene}
        stepMilliseconds={playback.stepMilliseconds}
        isRevealed
        label="The grid"
      />
      {grid.after && (
        <div className="row trial-after">
          <span className="muted small">Should end like this</span>
          <AfterView {...{ world, grid }} label="How the grid should be left" />
        </div>
      )}
      {grids.length > 1 && <GridStepper trial={trial} />}
      <div className="row tight">
        <Button
          icon={isPlaying ? Pause : Play}
          isDisabled={isEmpty}
          onPress={isPlaying ? playback.pause : playback.play}
        >
          {isPlaying ? 'Pause' : 'Run'}
        </Button>
        <IconButton icon={StepForward} label="Run one block" isDisabled={isEmpty} onPress={playback.step} />
        <span className="grow muted">{count(sizeOf(program), 'block')}</span>
        <span role="status">
          {!isEmpty && <Badge tone={outcome === 'won' ? 'good' : 'neutral'}>{OUTCOMES[outcome]}</Badge>}
        </span>
      </div>
      {remark && <p className="muted small">{remark.text}</p>}
    </section>
  );
}

function GridStepper({ trial: { field, program, grid, failed, choose } }: { trial: Trial }): ReactNode {
  const { grids } = field;
  const step = (by: number): void => choose(grids[(grid.index + by + grids.length) % grids.length]);
  return (
    <div className="row tight" role="group" aria-label="Grids">
      <IconButton icon={ChevronLeft} label="Previous grid" onPress={() => step(-1)} />
      <span aria-live="polite" className="trial-grid">
        Grid {grid.index + 1} of {grids.length}
      </span>
      <IconButton icon={ChevronRight} label="Next grid" onPress={() => step(1)} />
      <span className="grow" />
      {program.length > 0 &&
        (!failed ? (
          <span className="muted small">Wins them all</span>
        ) : failed === grid ? (
          <span className="muted small">The first that it fails</span>
        ) : (
          <Button variant="quiet" onPress={() => choose(failed)}>
            Fails grid {failed.index + 1}
          </Button>
        ))}
    </div>
  );
}
