import type { Demonstration } from '../../shared/bundle/training-types';
import { assess } from '../../shared/policy/assessment';
import { loadStyle, type Style } from '../../shared/policy/style';
import { withoutLocks } from '../../shared/language/locks';
import { argmax } from '../../shared/policy/network';
import { loadMatrix, storeMatrix, type Followed, type StoredStyle } from '../../shared/policy/weights';
import { parseProgram } from '../../shared/language/parse';
import { printProgram } from '../../shared/language/print';
import type { Environment } from './environment';
import { commonest } from './imitate';
import { changeIn, findCorrection, type Trust } from './style/correction';
import type { FittedStyle } from './style/fit';
import { priorSpread, taskKindIn } from './style/prior';
import type { Decision } from './style/weights';

/** What is known of one task. */
export interface Source {
  readonly environment: Environment;
  readonly demonstrations: readonly Demonstration[];
}

export interface DataUse {
  readonly style: StoredStyle;
  readonly followed: readonly Followed[];
  readonly isTaught: boolean;
  /** How many examples were weighed, and how many of those have a say in hints. */
  readonly weighed: number;
  readonly used: number;
}

/** Of each kind, for each task. It bounds the work, and more would add little. */
const MOST_EXAMPLES = 300;
const TEACHERS: Trust = { strengths: [0.03, 0.15, 0.75], proof: 1.5 };
/** Where the style was itself fitted on teachers' hints, a few more are likelier to mislead than to help. */
const TEACHERS_ON_RATED_TASKS: Trust = { ...TEACHERS, proof: 2 };
const LEARNERS: Trust = { strengths: [0.01, 0.03], proof: 2 };
const FEWEST_LEARNERS = 3;
/** Learners only settle what the style leaves open: their edit must be within these odds of its first. */
const LONGEST_ODDS = 3;

/**
 * Teachers' examples hold on their own programs, and correct the style if that is seen to help. Learners
 * choose worse edits than a style fitted on teachers' hints, so they may only correct it for kinds of task
 * that no teacher has rated, and never against an example. With no such use, the style is left exactly as it was.
 */
export function useData(style: FittedStyle, own: Source, related: readonly Source[]): DataUse {
  const sources = [own, ...related];
  const rate = loadStyle(style);
  const taught = sources.map(({ demonstrations }) => byProgram(demonstrations.filter((d) => !d.byLearners)));
  const decisionsIn = (environment: Environment, demonstrations: readonly Demonstration[]): Weighed[] =>
    commonest(demonstrations, MOST_EXAMPLES).flatMap(
      (demonstration) => toDecision(environment, rate, demonstration) ?? [],
    );
  const teachers = sources.map(({ environment }, index) => decisionsIn(environment, taught[index]));
  const learners = sources.flatMap(({ environment, demonstrations }) =>
    decisionsIn(environment, usualEdits(demonstrations.filter((d) => d.byLearners))),
  );

  const isUnrated = style.circumstances.map((name) => !style.ratedKinds.includes(taskKindIn(name)));
  const isOnUnratedTask = ({ circumstances }: Decision): boolean =>
    circumstances.some((holds, row) => holds && isUnrated[row]);
  const spreadsFor = (isFree: (row: number) => boolean): number[][] =>
    style.circumstances.map((name, row) =>
      style.traits.map((trait) => (isFree(row) ? priorSpread(name, trait) : 0)),
    );

  const examples = teachers.flat();
  const byTeachers = findCorrection(
    examples,
    spreadsFor(() => true),
    examples.every(isOnUnratedTask) ? TEACHERS : TEACHERS_ON_RATED_TASKS,
  );
  const open = learners.filter(
    (decision) => decision.count >= FEWEST_LEARNERS && isOnUnratedTask(decision) && isPlausible(decision),
  );
  const suggested = byTeachers
    ? undefined
    : findCorrection(
        open,
        spreadsFor((row) => isUnrated[row]),
        LEARNERS,
      );
  const byLearners =
    suggested && !examples.some((example) => changeIn(example, suggested) < 0) ? suggested : undefined;

  const correction = byTeachers ?? byLearners;
  return {
    style: corrected(style, correction),
    followed: taught[0],
    isTaught: byTeachers !== undefined,
    weighed: examples.length + learners.length,
    used: (byTeachers ? examples : teachers[0]).length + (byLearners ? open.length : 0),
  };
}

function corrected({ circumstances, traits, weights }: StoredStyle, correction?: Float32Array): StoredStyle {
  const values = loadMatrix(weights);
  correction?.forEach((change, index) => (values[index] += change));
  return { circumstances, traits, weights: storeMatrix(values, weights.rows, weights.columns) };
}

interface Weighed extends Decision {
  readonly count: number;
}

/** Nothing if the program is solved, or none of the edits is on its shortlist. */
function toDecision(
  environment: Environment,
  rate: Style,
  { program: text, next, weight = 1 }: Demonstration,
): Weighed | undefined {
  const program = withoutLocks(parseProgram(text));
  if (environment.isSolved(program)) return undefined;
  const assessment = assess(environment.context.shortlister.survey(program));
  const wanted = next.map((other) => printProgram(parseProgram(other)));
  const isRight = assessment.candidates.map((candidate) => wanted.includes(candidate.text));
  if (!isRight.includes(true)) return undefined;
  const { circumstances, traits, scores } = rate(assessment);
  return { circumstances, traits, priors: scores, isRight, count: weight };
}

function isPlausible({ priors, isRight }: Weighed): boolean {
  const least = priors[argmax(priors)] - Math.log(LONGEST_ODDS);
  return priors.some((prior, index) => isRight[index] && prior >= least);
}

/** One example for each program, so that none is both fitted on and tested on. */
function byProgram(demonstrations: readonly Demonstration[]): Followed[] {
  const canonical = (text: string): string => printProgram(parseProgram(text));
  const merged = new Map<string, string[]>();
  for (const { program: text, next } of demonstrations) {
    const program = canonical(text);
    merged.set(program, [...new Set([...(merged.get(program) ?? []), ...next.map(canonical)])]);
  }
  return Array.from(merged, ([program, next]) => ({ program, next }));
}

/** The commonest edit from each program. */
function usualEdits(demonstrations: readonly Demonstration[]): Demonstration[] {
  const rarestFirst = demonstrations.toSorted((a, b) => (a.weight ?? 1) - (b.weight ?? 1));
  return [...new Map(rarestFirst.map((each) => [each.program, each])).values()];
}
