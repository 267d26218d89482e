import { countBroughtIn, countThrownAway, isFold } from '../../edits/step';
import { conceptsOf } from '../../language/concepts';
import { isSameEdit, type Edit } from '../../language/edit';
import { printProgram } from '../../language/print';
import { blockAt, sizeOf, type Block, type Program } from '../../language/program';
import { isSolved, keepsConcepts, type Task } from '../../task/task';
import type { Assessment } from '../candidates/assessment';
import type { Choice, Losses } from '../observation';
import type { MeasuredStep } from './rewrites';
import type { Opening } from './propose-steps';
import type { MeasuredRun } from '../targets/route';
import type { Target } from '../targets/targets';

/** A step that the network may choose, with what is known of its end. */
export interface WeighedStep {
  readonly choice: Choice;
  readonly losses: Losses;
  readonly run: MeasuredRun;
  readonly distance: number;
  readonly size: number;
  readonly broughtIn: number;
  /** How many more of the target's blocks the program lacks afterwards. */
  readonly moreLacking: number;
  /** That a teacher's edit would be a way to begin it. */
  readonly chance: number;
  readonly preference: number;
}

/** What a step's other ways to begin count for, beside its likeliest. */
const OTHER_OPENINGS = 0.2;

/** Leaves out a step that no shortlisted edit begins, and one that would solve the task without its concept. */
export function weighSteps(
  task: Task,
  { program, target, run: before }: Assessment,
  steps: readonly MeasuredStep[],
  openings: readonly Opening[],
): WeighedStep[] {
  const lacking = countThrownAway(target.program, program);
  const weighed: WeighedStep[] = [];
  const teaching: WeighedStep[] = [];
  for (const step of steps) {
    const endText =
      openings.find(({ candidate }) => candidate.next === step.to)?.candidate.text ?? printProgram(step.to);
    if (weighed.some(({ choice }) => choice.endText === endText)) continue;
    const whole = openings.find(({ candidate }) => candidate.text === endText)?.candidate;
    const ways = waysToBegin(program, step);
    const own = openings.filter(({ candidate }) => candidate === whole || includesEdit(ways, candidate.edit));
    if (own.length === 0) continue;

    const { candidate: first, preference } = own[0];
    const run = whole?.run ?? target.route.measureOn(step.to, before.grid);
    const losses = {
      blocks: countThrownAway(program, step.to),
      workingProgram: before.outcome === 'won' && run.outcome !== 'won',
      progress: run.progress < before.progress,
    };
    const solves = whole?.isSolved ?? (run.outcome === 'won' && isSolved(task, step.to));
    const result = {
      choice: {
        edit: first.edit,
        next: first.next,
        text: first.text,
        step,
        endText,
        isSolved: solves,
        losses,
      },
      losses,
      run,
      distance: step.distance,
      size: sizeOf(step.to),
      broughtIn: countBroughtIn(program, step.to),
      moreLacking: countThrownAway(target.program, step.to) - lacking,
      chance: own.reduce((sum, { chance }, index) => sum + (index === 0 ? 1 : OTHER_OPENINGS) * chance, 0),
      preference,
    };
    weighed.push(result);
    const dodgesConcept =
      (first.isSolved && !keepsConcepts(task, first.next)) || (solves && !keepsConcepts(task, step.to));
    // A function that the task does not require is no reason to withhold its loop.
    if (!dodgesConcept || (isFold(step) && lacksOnlyFunction(target, step.to))) teaching.push(result);
  }
  return teaching.length > 0 ? teaching : weighed;
}

function lacksOnlyFunction(target: Target, program: Program): boolean {
  const used = conceptsOf(program);
  return [...target.concepts].every((concept) => concept === 'function' || used.has(concept));
}

function includesEdit(edits: readonly Edit[], edit: Edit): boolean {
  for (const other of edits) if (isSameEdit(other, edit)) return true;
  return false;
}

/** A block that is to go elsewhere, or to make way for another kind, may well be taken out first. */
function waysToBegin(program: Program, { openings, lifted = [] }: MeasuredStep): Edit[] {
  const ways = [...openings];
  for (const at of lifted) ways.push({ kind: 'remove', at });
  for (const edit of openings) {
    if (edit.kind !== 'change') continue;
    const { type, bodies } = blockAt(program, edit.at) as Block;
    if (type !== edit.head.type && bodies.length === 0) ways.push({ kind: 'remove', at: edit.at });
  }
  return ways;
}
