import { useMemo, type ReactNode } from 'react';
import type { TaskFile } from '../../../shared/task/task-file';
import { Badge } from '../ui/surfaces';
import { listRechecks } from './rechecks';

/** Tells the author, in whichever view they changed the task, that Review has something for them. */
export function RecheckCount({ file }: { file: TaskFile }): ReactNode {
  const rechecks = useMemo(() => listRechecks(file).length, [file]);
  if (rechecks === 0) return null;
  return (
    <Badge tone="caution">
      {rechecks}
      <span className="unseen"> to look at again</span>
    </Badge>
  );
}
