import { sumOf } from '../collections';
import { LEANS_ON_HINTS, mistakeOfReason, NOT_STARTED } from './advice';
import type { Judge } from './judge';
import type { Level, Mistake, Result, Topic } from './report';
import { groupsOf } from './tally';
import type { Work } from './work';

const SECURE_SHARE = 2 / 3;
const STUCK_SHARE = 1 / 2;
const NEEDINESS: Partial<Record<Result, number>> = { unsolved: 4, 'done-for': 3, hinted: 1, missed: 1 };

/** What one pupil needs help with, and the programs that show it. */
export interface Need extends Mistake {
  readonly evidence: readonly { readonly task: number; readonly program: string }[];
}

const isFailure = (result: Result): boolean => result === 'unsolved' || result === 'done-for';
const isOwnWork = (result: Result): boolean => result === 'unaided' || result === 'practised';

export function levelIn(topic: Topic, judges: readonly Judge[], works: readonly Work[]): Level {
  const results = works.filter((_, task) => judges[task].topics.includes(topic)).map(({ result }) => result);
  const tried = results.filter((result) => result !== 'not-tried' && result !== 'unknown');
  if (tried.length === 0) return results.includes('unknown') ? 'unknown' : 'not-reached';
  if (tried.filter(isFailure).length >= STUCK_SHARE * tried.length) return 'stuck';
  if (tried.filter(isOwnWork).length >= SECURE_SHARE * tried.length) return 'secure';
  return tried.includes('solved') ? 'unknown' : 'with-help';
}

/** For putting the neediest first. */
export function neediness(works: readonly Work[]): number {
  return sumOf(works, ({ result }) => NEEDINESS[result] ?? 0);
}

/** The mistake that a pupil was most often left with, on the tasks that they did not manage. */
export function needOf(
  judges: readonly Judge[],
  works: readonly Work[],
  levels: readonly Level[],
): Need | undefined {
  if (works.every(({ result }) => result === 'not-tried' || result === 'unknown'))
    return { ...NOT_STARTED, evidence: [] };
  const isUnsolved = works.some(({ result }) => result === 'unsolved');
  if (!isUnsolved && !levels.includes('stuck')) return undefined;

  const held = works.flatMap(({ result, lastProgram, mistakes }, task) => {
    const made = mistakes.find(({ program }) => program === lastProgram) ?? mistakes.at(-1);
    return isFailure(result) && made ? { ...made.mistake, task, program: made.program } : [];
  });
  const evidence = groupsOf(held, ({ name }) => name).at(0);
  if (evidence) return { name: evidence[0].name, advice: evidence[0].advice, evidence };
  if (!isUnsolved) return { ...LEANS_ON_HINTS, evidence: [] };

  // They made no mistake of their own, but stopped short, or left the start code's mistake in.
  const task = works.findIndex(({ lastProgram }) => lastProgram !== undefined);
  if (task < 0) return { ...mistakeOfReason('right-so-far'), evidence: [] };
  const last = judges[task].read(works[task].lastProgram!);
  return { ...judges[task].mistakeIn(last), evidence: [{ task, program: last.text }] };
}
