import { EDIT_KINDS, type Step } from '../edits/edit';
import { legalSteps } from '../edits/legal';
import { idealSize, isSolved, placeableHeads, type Task } from '../maze/task';
import { printProgram } from '../program/print';
import { sizeOf, type Program } from '../program/program';
import type { Embedding } from './embedding';
import type { Observer, View } from './view';

/** Wraps and moves grow with the square of the size, so larger programs go without. */
const LARGEST_WITH_EVERY_EDIT = 12;
const OVERGROWN = 16;

/** The paper's A(s): every legal edit, with blocks moved one at a time. */
export function paperSteps(task: Task, program: Program): Step[] {
  const size = sizeOf(program);
  if (size <= LARGEST_WITH_EVERY_EDIT) return legalSteps(task, program, EDIT_KINDS, placeableHeads(task), 1);
  const isOvergrown = size > idealSize(task) + OVERGROWN;
  return legalSteps(
    task,
    program,
    isOvergrown ? ['remove', 'unwrap'] : ['remove', 'unwrap', 'change', 'add'],
  );
}

/** The 2020 paper's view: each edit as the embeddings of the program before and after it. */
export function paperObserver(task: Task, embedding: Embedding): Observer {
  const width = 2 * embedding.width;
  const observe = (program: Program): View => {
    const choices = paperSteps(task, program).map(({ edit, next }) => ({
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
