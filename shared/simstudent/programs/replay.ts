import { InputError, within } from '../../errors';
import { toTask } from '../../task/read-task';
import type { Task } from '../../task/task';
import { parseProgram } from '../../language/parse';
import type { Path, Program } from '../../language/program';
import type { Grid } from '../../world/grid';
import type { Experience } from '../core/rule';
import { demonstrate, giveFeedback, newStudent, type Student } from '../core/student';
import type { Moment, Taught } from '../taught';
import { GAP, PROGRAM_DOMAIN, focusOn } from './domain';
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
  let student = newStudent(PROGRAM_DOMAIN);
  for (const [index, moment] of moments.entries()) {
    const draft = within(`${place}, answer ${index + 1}`, () => draftOf(moment, read.at(moment.task)));
    const { kind, action, input, focus } = moment;
    const act = { selection: GAP, action, input };
    const learned =
      kind === 'demonstration'
        ? demonstrate(student, draft.memory, { ...act, focus: focusOn(focus) })
        : giveFeedback(student, draft.memory, act, kind === 'yes');
    const momentOf = ({ memory }: Experience): number =>
      history.findIndex((other) => other.draft.memory === memory);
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

/** Whether the two have the same grids. */
export function isSamePuzzle(a: Task, b: Task): boolean {
  const keyOf = ({ start, rows, items, goals, after }: Grid): string =>
    JSON.stringify([start, rows, items, goals, after]);
  // The first and the last grid of a drawing have the two ends of all that is unknown in it.
  const keysOf = ({ grids }: Task): string =>
    grids
      .filter(({ drawing }, at) => drawing !== grids[at - 1]?.drawing || drawing !== grids[at + 1]?.drawing)
      .map(keyOf)
      .join();
  return a.world === b.world && a.grids.length === b.grids.length && keysOf(a) === keysOf(b);
}
