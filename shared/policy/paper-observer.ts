import { EDIT_KINDS, type EditKind } from '../edits/edit';
import { legalSteps } from '../edits/legal';
import { idealSize, isSolved, placeableHeads, type Task } from '../maze/task';
import { printProgram } from '../program/print';
import { sizeOf, type Program } from '../program/program';
import type { Embedding } from './embedding';
import type { Observer, View } from './view';

/** Wraps and moves grow with the square and the cube of the size, so larger programs go without. */
const LARGEST_WITH_EVERY_EDIT = 12;
const OVERGROWN = 16;

/** The 2020 paper's view: every legal edit, as the embeddings of the program before and after it. */
export function paperObserver(task: Task, embedding: Embedding): Observer {
  const heads = placeableHeads(task);
  const width = 2 * embedding.width;
  const kindsFor = (size: number): readonly EditKind[] => {
    if (size <= LARGEST_WITH_EVERY_EDIT) return EDIT_KINDS;
    return size > idealSize(task) + OVERGROWN ? ['remove', 'unwrap'] : ['remove', 'unwrap', 'change', 'add'];
  };
  const observe = (program: Program): View => {
    const choices = legalSteps(task, program, kindsFor(sizeOf(program)), heads).map(({ edit, next }) => ({
      edit,
      next,
      text: printProgram(next),
      size: sizeOf(next),
      isSolved: isSolved(task, next),
    }));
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
