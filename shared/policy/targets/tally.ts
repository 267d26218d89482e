import { getOrCreate } from '../../collections';
import { BLOCKS, BLOCK_TYPES, type BlockType, type Field, type Head } from '../../language/blocks';
import { parentAt, type Block, type Path, type Program } from '../../language/program';

/** How often a program has each head, each type, and each of those in each kind of place. */
export interface Tally {
  head(head: Head): number;
  type(head: Head): number;
  /** `place` comes from `placeOf`. */
  headIn(place: number, head: Head): number;
  typeIn(place: number, head: Head): number;
}

const TYPE_NUMBERS = new Map(
  BLOCK_TYPES.filter((type) => BLOCKS[type].bodyCount > 0).map((type, index) => [type, index + 1]),
);

/** Names a kind of place: the top level, or one body of one type of block. */
export function placeOf(parent: Block | undefined, bodyIndex: number): number {
  return parent ? 2 * (TYPE_NUMBERS.get(parent.type) ?? 0) + bodyIndex : 1;
}

export function placeAt(program: Program, path: Path): number {
  return placeOf(parentAt(program, path), path[path.length - 2]);
}

/** By place, with the total at `ANYWHERE`. */
type Counts = number[];
const ANYWHERE = 0;

const noCounts = (): Counts => new Array<number>(2 * TYPE_NUMBERS.size + 2).fill(0);

function count(counts: Counts, place: number): void {
  counts[ANYWHERE]++;
  counts[place]++;
}

export function tallyOf(program: Program): Tally {
  const types = new Map<BlockType, { readonly counts: Counts; readonly fields: Map<Field, Counts> }>();
  const visit = (sequence: Program, place: number): void => {
    for (const block of sequence) {
      const ofType = getOrCreate(types, block.type, () => ({ counts: noCounts(), fields: new Map() }));
      count(ofType.counts, place);
      count(getOrCreate(ofType.fields, block.field, noCounts), place);
      block.bodies.forEach((body, index) => visit(body, placeOf(block, index)));
    }
  };
  visit(program, placeOf(undefined, 0));
  const headIn = (place: number, { type, field }: Head): number =>
    types.get(type)?.fields.get(field)?.[place] ?? 0;
  const typeIn = (place: number, { type }: Head): number => types.get(type)?.counts[place] ?? 0;
  return { head: (head) => headIn(ANYWHERE, head), type: (head) => typeIn(ANYWHERE, head), headIn, typeIn };
}

/** The sequences of a program, by the kind of place that they fill. */
export function sequencesByPlace(program: Program): Map<number, Program[]> {
  const found = new Map<number, Program[]>();
  const visit = (sequence: Program, place: number): void => {
    getOrCreate(found, place, () => []).push(sequence);
    for (const block of sequence) block.bodies.forEach((body, index) => visit(body, placeOf(block, index)));
  };
  visit(program, placeOf(undefined, 0));
  return found;
}
