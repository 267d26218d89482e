import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { withLessonMisconceptions } from '../../../shared/hints/lesson-misconceptions';
import { misconceptionFinder } from '../../../shared/hints/misconceptions';
import { isSameProgram, type Program } from '../../../shared/language/program';
import { typicalWrongPrograms } from '../../../shared/mistakes/typical';
import { Targets } from '../../../shared/policy/targets/targets';
import { toTask } from '../../../shared/task/read-task';
import type { TaskFile } from '../../../shared/task/task-file';
import { isOpenTask, titleOf, useLesson, type OpenTask } from '../state/lesson';
import { toResult } from '../state/parsed';
import { useFreshBundle } from '../state/use-bundle';
import { Select } from '../ui/fields';
import { ProgramBlocks } from '../ui/ProgramBlocks';
import type { Misconception } from './keep-misconception';

interface Props {
  readonly open: OpenTask;
  readonly misconception: Misconception;
}

interface Matches {
  readonly programs: readonly Program[];
  readonly tried: number;
}

const MOST_TRIED = 80;
const MOST_SHOWN = 9;

/** The likely wrong programs that a misconception matches by its pattern, in one task of the lesson at a time. */
export function OtherMatches({ open, misconception }: Props): ReactNode {
  const tasks = useLesson((lesson) => lesson.tasks);
  const language = useLesson(({ manifest }) => manifest.language);
  const [chosen, choose] = useState(open.name);
  const reached = misconception.reach === 'task' ? [open] : tasks.filter(isOpenTask);
  const shown = reached.find(({ name }) => name === chosen) ?? open;
  const solutions = useFreshBundle(shown)?.solutions;
  const text = useDeferredValue(JSON.stringify({ ...misconception, name: '' }));
  const matches = useMemo(() => {
    const known: Misconception = JSON.parse(text);
    const source = { ...open.file, misconceptions: [{ ...known, message: known.message || '…' }] };
    const file =
      shown.name === open.name
        ? source
        : withLessonMisconceptions({ ...shown.file, misconceptions: [] }, [source], language);
    return toResult(() => findMatches(solutions ? { ...file, solutions: [...solutions] } : file)).value;
  }, [text, open, shown, solutions, language]);

  return (
    <section className="stack tight" aria-label="What else it catches">
      <div className="row wrap">
        <b className="grow">What else it catches</b>
        {reached.length > 1 && (
          <Select
            label="In the task"
            isLabelHidden
            value={shown.name}
            options={reached.map((task) => ({ value: task.name, label: titleOf(task) }))}
            onChange={choose}
          />
        )}
      </div>
      <p className="muted" role="status">
        {matches
          ? `${matches.programs.length} of ${matches.tried} other likely wrong programs for this task would get your message.`
          : 'That can be shown once this task has a solution, or is trained.'}
        {reached.length > 1 &&
          !open.file.solutions?.length &&
          ' Other tasks get it only when its own task lists a solution.'}
      </p>
      <ul className="teach-cards">
        {matches?.programs.slice(0, MOST_SHOWN).map((program, index) => (
          <li key={index} className="card">
            <ProgramBlocks program={program} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function findMatches(file: TaskFile): Matches | undefined {
  const task = toTask(file);
  if (task.solutions.length === 0) return undefined;
  const listed = task.misconceptions.flatMap(({ programs }) => programs);
  const tried = typicalWrongPrograms(task, MOST_TRIED)
    .map(({ program }) => program)
    .filter((program) => !listed.some((other) => isSameProgram(other, program)));
  return { programs: tried.filter(misconceptionFinder(task, new Targets(task, []))), tried: tried.length };
}
