import { useMemo, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { Badge } from '../ui/surfaces';
import { listDoubts } from './doubts';

/** Tells the author, in whichever view they changed the task, that Review has something for them. */
export function DoubtCount({ file }: { file: TaskFile }): ReactNode {
  const doubts = useMemo(() => listDoubts(file).length, [file]);
  if (doubts === 0) return null;
  return (
    <Badge tone="caution">
      {doubts}
      <span className="unseen"> to look at again</span>
    </Badge>
  );
}
