import { GraduationCap } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { replay, type Replayed } from '../../../shared/simstudent/programs/replay';
import { NOTHING_TAUGHT, type Taught } from '../../../shared/simstudent/taught';
import type { Task } from '../../../shared/task/task';
import { parseProgram } from '../../../shared/language/parse';
import { editManifest, useLesson, type OpenTask } from '../state/lesson';
import { toResult, parsedTask } from '../state/parsed';
import { hasUnreachableGoal } from '../state/training';
import { useFreshBundle } from '../state/use-bundle';
import { goTo } from '../state/view';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/surfaces';
import { LearnerPanel } from './LearnerPanel';
import { History } from './History';
import { Misconceptions } from './Misconceptions';
import { Rules } from './Rules';
import './teach.css';
import { useTeaching } from './use-teaching';

export function TeachView({ task: open }: { task: OpenTask }): ReactNode {
  const taught = useLesson(({ manifest }) => manifest.taught) ?? NOTHING_TAUGHT;
  const { tasks, moments } = taught;
  const replayed = useMemo(() => toResult(() => replay({ tasks, moments })), [tasks, moments]);
  const parsed = parsedTask(open.file);
  const found = useFreshBundle(open)?.solutions;
  const task = useMemo(
    () =>
      parsed.value?.solutions.length === 0 && found
        ? { ...parsed.value, solutions: found.map(parseProgram) }
        : parsed.value,
    [parsed, found],
  );

  if (!task || hasUnreachableGoal(task)) {
    const actions = <Button onPress={() => goTo({ tab: 'Design' })}>Go to Design</Button>;
    return (
      <EmptyState icon={GraduationCap} title="This task cannot be taught yet" actions={actions}>
        {parsed.error ?? 'No path leads from the start to the goal.'}
      </EmptyState>
    );
  }
  if (!replayed.value) {
    const forget = (): void => editManifest('forgetting what was taught', { taught: undefined });
    return (
      <EmptyState
        icon={GraduationCap}
        title="The saved teaching cannot be read"
        actions={<Button onPress={forget}>Start with a new learner</Button>}
      >
        {replayed.error}
      </EmptyState>
    );
  }
  return <Teaching open={open} task={task} taught={taught} replayed={replayed.value} />;
}

interface Props {
  readonly open: OpenTask;
  readonly task: Task;
  readonly taught: Taught;
  readonly replayed: Replayed;
}

function Teaching({ open, task, taught, replayed }: Props): ReactNode {
  const teaching = useTeaching(open, task, taught, replayed);
  return (
    <div className="teach">
      <LearnerPanel teaching={teaching} history={replayed.history} />
      <div className="stack scroll teach-notes">
        <Rules taught={taught} teaching={teaching} />
        <Misconceptions file={open.file} />
        <History taught={taught} history={replayed.history} />
      </div>
    </div>
  );
}
