import { UNEXPLAINED, type PredictedEnd } from '../generate/exercises/prediction';
import { printProgram } from '../language/print';
import type { Program } from '../language/program';
import { typicalWrongPrograms } from '../mistakes/typical';
import type { Task } from '../task/task';
import type { TaskFile } from '../task/task-file';
import { saySentence } from '../wording/catalogue';
import { describeOutcome, type Remark } from '../wording/outcome';
import { DIRECTIONS } from '../world/terrain';
import { authorsMistake, mistakeOfMisconception } from './advice';
import { judgesOf, type Judge } from './judge';
import type { LessonTasks } from './lesson-tasks';
import type { Mistake, Topic } from './report';

/** Of Clew's own. All of the author's are shown. */
const MOST_LIKELY = 4;
const FEWEST_LIKELY = 2;
const PROGRAMS_TO_CHOOSE_FROM = 40;

export interface SheetMistake extends Mistake {
  /** A prediction's wrong answer has none. */
  readonly program?: Program;
  /** What happens when it runs, as the pupil is told. */
  readonly outcome: Remark;
  readonly isAuthors?: boolean;
}

export interface SheetTask {
  readonly title: string;
  readonly file: TaskFile;
  /** With the solver's solution, if it lists none. */
  readonly task: Task;
  readonly topics: readonly Topic[];
  /** Where a prediction's program ends. */
  readonly answer?: PredictedEnd;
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
    const { title, file, task, topics, answers } = judge;
    const mistakes = answers ? wrongAnswers(task, answers) : likelyMistakes(judge);
    return { title, file, task, topics, answer: answers?.find(({ isRight }) => isRight), mistakes };
  });
  return { title: lesson.title, tasks, notes };
}

export const facingOf = ({ heading }: PredictedEnd): string =>
  heading === undefined ? '' : `, facing ${DIRECTIONS[heading]}`;

function wrongAnswers({ messages }: Task, answers: readonly PredictedEnd[]): SheetMistake[] {
  return answers
    .filter(({ isRight }) => !isRight)
    .map((end) => ({
      name: 'A wrong answer',
      advice: `“${saySentence(messages, end.why ?? UNEXPLAINED)}”`,
      outcome: { text: `The marked square${facingOf(end)}.`, blocks: [], cells: [end] },
    }));
}

/** The author's own, and then the likeliest of each kind. */
function likelyMistakes(judge: Judge): SheetMistake[] {
  const { task } = judge;
  const show = (mistake: Mistake, program: Program): SheetMistake => ({
    ...mistake,
    program,
    outcome: describeOutcome({ ...task, misconceptions: [] }, program),
  });
  const own = task.misconceptions.flatMap((named) => {
    const wrong = named.programs
      .map((one) => judge.read(printProgram(one)))
      .find(({ isSolved }) => !isSolved);
    return wrong
      ? { ...show(authorsMistake(named, judge.mistakeIn(wrong)), wrong.program), isAuthors: true }
      : [];
  });
  const isAuthors = (program: Program): boolean =>
    judge.mistakeIn(judge.read(printProgram(program))).reason === undefined;
  const typical = typicalWrongPrograms(task, PROGRAMS_TO_CHOOSE_FROM)
    .filter(({ misconception }) => misconception.reason !== 'right-so-far')
    .filter(({ program }) => !isAuthors(program))
    .map(({ misconception, program }) => ({ program, mistake: mistakeOfMisconception(misconception) }))
    .filter(
      ({ mistake }, index, all) => index === all.findIndex((one) => one.mistake.advice === mistake.advice),
    )
    .slice(0, Math.max(FEWEST_LIKELY, MOST_LIKELY - own.length));
  return [...own, ...typical.map(({ mistake, program }) => show(mistake, program))];
}
