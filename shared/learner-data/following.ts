import type { Observer } from '../policy/view';
import { printProgram } from '../program/print';

/** From `program`, hints take one of `next`. All are canonical text. */
export interface Followed {
  readonly program: string;
  readonly next: readonly string[];
}

/** How far the best followed edit is put above every other, in the units of the network's scores. */
const LEAD = 8;

/** Puts the followed edits first on their own programs, and changes the view of no other. */
export function following(observer: Observer, followed: readonly Followed[] = []): Observer {
  const nextByProgram = new Map(followed.map(({ program, next }) => [program, next]));
  if (nextByProgram.size === 0) return observer;
  return {
    ...observer,
    observe(program) {
      const view = observer.observe(program);
      const next = nextByProgram.get(printProgram(program));
      if (!next) return view;
      const isFollowed = view.choices.map(({ text }) => next.includes(text));
      const best = Math.max(...view.priors.filter((_, row) => isFollowed[row]));
      const lift = Math.max(...view.priors) - best + LEAD;
      return { ...view, priors: view.priors.map((prior, row) => (isFollowed[row] ? prior + lift : prior)) };
    },
  };
}
