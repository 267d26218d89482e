import type { Observer } from '../policy/observation';
import { printProgram } from '../language/print';

/** From `program`, hints take one of `next`. All are canonical text. */
export interface Followed {
  readonly program: string;
  readonly next: readonly string[];
}

/** How far the best followed edit is put above every other, in the units of the network's scores. */
const LEAD = 8;

/** Puts the followed edits first on their own programs, and changes the observation of no other. */
export function following(observer: Observer, followed: readonly Followed[] = []): Observer {
  const nextByProgram = new Map(followed.map(({ program, next }) => [program, next]));
  if (nextByProgram.size === 0) return observer;
  return {
    ...observer,
    observe(program) {
      const observation = observer.observe(program);
      const next = nextByProgram.get(printProgram(program));
      if (!next) return observation;
      const isFollowed = observation.choices.map(({ text }) => next.includes(text));
      const best = Math.max(...observation.priors.filter((_, row) => isFollowed[row]));
      const lift = Math.max(...observation.priors) - best + LEAD;
      return {
        ...observation,
        priors: observation.priors.map((prior, row) => (isFollowed[row] ? prior + lift : prior)),
      };
    },
  };
}
