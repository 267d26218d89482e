import { FileWarning } from 'lucide-react';
import { memo, type CSSProperties, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { drawableRows } from '../../../shared/world/transform-drawing';
import { DrawingArt } from '../../grid/DrawingArt';
import { paint } from '../../grid/shapes';
import { worldOf } from '../world';

interface Props {
  readonly file?: Pick<TaskFile, 'world' | 'maze' | 'facing' | 'items'>;
  readonly isLarge?: boolean;
}

export const Thumbnail = memo(function Thumbnail({ file, isLarge }: Props): ReactNode {
  if (!file) {
    return (
      <span className="thumbnail">
        <FileWarning />
      </span>
    );
  }
  const world = worldOf(file);
  const drawing = { maze: drawableRows(file.maze), facing: file.facing, items: file.items };
  return (
    <span className="thumbnail" style={{ '--backdrop': paint(world.sprites.backdrop) } as CSSProperties}>
      <DrawingArt world={world} drawing={drawing} isPlain={!isLarge} />
    </span>
  );
});
