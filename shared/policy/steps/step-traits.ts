import { STEP_KINDS } from '../../edits/step';
import { isLoop } from '../../language/blocks';
import type { Reason } from '../../mistakes/reasons';
import type { Assessment } from '../candidates/assessment';
import { countEmptyBodies, sharedPrefix } from '../targets/shape';
import type { WeighedStep } from './weigh-steps';

interface StepContext {
  readonly reason: Reason;
  readonly isRated: boolean;
}

type Trait = (before: Assessment, after: WeighedStep, context: StepContext) => number | boolean;

/** Tells small numbers well apart, and keeps large ones in bounds. */
const squashed = (value: number): number => Math.sign(value) * Math.log2(1 + Math.min(Math.abs(value), 64));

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
  'brought in': (_, { broughtIn }) => squashed(broughtIn),
  'still lacking': (_, { moreLacking }) => squashed(moreLacking),
  'throws away what is needed': (_, { moreLacking }) => moreLacking > 0,
  'only lacks blocks': ({ target }, after) => after.distance === target.size - after.size,
  'only has too many': ({ target }, after) => after.distance === after.size - target.size,
  'prefix gain': (before, { choice }) =>
    squashed(sharedPrefix(choice.step.to, before.target.program) - before.prefix),
  'empty bodies': (before, { choice }) => squashed(countEmptyBodies(choice.step.to) - before.emptyBodies),
  'brings a loop': (_, { choice }) => choice.step.edits.some((edit) => 'head' in edit && isLoop(edit.head)),
  'gets further': (before, after) => after.run.progress > before.run.progress,
  'gets less far': (_, { losses }) => losses.progress,
  'breaks a working program': (_, { losses }) => losses.workingProgram,
  'then wins': (_, { run }) => run.outcome === 'won',
  'then crashes': (_, { run }) => run.outcome === 'crashed',
  'teachers’ chance': (_, { chance }) => chance,
  'like rated programs': (_before, _after, { isRated }) => isRated,
  'far to go': ({ distance }) => distance > 3,
  'right so far': (_before, _after, { reason }) => reason === 'right-so-far',
  'needs a concept': (_before, _after, { reason }) => reason.startsWith('needs-'),
};

const DESCRIBERS = Object.values(TRAITS);
export const STEP_TRAIT_COUNT = DESCRIBERS.length;

export function writeStepTraits(
  into: Float32Array,
  offset: number,
  assessment: Assessment,
  step: WeighedStep,
  context: StepContext,
): void {
  for (let index = 0; index < STEP_TRAIT_COUNT; index++)
    into[offset + index] = +DESCRIBERS[index](assessment, step, context);
}
