import { X } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Hinter } from '../../../shared/hints/hinter';
import { parseProgram } from '../../../shared/language/parse';
import { refuseForeignBlocks } from '../../../shared/task/task';
import type { OpenTask } from '../state/lesson';
import { toResult } from '../state/parsed';
import { IconButton } from '../ui/Button';
import { Notice, Panel } from '../ui/surfaces';
import { count } from '../ui/words';
import { MistakeCard } from './MistakeCard';
import { withHints } from './hinted-mistakes';
import { closeReportedProgram, useReportedProgram } from './reported-program';

/** The program that the author chose in the class report. */
export function ReportedProgram({ task, hinter }: { task: OpenTask; hinter: Hinter }): ReactNode {
  const mistake = useReportedProgram((visit) => (visit.taskName === task.name ? visit.mistake : undefined));
  const found = useMemo(
    () =>
      mistake &&
      toResult(() => {
        refuseForeignBlocks(hinter.task, parseProgram(mistake.program));
        return withHints(hinter, [mistake]).at(0);
      }),
    [hinter, mistake],
  );
  if (!mistake || !found) return null;
  return (
    <Panel
      title="From the class report"
      help={`${count(mistake.count, 'pupil')} built this program.`}
      actions={<IconButton icon={X} label="Put this program away" onPress={closeReportedProgram} />}
    >
      {found.value ? (
        <ul className="gallery" aria-label="The pupils’ program">
          <MistakeCard mistake={found.value} hinter={hinter} file={task.file} isReal={false} />
        </ul>
      ) : (
        <Notice>{found.error ?? 'It solves the task as it stands now, so it gets no hint.'}</Notice>
      )}
    </Panel>
  );
}
