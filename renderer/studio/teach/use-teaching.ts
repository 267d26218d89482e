import { useMemo } from 'react';
import { create } from 'zustand';
import type { Proposal, Student, Thought } from '../../../shared/simstudent/core/student';
import { Draft, type EditCheck } from '../../../shared/simstudent/programs/draft';
import { record, resume, type Answer } from '../../../shared/simstudent/programs/record';
import { editCheckFor, thinkAt } from '../../../shared/simstudent/programs/reflect';
import type { Replayed } from '../../../shared/simstudent/programs/replay';
import type { Taught } from '../../../shared/simstudent/taught';
import type { Task } from '../../../shared/task/task';
import { editManifest, type OpenTask } from '../state/lesson';

export interface Teaching {
  readonly draft: Draft;
  readonly editCheck: EditCheck;
  /** The learner once it has reflected on the present step. */
  readonly student: Student;
  readonly stopped: Thought['stopped'];
  /** Missing when it asks for a demonstration, and when its program is done. */
  readonly proposal?: Proposal;
  readonly answer: (answer: Answer) => void;
  /** What `answer` would save. */
  readonly taughtWith: (answer: Answer) => Taught;
  readonly startAgain: () => void;
}

/** By task id: the answers so far when the author asked for a fresh start, which outlasts a look elsewhere. */
const useRestarts = create<Readonly<Record<string, Taught['moments']>>>(() => ({}));

/** Where the learner has got to follows from the saved answers, so undo, redo and reopening all resume there. */
export function useTeaching({ file }: OpenTask, task: Task, taught: Taught, replayed: Replayed): Teaching {
  const restartedAt = useRestarts((restarts) => restarts[file.id]);
  const editCheck = useMemo(() => editCheckFor(task), [task]);
  const draft = useMemo(() => resume(taught, file, task, restartedAt), [restartedAt, taught, file, task]);
  const { student, stopped, proposals } = useMemo(
    () =>
      draft.isDone
        ? { student: replayed.student, stopped: [], proposals: [] }
        : thinkAt(replayed.student, draft, editCheck),
    [replayed, draft, editCheck],
  );
  const own = stopped.map(({ act, reason }): Answer => ({ kind: 'reflection', step: act, reason }));
  const taughtWith = (answer: Answer): Taught => record(taught, file, draft, [...own, answer]);
  return {
    draft,
    editCheck,
    student,
    stopped,
    proposal: proposals.at(0),
    taughtWith,
    answer(answer) {
      editManifest('the answer to the learner', { taught: taughtWith(answer) });
    },
    startAgain() {
      const kept = own.length > 0 ? record(taught, file, draft, own) : taught;
      if (kept !== taught) editManifest('the learner’s reflection', { taught: kept });
      useRestarts.setState({ [file.id]: kept.moments });
    },
  };
}
