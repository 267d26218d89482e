import { printProgram } from '../language/print';
import type { Path, Program } from '../language/program';
import { typicalWrongPrograms } from '../mistakes/typical';
import type { Task } from '../task/task';
import type { TaskFile } from '../task/task-file';
import { describeOutcome } from '../wording/outcome';
import { mistakeOfMisconception } from './advice';
import { judgesOf, type Judge } from './judge';
import type { LessonTasks } from './lesson-tasks';
import type { Mistake, Topic } from './report';

/** Of Clew's own. All of the author's are shown. */
const MOST_LIKELY = 4;
const FEWEST_LIKELY = 2;
const PROGRAMS_TO_CHOOSE_FROM = 40;

export interface SheetMistake extends Mistake {
  readonly program: Program;
  /** What happens when it runs, as the pupil is told. */
  readonly outcome: string;
  readonly blocks: readonly Path[];
}

export interface SheetTask {
  readonly title: string;
  readonly file: TaskFile;
  /** With the solver's solution, if it lists none. */
  readonly task: Task;
  readonly topics: readonly Topic[];
  readonly mistakes: readonly SheetMistake[];
}

export interface Sheet {
  readonly title: string;
  readonly tasks: readonly SheetTask[];
  readonly notes: readonly string[];
}

export function sheetOf(lesson: LessonTasks): Sheet {
  const { judges, notes } = judgesOf(lesson);
  const tasks = judges.map((judge) => {
    const { title, file, task, topics } = judge;
    return { title, file, task, topics, mistakes: likelyMistakes(judge) };
  });
  return { title: lesson.title, tasks, notes };
}

/** The author's own, and then the likeliest of each kind. */
function likelyMistakes(judge: Judge): SheetMistake[] {
  const { task } = judge;
  const show = (mistake: Mistake, program: Program): SheetMistake => {
    const { text, blocks } = describeOutcome({ ...task, misconceptions: [] }, program);
    return { ...mistake, program, outcome: text, blocks };
  };
  const own = task.misconceptions.flatMap(({ programs }) => {
    const wrong = programs.map((one) => judge.read(printProgram(one))).find(({ isSolved }) => !isSolved);
    return wrong ? show(judge.mistakeIn(wrong), wrong.program) : [];
  });
  const covered = new Set(
    task.misconceptions.flatMap(({ programs }) => programs.map((one) => printProgram(one))),
  );
  const typical = typicalWrongPrograms(task, PROGRAMS_TO_CHOOSE_FROM)
    .filter(({ misconception }) => misconception.reason !== 'right-so-far')
    .filter(({ program }) => !covered.has(printProgram(program)))
    .map(({ misconception, program }) => ({ program, mistake: mistakeOfMisconception(misconception) }))
    .filter(
      ({ mistake }, index, all) => index === all.findIndex((one) => one.mistake.advice === mistake.advice),
    )
    .slice(0, Math.max(FEWEST_LIKELY, MOST_LIKELY - own.length));
  return [...own, ...typical.map(({ mistake, program }) => show(mistake, program))];
}
