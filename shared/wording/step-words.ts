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
  if (kind === 'build' || edits.length === 1 || !canSay(messages, 'step.cut')) {
    const lead = kind === 'build' || edits.length === 1 ? openings[0] : first;
    const exact =
      kind === 'build' || edits.length === 1
        ? inTurn(task, program, edits)
        : describeEdit(task, program, first);
    return { look: lookAt(lead, true), exact, blocks: blocksToMark(program, lead) };
  }

  const copies = repeats.flatMap(({ at, count }) =>
    Array.from({ length: count }, (_, offset) => at.with(-1, indexOf(at) + offset)),
  );
  const touched = [...openings.flatMap((edit) => blocksToMark(program, edit)), ...copies];
  const blocks = [...new Map(touched.map((path) => [path.join(), path])).values()].sort(comparePaths);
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
    const sentence =
      isRightAfter && canSay(task.messages, 'step.addAfter')
        ? saySentence(task.messages, 'step.addAfter', valuesFor(task.messages, program, edit))
        : describeEdit(task, program, edit);
    program = applyEdit(program, edit);
    return sentence;
  });
  return joinSentences(task.messages, sentences);
}

function followsOn(before: Edit, edit: Edit): boolean {
  return before.kind === 'add' && edit.at.join() === before.at.with(-1, indexOf(before.at) + 1).join();
}
