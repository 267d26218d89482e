import { memo, useEffect, useState, type ReactNode } from 'react';
import type { Student } from '../../../shared/simstudent/core/student';
import { writeUnaided } from '../../../shared/simstudent/programs/unaided';
import { Draft } from '../../../shared/simstudent/programs/draft';
import { editCheckFor } from '../../../shared/simstudent/programs/reflect';
import { isSolved } from '../../../shared/task/task';
import { isOpenTask, titleOf, useLesson, type OpenTask } from '../state/lesson';
import { parsedTask } from '../state/parsed';
import { closeDialog, goTo } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Badge } from '../ui/surfaces';
import { count } from '../ui/words';

interface Outcome {
  readonly open: OpenTask;
  readonly draft: Draft;
  readonly solves: boolean;
}

/** What the learner writes for each task of the lesson, with no help. */
export function ExamDialog({ student }: { student: Student }): ReactNode {
  const [tasks] = useState(() => useLesson.getState().tasks.filter(isOpenTask));
  const [outcomes, setOutcomes] = useState<readonly (Outcome | undefined)[]>([]);
  const next = tasks.at(outcomes.length);
  // One task at a time, so that a long lesson does not freeze the window.
  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => setOutcomes([...outcomes, examine(student, next)]));
    return () => clearTimeout(timer);
  }, [student, next, outcomes]);
  const known = outcomes.filter((outcome) => outcome !== undefined);
  return (
    <Dialog title="The learner on its own" isWide onClose={closeDialog}>
      <p role="status" aria-busy={next !== undefined}>
        {next
          ? `It is trying task ${outcomes.length + 1} of ${tasks.length}…`
          : `With no help it solves ${known.filter(({ solves }) => solves).length} of ${count(known.length, 'task')}.`}
      </p>
      <ul className="teach-cards">
        {known.map((outcome) => (
          <OutcomeCard key={outcome.open.name} {...outcome} />
        ))}
      </ul>
    </Dialog>
  );
}

function examine(student: Student, open: OpenTask): Outcome | undefined {
  const task = parsedTask(open.file).value;
  if (!task) return undefined;
  const draft = writeUnaided(student, Draft.begin(task), editCheckFor(task));
  return { open, draft, solves: isSolved(task, draft.program) };
}

const OutcomeCard = memo(function OutcomeCard({ open, draft, solves }: Outcome): ReactNode {
  const teach = (): void => {
    closeDialog();
    goTo({ taskName: open.name });
  };
  return (
    <li className="stack tight card">
      <div className="row">
        <b className="grow clip">{titleOf(open)}</b>
        <Badge tone={solves ? 'good' : 'caution'}>
          {solves ? 'Solved' : draft.isDone ? 'Wrong' : 'Stuck'}
        </Badge>
      </div>
      <div className="grow teach-excerpt">
        <ProgramBlocks program={draft.program} messages={draft.task.messages} />
      </div>
      {!solves && (
        <Button aria-label={`Teach it ${titleOf(open)}`} onPress={teach}>
          Teach it
        </Button>
      )}
    </li>
  );
});
