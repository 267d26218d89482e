import { applyEdit, type Edit } from '../edits/edit';
import type { Step } from '../edits/step';
import { comparePaths, indexOf, type Path, type Program } from '../language/program';
import type { Task } from '../task/task';
import { canSay, joinSentences, saySentence, type SentenceKey, type Values } from './catalogue';
import { blocksToMark, describeEdit, keysFor, valuesFor } from './edit-words';
import { Pointer, blockName } from './names';

export interface StepWords {
  readonly look: string;
  readonly exact: string;
  /** The blocks that both point at. */
  readonly blocks: readonly Path[];
}

type Wording = Pick<Task, 'messages'>;

/** `first` is the edit that the step begins with. */
export function describeStep(task: Wording, program: Program, first: Edit, step: Step): StepWords {
  const { messages } = task;
  const { kind, edits, openings, repeats = [] } = step;
  const say = (key: SentenceKey, values?: Values): string => saySentence(messages, key, values);
  const lookAt = (edit: Edit, isMarked: boolean): string =>
    say(keysFor(program, edit)[0], valuesFor(messages, program, edit, isMarked));
  if (kind === 'build' || edits.length === 1) {
    const [lead] = openings;
    return { look: lookAt(lead, true), exact: inTurn(task, program, edits), blocks: blocksToMark(program, lead) };
  }

  const copies = repeats.flatMap(({ at, count }) =>
    Array.from({ length: count }, (_, offset) => at.with(-1, indexOf(at) + offset)),
  );
  const touched = [...openings.flatMap((edit) => blocksToMark(program, edit)), ...copies];
  const blocks = [...new Map(touched.map((path) => [path.join(), path])).values()].sort(comparePaths);
  // A translation that has no words for whole steps has them for each edit.
  if (!canSay(messages, 'step.cut'))
    return { look: lookAt(first, false), exact: inTurn(task, program, edits), blocks };

  const removals = openings.filter((edit) => edit.kind === 'remove');
  const others = openings.filter((edit) => edit.kind !== 'remove').sort((a, b) => comparePaths(a.at, b.at));
  const each = others.map((edit) => describeEdit(task, program, edit));
  const withRemovals = (sentences: readonly string[], key: SentenceKey): string =>
    joinSentences(messages, [...sentences, removals.length > 0 ? say(key) : '']);

  switch (kind) {
    case 'flip':
      return { look: say('look.flip'), exact: say('step.flip'), blocks };
    case 'swap': {
      const at = openings[0].at.slice(0, -2);
      const values = { block: new Pointer(messages, program).block(at) };
      return { look: say('look.swap', values), exact: say('step.swap', values), blocks };
    }
    case 'function': {
      const making = openings[0].kind === 'reuse' ? [] : [describeEdit(task, program, openings[0])];
      const name = (edits.findLast((edit) => 'head' in edit) as Extract<Edit, { head: unknown }>).head;
      return {
        look: say('look.copies'),
        exact: joinSentences(messages, [
          ...making,
          say('step.callEach', { name: blockName(messages, name) }),
        ]),
        blocks,
      };
    }
    case 'fold': {
      const isTidy = others.every((edit) =>
        removals.every(({ at }) => !blocksToMark(program, edit).some((path) => path.join() === at.join())),
      );
      const wrapAtEnd = edits.at(-1) as Edit;
      const exact = isTidy
        ? withRemovals(each, 'step.foldRest')
        : joinSentences(messages, [
            say('step.keepOne'),
            describeEdit(task, edits.slice(0, -1).reduce(applyEdit, program), wrapAtEnd),
          ]);
      return { look: say(repeats.length > 1 ? 'look.repeats' : 'look.loopMarked'), exact, blocks };
    }
    default: {
      if (others.length > 0)
        return {
          look: say(kind === 'cut' ? 'look.cut' : 'look.marked'),
          exact: withRemovals(each, 'step.removeRest'),
          blocks,
        };
      const isTail =
        blocks.every((path) => path.length === 1) && blocks[0][0] + blocks.length === program.length;
      const keepsStart = isTail && blocks[0][0] > 0;
      return {
        look: say('look.cut'),
        exact: say(keepsStart ? 'step.cutTail' : 'step.cut', { count: blocks.length }),
        blocks,
      };
    }
  }
}

/** A sentence for each edit, about the program as those before it leave it. */
function inTurn(task: Wording, from: Program, edits: readonly Edit[]): string {
  let program = from;
  const sentences = edits.map((edit, index) => {
    const isRightAfter = edit.kind === 'add' && index > 0 && followsOn(edits[index - 1], edit);
    const [, usual] = keysFor(program, edit);
    // The next edit may well fill the second part, so it is not to be left empty.
    const own = usual === 'edit.wrapTop' && index < edits.length - 1 ? 'edit.wrap' : usual;
    const key = isRightAfter && canSay(task.messages, 'step.addAfter') ? 'step.addAfter' : own;
    const sentence = saySentence(task.messages, key, valuesFor(task.messages, program, edit));
    program = applyEdit(program, edit);
    return sentence;
  });
  return joinSentences(task.messages, sentences);
}

function followsOn(before: Edit, edit: Edit): boolean {
  return before.kind === 'add' && edit.at.join() === before.at.with(-1, indexOf(before.at) + 1).join();
}
