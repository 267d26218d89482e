import { BLOCKS, isBranch, isLoop, isSameHead, roleOf, type Head } from '../language/blocks';
import { isDefinition, mainOf } from '../language/functions';
import { listBlocks, sizeOf, type Block, type Program } from '../language/program';
import type { Reason } from '../mistakes/reasons';

type Place = 'the main program' | 'a loop' | 'an if' | 'an else' | 'a function';

type Difference =
  | { readonly kind: 'extra' | 'missing'; readonly place: Place; readonly block: Block }
  | { readonly kind: 'wrong'; readonly place: Place; readonly block: Block; readonly wanted: Block };

interface Account {
  readonly cost: number;
  readonly differences: readonly Difference[];
}

/** Programs with these reasons have little in common but being far from a solution. */
const MUDDLES: readonly Reason[] = ['start-again', 'wrong-route'];
const MOST_PARTS = 6;

/**
 * What kind of mistake a program shows, as text: its reason, and which kinds of block are wrong in which kind of
 * place. It leaves out how long the route is and where on it the fault lies. A muddle has no pattern.
 */
export function patternOf(program: Program, solution: Program, reason: Reason): string | undefined {
  if (MUDDLES.includes(reason) || mainOf(program).length === 0) return undefined;
  const { differences } = compare(program, solution, 'the main program');
  const parts = new Set(differences.map((difference) => describe(difference, differences)));
  return parts.size > 0 && parts.size <= MOST_PARTS ? [reason, ...[...parts].sort()].join('; ') : undefined;
}

/** The same for a mistake and for its mirror image, or the mistake on a turned grid. */
export function withoutSides(pattern: string): string {
  const [reason, ...parts] = pattern.split('; ');
  const general = parts.map((part) => part.replace(/\b(left|right|north|east|south|west)\b/g, 'some way'));
  return [reason, ...[...new Set(general)].sort()].join('; ');
}

function describe(difference: Difference, all: readonly Difference[]): string {
  const { kind, place, block } = difference;
  if (kind === 'wrong') return `${describeConfusion(block, difference.wanted)} in ${place}`;
  const here = all.filter((other) => other.place === place);
  const lackedLoop = here.find((other) => other.kind === 'missing' && isLoop(other.block))?.block;
  if (kind === 'extra' && lackedLoop && block.bodies.length === 0) {
    // Which actions stand in for a loop depends on the route, and not on the mistake.
    const written = here.filter((other) => other.kind === 'extra').length;
    return `${written > sizeOf(lackedLoop.bodies[0]) ? 'rounds written out' : 'one round at most'} in ${place}`;
  }
  const alike = here.filter((other) => other.kind === kind && other.block.type === block.type);
  const holdsLoop = kind === 'extra' && listBlocks(block.bodies.flat()).some((held) => isLoop(held.block));
  const what = holdsLoop ? `${kindOf(block)} around a loop` : kindOf(block);
  return `${alike.length > 1 ? 'several' : 'one'} ${kind} ${what} in ${place}`;
}

function describeConfusion(ours: Head, theirs: Head): string {
  if (typeof ours.field !== 'number' || typeof theirs.field !== 'number')
    return `${kindOf(ours)} for ${kindOf(theirs)}`;
  const excess = ours.field - theirs.field;
  return `${Math.abs(excess) === 1 ? 'one round' : 'rounds'} too ${excess > 0 ? 'many' : 'few'}`;
}

/** Counts, and the names of functions, belong to one task. */
function kindOf({ type, field }: Head): string {
  return typeof field === 'string' && BLOCKS[type].fields !== 'name' ? `${type} ${field}` : type;
}

/** The cheapest account of how one sequence differs from the other. */
function compare(ours: Program, theirs: Program, place: Place): Account {
  const alone = (kind: 'extra' | 'missing', block: Block): Account => ({
    cost: sizeOf([block]),
    differences: [{ kind, place, block }],
  });
  let row = [join()];
  for (const [index, wanted] of theirs.entries()) row.push(join(row[index], alone('missing', wanted)));
  for (const block of ours) {
    const above = row;
    row = [join(above[0], alone('extra', block))];
    for (const [index, wanted] of theirs.entries()) {
      const accounts = [
        ...(areAkin(block, wanted) ? [join(above[index], compareBlocks(block, wanted, place))] : []),
        join(above[index + 1], alone('extra', block)),
        join(row[index], alone('missing', wanted)),
      ];
      row.push(accounts.reduce((best, account) => (account.cost < best.cost ? account : best)));
    }
  }
  return row[theirs.length];
}

function compareBlocks(block: Block, wanted: Block, place: Place): Account {
  const head: Account[] = isSameHead(block, wanted)
    ? []
    : [{ cost: 1, differences: [{ kind: 'wrong', place, block, wanted }] }];
  const bodies = Array.from({ length: Math.max(block.bodies.length, wanted.bodies.length) }, (_, index) =>
    compare(block.bodies[index] ?? [], wanted.bodies[index] ?? [], placeIn(wanted, index)),
  );
  return join(...head, ...bodies);
}

function areAkin(a: Head, b: Head): boolean {
  return (isLoop(a) && isLoop(b)) || roleOf(a) === roleOf(b);
}

function placeIn(block: Head, bodyIndex: number): Place {
  if (isBranch(block)) return bodyIndex === 0 ? 'an if' : 'an else';
  return isDefinition(block) ? 'a function' : 'a loop';
}

function join(...accounts: readonly Account[]): Account {
  return {
    cost: accounts.reduce((sum, { cost }) => sum + cost, 0),
    differences: accounts.flatMap(({ differences }) => differences),
  };
}
