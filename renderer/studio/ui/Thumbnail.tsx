import { FileWarning } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { MazeArt } from '../../grid/MazeArt';
import { drawableRows } from '../design/maze-edits';

export const Thumbnail = memo(function Thumbnail({
  file,
  isLarge,
}: {
  file?: TaskFile;
  isLarge?: boolean;
}): ReactNode {
  return (
    <span className="thumbnail">
      {file ? (
        <MazeArt rows={drawableRows(file.maze)} facing={file.facing} isPlain={!isLarge} />
      ) : (
        <FileWarning />
      )}
    </span>
  );
});
