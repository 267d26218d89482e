import type { Edit } from '../../language/edit';
import { pathsOf, together, type Step, type StepKind, type Stretch } from '../../edits/step';
import { countDefinitions } from '../../language/functions';
import { indexOf, sequenceAt } from '../../language/program';
import type { MeasuredProgram } from '../targets/measured-program';

const MOST_TO_TRIM_FROM = 30;

export function removalsOf(stretch: Stretch): Edit[] {
  return pathsOf(stretch).map((at) => ({ kind: 'remove', at }));
}

/** Edits that act on a stretch, together with the removal of the neighbours that they make needless. */
export function withTrimming(
  { program, size, target }: MeasuredProgram,
  kind: StepKind,
  edits: readonly Edit[],
  { at, count }: Stretch,
): Step {
  const sequence = sequenceAt(program, at);
  let step = together(kind, program, edits);
  // In a far longer program nearly every neighbour is needless, for reasons of its own.
  if (size > 2 * target.size + MOST_TO_TRIM_FROM) return step;
  let distance = target.distance.from(step.to);
  const trim = (index: number): boolean => {
    if (index < countDefinitions(sequence) || index >= sequence.length) return false;
    const trimmed = together(kind, program, [...step.openings, { kind: 'remove', at: at.with(-1, index) }]);
    const then = target.distance.from(trimmed.to);
    if (then >= distance) return false;
    step = trimmed;
    distance = then;
    return true;
  };
  let below = indexOf(at) + count;
  while (trim(below)) below++;
  let above = indexOf(at) - 1;
  while (trim(above)) above--;
  return step;
}
