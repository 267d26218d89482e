import { Pause, Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { parseMaze, type Cell } from '../../../shared/world/terrain';
import { sizeOf, type Program } from '../../../shared/language/program';
import { runProgram, type Outcome, type World } from '../../../shared/language/run';
import { MazeView } from '../../grid/MazeView';
import { usePlayback, type Playback } from '../../player/use-playback';
import { attempt } from '../state/parsed';
import { Button } from '../ui/Button';
import { Badge, Notice } from '../ui/surfaces';
import { count } from '../ui/words';

interface Trial {
  readonly world: World;
  readonly mazeError?: string;
  readonly program: Program;
  readonly playback: Playback;
}

const OUTCOMES: Readonly<Record<Outcome, string>> = {
  won: 'Reaches the goal',
  crashed: 'Crashes',
  stopped: 'Misses the goal',
  endless: 'Never ends',
  unfinished: 'Unfinished',
};

/** The playback needs some maze, even while the task's cannot be read. */
const NO_MAZE = parseMaze(['SG'], 'east');

export function useTrial({ maze: rows, facing, rules = 'code.org' }: TaskFile, program: Program = []): Trial {
  const { value: maze = NO_MAZE, error } = useMemo(
    () => attempt(() => parseMaze(rows, facing)),
    [rows, facing],
  );
  const world = { maze, rules };
  return { world, mazeError: error, program, playback: usePlayback(world, program, {}) };
}

/** Runs the program that is being edited. */
export function TrialPanel({ trial, marked }: { trial: Trial; marked?: readonly Cell[] }): ReactNode {
  const { world, mazeError, program, playback } = trial;
  if (mazeError) return <Notice tone="caution">{mazeError}</Notice>;
  const { outcome } = runProgram(world, program);
  const isPlaying = playback.status === 'playing';
  return (
    <section className="panel trial" aria-label="Trial run">
      <MazeView
        maze={world.maze}
        scene={playback.scene}
        stepMilliseconds={playback.stepMilliseconds}
        marked={marked}
        label="The maze"
      />
      <div className="row">
        <Button
          icon={isPlaying ? Pause : Play}
          isDisabled={program.length === 0}
          onPress={isPlaying ? playback.pause : playback.play}
        >
          {isPlaying ? 'Pause' : 'Run'}
        </Button>
        <span className="grow muted">{count(sizeOf(program), 'block')}</span>
        <span role="status">
          {program.length > 0 && (
            <Badge tone={outcome === 'won' ? 'good' : 'neutral'}>{OUTCOMES[outcome]}</Badge>
          )}
        </span>
      </div>
    </section>
  );
}
