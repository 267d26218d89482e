import type { Field } from '../../language/blocks';
import { functionNames, renameFunctions } from '../../language/functions';
import type { Program } from '../../language/program';

/** The ways of pairing names grow fast, so only so many on each side are tried. */
const MOST_NAMES = 3;

/**
 * A learner's own name for a function is as good as the author's. This gives the solution under every way of
 * calling its functions by the learner's names. A name that both use means the same function.
 */
export function namingsOf(solution: Program, learnersNames: ReadonlySet<Field>): Program[] {
  const authors = functionNames(solution);
  const open = [...authors].filter((name) => !learnersNames.has(name)).slice(0, MOST_NAMES);
  const spare = [...learnersNames]
    .filter((name) => !authors.has(name))
    .sort()
    .slice(0, MOST_NAMES);
  let namings = [new Map<Field, Field>()];
  for (const name of open) {
    namings = namings.flatMap((naming) => [
      ...spare
        .filter((other) => ![...naming.values()].includes(other))
        .map((other) => new Map(naming).set(name, other)),
      naming,
    ]);
  }
  return namings.map((naming) =>
    naming.size === 0 ? solution : renameFunctions(solution, (name) => naming.get(name) ?? name),
  );
}
