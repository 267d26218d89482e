import {
  BLOCKS,
  isBranch,
  isLoop,
  isSameHead,
  isUnset,
  roleOf,
  type Head,
  type Role,
} from '../language/blocks';
import type { Program } from '../language/program';
import { mirrored } from './mirror';
import type { Reason } from './reasons';

/** A block's head, or the end of a body. */
type Token = Head | undefined;

interface Difference {
  readonly reason: Reason;
  readonly weight: number;
}

export interface Differences {
  /** The reason that accounts for most of the weight. */
  readonly main: Reason;
  readonly weight: number;
  readonly share: number;
}

/** Blocks that are missing from the very end weigh little, since the learner may not have got to them. */
const UNWRITTEN = { atTop: 0.35, inBody: 0.7 };

function tokensOf(program: Program): Token[] {
  return program.flatMap((block) => [
    block,
    ...block.bodies.flatMap((body) => [...tokensOf(body), undefined]),
  ]);
}

/** One of a run of like steps or actions. */
function isCounted(tokens: readonly Token[], index: number): boolean {
  const token = tokens[index];
  const isLike = (other: Token): boolean =>
    other !== undefined && token !== undefined && isSameHead(other, token);
  return (
    token !== undefined &&
    roleOf(token) !== 'turn' &&
    BLOCKS[token.type].bodyCount === 0 &&
    (isLike(tokens[index - 1]) || isLike(tokens[index + 1]))
  );
}

function surplus(tokens: readonly Token[], index: number): Difference {
  if (!tokens[index]) return { reason: 'loop-boundary', weight: 0.1 };
  return isCounted(tokens, index)
    ? { reason: 'count', weight: 0.8 }
    : { reason: 'needless-blocks', weight: 1 };
}

function lack(tokens: readonly Token[], index: number): Difference {
  const token = tokens[index];
  if (!token) return { reason: 'loop-boundary', weight: 0.1 };
  if (isLoop(token) || isBranch(token))
    return { reason: isLoop(token) ? 'needs-loop' : 'needs-condition', weight: 1.5 };
  if (roleOf(token) === 'function') return { reason: 'needs-function', weight: 1.5 };
  return isCounted(tokens, index)
    ? { reason: 'count', weight: 0.8 }
    : { reason: 'missing-block', weight: 1.1 };
}

function areOpposite(ours: Head, theirs: Head): boolean {
  return mirrored({ ...ours, bodies: [] }).some(({ field }) => field === theirs.field);
}

/** Nothing where the two are too unlike for one to have been meant as the other. */
function confusion(ours: Token, theirs: Token): Difference | undefined {
  if (!ours || !theirs) return ours === theirs ? { reason: 'right-so-far', weight: 0 } : undefined;
  if (isSameHead(ours, theirs)) return { reason: 'right-so-far', weight: 0 };
  const [role, wanted] = [roleOf(ours), roleOf(theirs)];
  if (role === wanted && isUnset(ours)) return { reason: 'right-so-far', weight: 0.5 };
  if (role === wanted && areOpposite(ours, theirs)) return { reason: 'left-right', weight: 1.2 };
  if (role === 'branch' && isLoop(theirs)) return { reason: 'needs-loop', weight: 1.5 };
  if (isLoop(ours) && isLoop(theirs)) {
    if (role === 'count') return { reason: wanted === 'count' ? 'count' : 'needs-condition', weight: 1 };
    return { reason: 'wrong-condition', weight: 1.2 };
  }
  if (wanted === 'branch' && (role === 'branch' || role === 'loop'))
    return { reason: ours.field === theirs.field ? 'needs-condition' : 'wrong-condition', weight: 1.2 };
  if (role === 'move' && wanted === 'move') return { reason: 'wrong-route', weight: 1.2 };
  const doesJob = (other: Role): boolean => other === 'work' || other === 'call';
  return doesJob(role) && doesJob(wanted) ? { reason: 'wrong-action', weight: 1.2 } : undefined;
}

/** Finds the lightest account of how a program differs from a solution, and adds up its parts by their reason. */
export function weighDifferences(program: Program, solution: Program): Differences {
  const [ours, theirs] = [tokensOf(program), tokensOf(solution)];
  const written = ours.findLastIndex((token) => token !== undefined) + 1;
  const width = theirs.length + 1;
  const rest = new Float32Array((ours.length + 1) * width);
  const moves: [Difference, number][] = [];
  for (let i = ours.length; i >= 0; i--) {
    for (let j = theirs.length; j >= 0; j--) {
      const at = i * width + j;
      let least = Infinity;
      const consider = (difference: Difference | undefined, then: number): void => {
        if (!difference || difference.weight + rest[then] >= least) return;
        rest[at] = least = difference.weight + rest[then];
        moves[at] = [difference, then];
      };
      if (i < ours.length && j < theirs.length) consider(confusion(ours[i], theirs[j]), at + width + 1);
      if (j < theirs.length)
        consider(
          i < written
            ? lack(theirs, j)
            : { reason: 'right-so-far', weight: i < ours.length ? UNWRITTEN.inBody : UNWRITTEN.atTop },
          at + 1,
        );
      if (i < ours.length) consider(surplus(ours, i), at + width);
    }
  }
  const weights = new Map<Reason, number>();
  for (let move = moves[0]; move; move = moves[move[1]]) {
    const [{ reason, weight }] = move;
    if (reason !== 'right-so-far') weights.set(reason, (weights.get(reason) ?? 0) + weight);
  }
  const weight = [...weights.values()].reduce((sum, part) => sum + part, 0);
  const [main, most] = [...weights].reduce(
    (best, entry) => (entry[1] > best[1] ? entry : best),
    ['right-so-far', 0],
  );
  return { main, weight, share: weight > 0 ? most / weight : 1 };
}
