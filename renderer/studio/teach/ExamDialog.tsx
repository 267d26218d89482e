import { useMemo, type ReactNode } from 'react';
import type { Student } from '../../../shared/simstudent/core/student';
import { writeUnaided } from '../../../shared/simstudent/programs/unaided';
import { Draft } from '../../../shared/simstudent/programs/draft';
import { conscienceFor } from '../../../shared/simstudent/programs/reflect';
import { isSolved } from '../../../shared/task/task';
import { isOpenTask, titleOf, useLesson } from '../state/lesson';
import { parsedTask } from '../state/parsed';
import { closeDialog, goTo } from '../state/view';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import { Badge } from '../ui/surfaces';
import { count } from '../ui/words';

/** What the learner writes for each task of the lesson, with no help. */
export function ExamDialog({ student }: { student: Student }): ReactNode {
  const tasks = useLesson((lesson) => lesson.tasks);
  const results = useMemo(
    () =>
      tasks.filter(isOpenTask).flatMap((open) => {
        const task = parsedTask(open.file).value;
        if (!task) return [];
        const draft = writeUnaided(student, Draft.begin(task), conscienceFor(task));
        return [{ open, draft, solves: isSolved(task, draft.program) }];
      }),
    [tasks, student],
  );
  const teach = (taskName: string): void => {
    closeDialog();
    goTo({ taskName });
  };
  return (
    <Dialog title="The learner on its own" isWide onClose={closeDialog}>
      <p>
        With no help it solves {results.filter(({ solves }) => solves).length} of{' '}
        {count(results.length, 'task')}.
      </p>
      <ul className="teach-cards">
        {results.map(({ open, draft, solves }) => (
          <li key={open.name} className="stack tight card">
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
              <Button aria-label={`Teach it ${titleOf(open)}`} onPress={() => teach(open.name)}>
                Teach it
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
