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
import { mirroredField } from './mirror';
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

/** Sums that differ by less than this are equal. */
const ROUNDING = 1e-6;

const NONE: Difference = { reason: 'right-so-far', weight: 0 };
/** Blocks that are missing from the very end weigh little, since the learner may not have got to them. */
const UNWRITTEN_AT_TOP: Difference = { reason: 'right-so-far', weight: 0.35 };
const UNWRITTEN_IN_BODY: Difference = { reason: 'right-so-far', weight: 0.7 };

function tokensOf(program: Program, tokens: Token[] = []): Token[] {
  for (const block of program) {
    tokens.push(block);
    for (const body of block.bodies) tokensOf(body, tokens).push(undefined);
  }
  return tokens;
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
    ((index > 0 && isLike(tokens[index - 1])) || isLike(tokens[index + 1]))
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

const doesJob = (role: Role): boolean => role === 'work' || role === 'call';

/** Nothing where the two are too unlike for one to have been meant as the other. */
function confusion(ours: Token, theirs: Token): Difference | undefined {
  if (!ours || !theirs) return ours === theirs ? NONE : undefined;
  if (isSameHead(ours, theirs)) return NONE;
  const role = roleOf(ours);
  const wanted = roleOf(theirs);
  if (role === wanted && isUnset(ours)) return { reason: 'right-so-far', weight: 0.5 };
  if (role === wanted && mirroredField(ours) === theirs.field) return { reason: 'left-right', weight: 1.2 };
  if (role === 'branch' && isLoop(theirs)) return { reason: 'needs-loop', weight: 1.5 };
  if (isLoop(ours) && isLoop(theirs)) {
    if (role === 'count') return { reason: wanted === 'count' ? 'count' : 'needs-condition', weight: 1 };
    return { reason: 'wrong-condition', weight: 1.2 };
  }
  if (wanted === 'branch' && (role === 'branch' || role === 'loop'))
    return { reason: ours.field === theirs.field ? 'needs-condition' : 'wrong-condition', weight: 1.2 };
  if (role === 'move' && wanted === 'move') return { reason: 'wrong-route', weight: 1.2 };
  return doesJob(role) && doesJob(wanted) ? { reason: 'wrong-action', weight: 1.2 } : undefined;
}

/** The differences that turn one list of tokens into the other with the least weight, in reading order. */
function listDifferences(ours: readonly Token[], theirs: readonly Token[]): Difference[] {
  const written = ours.findLastIndex((token) => token !== undefined) + 1;
  const lacks = theirs.map((_, j) => lack(theirs, j));
  const width = theirs.length + 1;
  const cells = (ours.length + 1) * width;
  // By cell: the least weight from there on, the difference that comes first, and the cell that it leads to.
  const rest = new Array<number>(cells).fill(0);
  const first = new Array<Difference | undefined>(cells);
  const following = new Array<number>(cells);
  const consider = (at: number, difference: Difference | undefined, then: number): void => {
    if (!difference || (first[at] && difference.weight + rest[then] > rest[at] - ROUNDING)) return;
    rest[at] = difference.weight + rest[then];
    first[at] = difference;
    following[at] = then;
  };
  for (let i = ours.length; i >= 0; i--) {
    const extra = i < ours.length ? surplus(ours, i) : undefined;
    const unwritten = i < written ? undefined : extra ? UNWRITTEN_IN_BODY : UNWRITTEN_AT_TOP;
    for (let j = theirs.length; j >= 0; j--) {
      const at = i * width + j;
      if (extra && j < theirs.length) consider(at, confusion(ours[i], theirs[j]), at + width + 1);
      if (j < theirs.length) consider(at, unwritten ?? lacks[j], at + 1);
      consider(at, extra, at + width);
    }
  }
  const differences: Difference[] = [];
  for (let at = 0; at < cells - 1; at = following[at]) differences.push(first[at] as Difference);
  return differences;
}

/** Finds the lightest account of how a program differs from a solution, and adds up its parts by their reason. */
export function weighDifferences(program: Program, solution: Program): Differences {
  const weights = new Map<Reason, number>();
  let total = 0;
  for (const { reason, weight } of listDifferences(tokensOf(program), tokensOf(solution))) {
    if (reason === 'right-so-far') continue;
    weights.set(reason, (weights.get(reason) ?? 0) + weight);
    total += weight;
  }
  let main: Reason = 'right-so-far';
  let most = 0;
  for (const [reason, weight] of weights) if (weight > most) [main, most] = [reason, weight];
  return { main, weight: total, share: total > 0 ? most / total : 1 };
}
