import type { Demonstration } from '../../../shared/bundle/training-types';
import { withoutLocks } from '../../../shared/language/locks';
import { parseProgram } from '../../../shared/language/parse';
import { assess } from '../../../shared/policy/candidates/assessment';
import type { PolicyContext } from '../../../shared/policy/context';
import { argmax } from '../../../shared/policy/network/network';
import type { FittedStyle } from '../../../shared/policy/style/shipped-style';
import { loadStyle, type Style } from '../../../shared/policy/style/style';
import {
  loadMatrix,
  storeMatrix,
  type Followed,
  type StoredPolicy,
  type StoredStyle,
} from '../../../shared/policy/network/weights';
import { isSolved } from '../../../shared/task/task';
import { canonical, commonest, markChoices } from '../demonstrations';
import { changeIn, findCorrection } from './correction';
import type { Decision } from './fit-weights';
import { priorSpread, taskKindIn } from './style-prior';

/** What is known of one task. */
interface Source {
  readonly context: PolicyContext;
  readonly demonstrations: readonly Demonstration[];
}

interface DataUse {
  readonly changes: Partial<Pick<StoredPolicy, 'style' | 'followed' | 'isTaught'>>;
  /** How many examples were weighed, and how many of those have a say in hints. */
  readonly weighed: number;
  readonly used: number;
}

interface CountedDecision extends Decision {
  readonly count: number;
}

/** Of each kind, for each task. It bounds the work, and more would add little. */
const MOST_EXAMPLES = 300;
const STRENGTHS = { teachers: [0.03, 0.15, 0.75], learners: [0.01, 0.03] };
const FEWEST_LEARNERS = 3;
/** Learners only settle what the style leaves open: their edit must be within these odds of its first. */
const LONGEST_ODDS = 3;

/**
 * Teachers' examples hold on their own programs, and correct the style if that is seen to help. Learners
 * choose worse edits than a style fitted on teachers' hints, so they may only correct it for kinds of task
 * that no teacher has rated, and never against an example. With no such use, the style is left exactly as it was.
 */
export function useData(style: FittedStyle, own: Source, related: readonly Source[]): DataUse {
  const rate = loadStyle(style);
  const decisionsOf = (
    { context, demonstrations }: Source,
    select: typeof learnersEdits,
  ): CountedDecision[] =>
    commonest(select(demonstrations), MOST_EXAMPLES).flatMap((each) => toDecision(context, rate, each) ?? []);
  const ownTeachers = decisionsOf(own, teachersEdits);
  const teachers = [...ownTeachers, ...related.flatMap((source) => decisionsOf(source, teachersEdits))];
  const learners = [own, ...related].flatMap((source) => decisionsOf(source, learnersEdits));
  const weighed = teachers.length + learners.length;
  const followed = teachersEdits(own.demonstrations);
  const changes = followed.length > 0 ? { followed } : {};

  const isUnrated = style.circumstances.map((name) => !style.ratedKinds.includes(taskKindIn(name)));
  const isOnUnratedTask = ({ circumstances }: Decision): boolean =>
    circumstances.some((holds, row) => holds && isUnrated[row]);
  const spreads = style.circumstances.map((name) => style.traits.map((trait) => priorSpread(name, trait)));

  const byTeachers = findCorrection(teachers, spreads, STRENGTHS.teachers);
  if (byTeachers) {
    const taught = { ...changes, style: corrected(style, byTeachers), isTaught: true };
    return { changes: taught, weighed, used: teachers.length };
  }

  const open = learners.filter(
    (decision) => decision.count >= FEWEST_LEARNERS && isOnUnratedTask(decision) && isPlausible(decision),
  );
  const unratedSpreads = spreads.map((values, row) => (isUnrated[row] ? values : values.map(() => 0)));
  const byLearners = findCorrection(open, unratedSpreads, STRENGTHS.learners);
  if (!byLearners || teachers.some((example) => changeIn(example, byLearners) < 0))
    return { changes, weighed, used: ownTeachers.length };
  return {
    changes: { ...changes, style: corrected(style, byLearners) },
    weighed,
    used: ownTeachers.length + open.length,
  };
}

function corrected({ circumstances, traits, weights }: StoredStyle, correction: Float32Array): StoredStyle {
  const values = loadMatrix(weights).map((value, index) => value + correction[index]);
  return { circumstances, traits, weights: storeMatrix(values, weights.rows, weights.columns) };
}

/** Nothing if the program is solved, or none of the edits is on its shortlist. */
function toDecision(
  { task, shortlister }: PolicyContext,
  rate: Style,
  demonstration: Demonstration,
): CountedDecision | undefined {
  const program = withoutLocks(parseProgram(demonstration.program));
  if (isSolved(task, program)) return undefined;
  const assessment = assess(shortlister.shortlistFor(program));
  const isRight = markChoices(assessment.candidates, demonstration);
  if (!isRight.includes(true)) return undefined;
  const { circumstances, traits, scores } = rate(assessment);
  return {
    circumstances: new Float32Array(circumstances),
    traits,
    priors: new Float32Array(scores),
    isRight,
    count: demonstration.weight ?? 1,
  };
}

function isPlausible({ priors, isRight }: Decision): boolean {
  const least = priors[argmax(priors)] - Math.log(LONGEST_ODDS);
  return priors.some((prior, index) => isRight[index] && prior >= least);
}

/** One example for each program, so that none is both fitted on and tested on. */
function teachersEdits(demonstrations: readonly Demonstration[]): Followed[] {
  const merged = new Map<string, string[]>();
  for (const { program: text, next } of demonstrations.filter(({ byLearners }) => !byLearners)) {
    const program = canonical(text);
    merged.set(program, [...new Set([...(merged.get(program) ?? []), ...next.map(canonical)])]);
  }
  return Array.from(merged, ([program, next]) => ({ program, next }));
}

/** The commonest edit from each program. */
function learnersEdits(demonstrations: readonly Demonstration[]): Demonstration[] {
  const rarestFirst = demonstrations
    .filter(({ byLearners }) => byLearners)
    .sort((a, b) => (a.weight ?? 1) - (b.weight ?? 1));
  return [...new Map(rarestFirst.map((each) => [each.program, each])).values()];
}
