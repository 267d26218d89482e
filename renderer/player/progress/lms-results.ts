import type { Result } from '../../../shared/interop/help-used';
import { codeOf } from '../../../shared/interop/progress-keys';
import { USUAL_SCORING } from '../../../shared/task/pupil-settings';
import type { Lms } from './lms';
import { isTouched, resultOf, type StoredTask, type TaskProgress } from './progress';

const STATUSES: Readonly<Record<Result, string>> = {
  unaided: 'passed',
  hinted: 'completed',
  unknown: 'completed',
  'done-for': 'completed',
  missed: 'failed',
};
const LONGEST_NAME = 60;

/** A percentage. Where the help is unknown, the pupil has the benefit of the doubt. */
function creditFor({ file }: StoredTask, progress: TaskProgress): number {
  const { hinted, doneFor, missed } = { ...USUAL_SCORING, ...file.scoring };
  const result = resultOf(progress);
  return result ? { unaided: 100, unknown: 100, hinted, missed, 'done-for': doneFor }[result] : 0;
}

/** Twins are for practice, and do not count. */
export function gradeOf(
  tasks: readonly StoredTask[],
  progress: readonly TaskProgress[],
): { score: number; isComplete: boolean } {
  const counted = [...tasks.keys()].filter((index) => tasks[index].twinOf === undefined);
  const total = counted.reduce((sum, index) => sum + creditFor(tasks[index], progress[index]), 0);
  return {
    score: Math.floor(total / counted.length),
    isComplete: counted.every((index) => progress[index].solved),
  };
}

/**
 * Gives a function that brings the LMS's objectives up to date, one for each task, and adds an interaction
 * for each new result. An LMS need not keep either, so what it refuses is only tried again next time.
 */
export function resultReporter(
  lms: Lms,
  tasks: readonly StoredTask[],
): (progress: readonly TaskProgress[]) => void {
  /** By task, what the LMS has taken in this visit. */
  const reported = new Map<number, string>();

  function listObjectives(): string[] | undefined {
    const count = lms.get('objectives._count');
    if (count === undefined) return undefined;
    const ids = Array.from({ length: Number(count) }, (_, place) => lms.get(`objectives.${place}.id`));
    return ids.every((id) => id !== undefined) ? ids : undefined;
  }

  function addInteraction(id: string, result: Result): boolean {
    const count = lms.get('interactions._count');
    const values = {
      id,
      type: 'fill-in',
      student_response: result,
      result: result === 'missed' ? 'wrong' : 'correct',
    };
    return count !== undefined && setAll(`interactions.${Number(count)}`, values);
  }

  const setAll = (element: string, values: Record<string, string | number>): boolean =>
    Object.entries(values).every(([name, value]) => lms.set(`${element}.${name}`, value));

  function report(index: number, progress: TaskProgress, ids: string[]): boolean {
    const stored = tasks[index];
    // A renamed task keeps its objective.
    const endings = [stored.key, ...stored.formerKeys].map((key) => `_${codeOf(key)}`);
    let place = ids.findIndex((id) => endings.some((ending) => id.endsWith(ending)));
    if (place < 0) {
      const id = nameOf(tasks, index) + endings[0];
      if (!lms.set(`objectives.${ids.length}.id`, id)) return false;
      place = ids.push(id) - 1;
    }
    const objective = `objectives.${place}`;
    const [status, result] = [statusOf(progress), resultOf(progress)];
    const isNews = result !== undefined && lms.get(`${objective}.status`) !== status;
    const isJournaled = !isNews || addInteraction(ids[place], result);
    const values = { 'score.min': 0, 'score.max': 100, 'score.raw': creditFor(stored, progress), status };
    return setAll(objective, values) && isJournaled;
  }

  return (progress) => {
    const changed = [...tasks.keys()].filter(
      (index) =>
        reported.get(index) !== statusOf(progress[index]) &&
        (tasks[index].twinOf === undefined || isTouched(progress[index])),
    );
    const ids = changed.length > 0 ? listObjectives() : undefined;
    if (!ids) return;
    for (const index of changed)
      if (report(index, progress[index], ids)) reported.set(index, statusOf(progress[index]));
  };
}

function statusOf(progress: TaskProgress): string {
  const result = resultOf(progress);
  if (result) return STATUSES[result];
  return isTouched(progress) ? 'incomplete' : 'not attempted';
}

/** For a teacher to read in the LMS, whose identifiers are ASCII with no spaces. */
function nameOf(tasks: readonly StoredTask[], index: number): string {
  const { file, twinOf } = tasks[index];
  if (twinOf !== undefined) return `${nameOf(tasks, twinOf)}-practice`;
  const words =
    (file.title ?? '')
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .match(/[a-z\d]+/gi) ?? [];
  return [index + 1, ...words].join('-').slice(0, LONGEST_NAME);
}
