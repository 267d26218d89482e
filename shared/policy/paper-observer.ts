import { EDIT_KINDS, FUNCTION_EDITS, type EditKind, type EditResult } from '../language/edit';
import { legalEdits } from '../edits/legal';
import { stepOf } from '../edits/step';
import { idealSize, isSolved, type Task } from '../task/task';
import { placeableHeads } from '../task/toolbox';
import { printProgram } from '../language/print';
import { blockAt, sizeOf, type Program } from '../language/program';
import type { Embedding } from './network/embedding';
import type { Observer, Observation } from './observation';

/** Wraps and moves grow with the square of the size, so larger programs go without. */
const LARGEST_WITH_EVERY_EDIT = 12;
/** A program with this many blocks more than the ideal can only be cut down. */
const OVERGROWN = 16;

/** The paper's A(s): add, remove or move one block, or change its field. */
export function paperEdits(task: Task, program: Program): EditResult[] {
  const size = sizeOf(program);
  const growing: readonly EditKind[] =
    size <= LARGEST_WITH_EVERY_EDIT
      ? EDIT_KINDS.filter((kind) => !FUNCTION_EDITS.includes(kind))
      : ['remove', 'unwrap', 'change', 'add'];
  const kinds: readonly EditKind[] = size > idealSize(task) + OVERGROWN ? ['remove', 'unwrap'] : growing;
  return legalEdits(task, program, kinds, placeableHeads(task), 1).filter(({ edit, next }) =>
    edit.kind === 'change' ? blockAt(program, edit.at)?.type === edit.head.type : sizeOf(next) >= size - 1,
  );
}

/** The 2020 paper's observation: each edit as the embeddings of the program before and after it. */
export function paperObserver(task: Task, embedding: Embedding): Observer {
  const width = 2 * embedding.width;
  const observe = (program: Program): Observation => {
    const choices = paperEdits(task, program).map((result) => {
      const text = printProgram(result.next);
      return { ...result, step: stepOf(result), text, endText: text, isSolved: isSolved(task, result.next) };
    });
    const before = embedding.embed(program);
    const inputs = new Float32Array(choices.length * width);
    choices.forEach(({ next }, row) => {
      inputs.set(before, row * width);
      embedding.embed(next, inputs, row * width + embedding.width);
    });
    return { choices, inputs, priors: new Float32Array(choices.length) };
  };
  return { width, observe };
}
