import { InputError, within } from '../../errors';
import { toTask } from '../../task/read-task';
import type { Task } from '../../task/task';
import { parseProgram } from '../../language/parse';
import type { Path, Program } from '../../language/program';
import type { Experience } from '../core/rule';
import { demonstrate, giveFeedback, newStudent, type Student } from '../core/student';
import type { Moment, Taught } from '../taught';
import { GAP, MAZE_DOMAIN, focusOn } from './domain';
import { Draft } from './draft';

/** A moment, with what came of it. */
export interface Answered {
  readonly moment: Moment;
  readonly draft: Draft;
  readonly memorised: boolean;
  /** The indexes of earlier moments that this one contradicts, and so replaces. */
  readonly overruled: readonly number[];
}

export interface Replayed {
  readonly student: Student;
  readonly history: readonly Answered[];
}

/** The learner that the moments have made. */
export function replay({ tasks, moments }: Pick<Taught, 'tasks' | 'moments'>): Replayed {
  const place = 'What the simulated learner was taught';
  const read = tasks.map((file, index) => within(`${place}, task ${index + 1}`, () => toTask(file)));
  const history: Answered[] = [];
  let student = newStudent(MAZE_DOMAIN);
  for (const [index, moment] of moments.entries()) {
    const draft = within(`${place}, answer ${index + 1}`, () => draftOf(moment, read.at(moment.task)));
    const { kind, action, input, focus } = moment;
    const act = { selection: GAP, action, input };
    const learned =
      kind === 'demonstration'
        ? demonstrate(student, draft.situation, { ...act, focus: focusOn(focus) })
        : giveFeedback(student, draft.situation, act, kind === 'yes');
    const momentOf = ({ situation }: Experience): number =>
      history.findIndex((other) => other.draft.situation === situation);
    history.push({
      moment,
      draft,
      memorised: learned.memorised,
      overruled: [...new Set(learned.overruled.map(momentOf))],
    });
    student = learned.student;
  }
  return { student, history };
}

function draftOf({ program: text, cursor }: Moment, task: Task | undefined): Draft {
  if (!task) throw new InputError('Its task is missing.');
  const program = parseProgram(text);
  if (!isGap(program, cursor)) throw new InputError('Its place is not in its program.');
  return new Draft(task, program, cursor);
}

function isGap(program: Program, [index, body, ...rest]: Path): boolean {
  if (body === undefined) return index <= program.length;
  const inner = program.at(index)?.bodies.at(body);
  return inner !== undefined && isGap(inner, rest);
}

export function isSamePuzzle({ maze: a }: Task, { maze: b }: Task): boolean {
  return a.start.heading === b.start.heading && a.rows.join() === b.rows.join();
}
