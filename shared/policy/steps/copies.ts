import { getOrCreate } from '../../collections';
import type { Stretch } from '../../edits/step';
import { roleOf } from '../../language/blocks';
import { blocksFrom } from '../../language/edit';
import { findDefinition, isCall } from '../../language/functions';
import { printProgram } from '../../language/print';
import {
  indexOf,
  isSameBlock,
  sequenceAt,
  type Block,
  type PlacedBlock,
  type Program,
} from '../../language/program';
import type { MeasuredProgram } from '../targets/measured-program';

const LONGEST_WRITTEN_OUT = 60;

/** The blocks that a sequence comes to once its counted loops and its calls are written out, each as text. */
export function writtenOut(sequence: Program, whole: Program): string[] {
  const found: string[] = [];
  let visits = 0;
  const visit = (block: Block): void => {
    if (++visits > 4 * LONGEST_WRITTEN_OUT) return;
    const called = isCall(block) ? whole[findDefinition(whole, block.field)] : undefined;
    if (called) called.bodies[0].forEach(visit);
    else if (roleOf(block) !== 'count' || typeof block.field !== 'number') found.push(printProgram([block]));
    else for (let round = 0; round < block.field; round++) block.bodies[0].forEach(visit);
  };
  sequence.forEach(visit);
  return found;
}

/** Finds the stretches of one program that do what some other blocks do, however either is written. */
export class CopyFinder {
  private readonly program: Program;
  private readonly blocks: readonly PlacedBlock[];
  private readonly written = new Map<Block, readonly string[]>();

  constructor({ program, blocks }: MeasuredProgram) {
    this.blocks = blocks;
    this.program = program;
  }

  /** In reading order. They may overlap. */
  stretchesLike(wanted: readonly string[]): Stretch[] {
    if (wanted.length === 0 || wanted.length > LONGEST_WRITTEN_OUT) return [];
    const stretches: Stretch[] = [];
    for (const { path: at } of this.blocks) {
      const sequence = sequenceAt(this.program, at);
      let matched = 0;
      for (let index = indexOf(at); index < sequence.length && matched < wanted.length; index++) {
        const texts = this.textsOf(sequence[index]);
        if (texts.length === 0 || texts.some((text, offset) => text !== wanted[matched + offset])) break;
        matched += texts.length;
        if (matched === wanted.length) stretches.push({ at, count: index + 1 - indexOf(at) });
      }
    }
    return stretches;
  }

  private textsOf(block: Block): readonly string[] {
    return getOrCreate(this.written, block, () => writtenOut([block], this.program));
  }
}

/** The stretch and the exact copies that follow straight on it. The last may be only the start of one. */
export function copiesFrom(program: Program, first: Stretch): Stretch[] {
  const unit = blocksFrom(program, first.at, first.count);
  const copies = [first];
  for (let index = indexOf(first.at) + first.count; ; index += first.count) {
    const at = first.at.with(-1, index);
    const blocks = blocksFrom(program, at, first.count);
    const differs = blocks.findIndex((block, offset) => !isSameBlock(block, unit[offset]));
    const count = differs < 0 ? blocks.length : differs;
    if (count > 0) copies.push({ at, count });
    if (count < first.count) return copies;
  }
}
