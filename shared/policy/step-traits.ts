import { STEP_KINDS, countBroughtIn, countThrownAway } from '../edits/step';
import { isLoop } from '../language/blocks';
import type { Reason } from '../mistakes/reasons';
import type { Assessment } from './assessment';
import type { Choice, Losses } from './observation';
import type { Walk } from './route';
import { countEmptyBodies, sharedPrefix } from './shape';

/** A step that the network may choose, with what is known of its end. */
export interface WeighedStep {
  readonly choice: Choice;
  readonly losses: Losses;
  readonly walk: Walk;
  readonly distance: number;
  readonly size: number;
  /** That a teacher's edit would be a way to begin it. */
  readonly chance: number;
  readonly preference: number;
}

interface Outlook {
  readonly reason: Reason;
  readonly isRated: boolean;
}

type Trait = (before: Assessment, after: WeighedStep, outlook: Outlook) => number | boolean;

/** Tells small numbers well apart, and keeps large ones in bounds. */
const squashed = (value: number): number => Math.sign(value) * Math.log2(1 + Math.min(Math.abs(value), 64));
const lacking = ({ target }: Assessment, program: Assessment['program']): number =>
  countThrownAway(target.program, program);

/** What the network sees of a step. None of it names a direction, a cell, a world or a puzzle. */
const TRAITS: Readonly<Record<string, Trait>> = {
  ...Object.fromEntries(
    STEP_KINDS.map((kind): [string, Trait] => [kind, (_, { choice }) => choice.step.kind === kind]),
  ),
  ...Object.fromEntries(
    ['remove', 'unwrap', 'change', 'add', 'wrap', 'move'].map((kind): [string, Trait] => [
      `ends with ${kind}`,
      (_, { choice }) => choice.step.edits.at(-1)?.kind === kind,
    ]),
  ),
  solves: (_, { choice }) => choice.isSolved,
  edits: (_, { choice }) => squashed(choice.step.edits.length - 1),
  gain: (before, after) => squashed(before.distance - after.distance),
  'comes no nearer': (before, after) => after.distance >= before.distance,
  'one edit short': (_, after) => after.distance === 1,
  'thrown away': (_, { losses }) => squashed(losses.blocks),
  'brought in': (before, { choice }) => squashed(countBroughtIn(before.program, choice.step.to)),
  'still lacking': (before, { choice }) =>
    squashed(lacking(before, choice.step.to) - lacking(before, before.program)),
  'throws away what is needed': (before, { choice }) =>
    lacking(before, choice.step.to) > lacking(before, before.program),
  'only lacks blocks': ({ target }, after) => after.distance === target.size - after.size,
  'only has too many': ({ target }, after) => after.distance === after.size - target.size,
  'prefix gain': (before, { choice }) =>
    squashed(sharedPrefix(choice.step.to, before.target.program) - before.prefix),
  'empty bodies': (before, { choice }) => squashed(countEmptyBodies(choice.step.to) - before.emptyBodies),
  'brings a loop': (_, { choice }) => choice.step.edits.some((edit) => 'head' in edit && isLoop(edit.head)),
  'gets further': (before, after) => after.walk.progress > before.walk.progress,
  'gets less far': (_, { losses }) => losses.progress,
  'breaks a working program': (_, { losses }) => losses.workingProgram,
  'then wins': (_, { walk }) => walk.outcome === 'won',
  'then crashes': (_, { walk }) => walk.outcome === 'crashed',
  'teachers’ chance': (_, { chance }) => chance,
  'like rated programs': (_before, _after, { isRated }) => isRated,
  'far to go': ({ distance }) => distance > 3,
  'right so far': (_before, _after, { reason }) => reason === 'right-so-far',
  'needs a concept': (_before, _after, { reason }) => reason.startsWith('needs-'),
};

const DESCRIBERS = Object.values(TRAITS);
export const STEP_TRAIT_COUNT = DESCRIBERS.length;

export function stepTraitsOf(assessment: Assessment, step: WeighedStep, outlook: Outlook): number[] {
  return DESCRIBERS.map((describe) => Number(describe(assessment, step, outlook)));
}
