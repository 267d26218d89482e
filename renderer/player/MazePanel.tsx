import type { ReactNode } from 'react';
import { DIRECTIONS, type Cell } from '../../shared/world/terrain';
import type { Task } from '../../shared/task/task';
import { say, sayList } from '../../shared/wording/catalogue';
import { MazeView } from '../grid/MazeView';
import type { Playback } from './use-playback';

const TILES = '#.XSG';

/** The maze as a picture, and in words for a screen reader. */
export function MazePanel({
  task,
  playback,
  marked,
}: {
  task: Task;
  playback: Playback;
  marked?: readonly Cell[];
}): ReactNode {
  const { maze, messages } = task;
  const { x, y, heading } = playback.scene?.pose ?? maze.start;
  const label = say(messages, 'player.maze', {
    row: y + 1,
    column: x + 1,
    facing: say(messages, `choice.compass.${DIRECTIONS.at(heading % 4)}`),
    goalRow: maze.goal.y + 1,
    goalColumn: maze.goal.x + 1,
  });
  const names = sayList(messages, 'player.tiles');
  return (
    <div className="play-maze">
      <MazeView
        maze={maze}
        scene={playback.scene}
        stepMilliseconds={playback.stepMilliseconds}
        marked={marked}
        label={label}
      />
      <div className="play-unseen">
        {maze.rows.map((row, index) => (
          <p key={index}>
            {say(messages, 'player.mazeRow', {
              row: index + 1,
              tiles: [...row].map((tile) => names[TILES.indexOf(tile)]).join(', '),
            })}
          </p>
        ))}
      </div>
      <p className="play-unseen" aria-live="polite">
        {playback.status === 'paused' && label}
      </p>
    </div>
  );
}
