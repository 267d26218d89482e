import type { Stretch } from '../../edits/step';
import { roleOf } from '../../language/blocks';
import { findDefinition, isCall } from '../../language/functions';
import { printProgram } from '../../language/print';
import {
  indexOf,
  isSameProgram,
  listBlocks,
  sequenceAt,
  type Block,
  type Program,
} from '../../language/program';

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
  private readonly written = new Map<Block, readonly string[]>();

  constructor(program: Program) {
    this.program = program;
  }

  /** In reading order. They may overlap. */
  stretchesLike(wanted: readonly string[]): Stretch[] {
    if (wanted.length === 0 || wanted.length > LONGEST_WRITTEN_OUT) return [];
    return listBlocks(this.program).flatMap(({ path: at }) => {
      const sequence = sequenceAt(this.program, at);
      let matched = 0;
      for (let index = indexOf(at); index < sequence.length; index++) {
        const texts = this.textsOf(sequence[index]);
        if (texts.length === 0 || texts.some((text) => text !== wanted[matched++])) break;
        if (matched === wanted.length) return [{ at, count: index + 1 - indexOf(at) }];
      }
      return [];
    });
  }

  private textsOf(block: Block): readonly string[] {
    const texts = this.written.get(block) ?? writtenOut([block], this.program);
    this.written.set(block, texts);
    return texts;
  }
}

export function blocksIn(program: Program, { at, count }: Stretch): Program {
  return sequenceAt(program, at).slice(indexOf(at), indexOf(at) + count);
}

/** The stretch and the exact copies that follow straight on it. The last may be only the start of one. */
export function copiesFrom(program: Program, first: Stretch): Stretch[] {
  const unit = blocksIn(program, first);
  const copies = [first];
  for (let index = indexOf(first.at) + first.count; ; index += first.count) {
    const at = first.at.with(-1, index);
    const blocks = blocksIn(program, { at, count: first.count });
    const differs = blocks.findIndex((block, offset) => !isSameProgram([block], [unit[offset]]));
    const count = differs < 0 ? blocks.length : differs;
    if (count > 0) copies.push({ at, count });
    if (count < first.count) return copies;
  }
}
