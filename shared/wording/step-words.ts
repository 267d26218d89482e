import { applyEdit, touchedCount, type Edit } from '../language/edit';
import { pathsOf, type Step } from '../edits/step';
import { comparePaths, indexOf, type Path, type Program } from '../language/program';
import type { Task } from '../task/task';
import { canSay, joinSentences, say, saySentence, type SentenceKey, type Values } from './catalogue';
import { blocksToMark, describeEdit, keysFor, valuesFor } from './edit-words';
import { blockName } from './names';
import { Pointer } from './pointer';

interface StepWords {
  readonly look: string;
  readonly exact: string;
  /** The blocks that both point at. */
  readonly blocks: readonly Path[];
}

type Wording = Pick<Task, 'messages'>;

const isSamePath = (a: Path, b: Path): boolean => comparePaths(a, b) === 0;

/** `first` is the edit that the step begins with. */
export function describeStep(task: Wording, program: Program, first: Edit, step: Step): StepWords {
  const { messages } = task;
  const { kind, edits, openings, repeats = [] } = step;
  const sentence = (key: SentenceKey, values?: Values): string => saySentence(messages, key, values);
  const lookAt = (edit: Edit, isMarked: boolean): string =>
    sentence(keysFor(program, edit)[0], valuesFor(messages, program, edit, isMarked));
  if (kind === 'build' || edits.length === 1) {
    const [lead] = openings;
    return {
      look: lookAt(lead, true),
      exact: inTurn(task, program, edits, true),
      blocks: blocksToMark(program, lead),
    };
  }

  const touched: Path[] = [];
  for (const edit of openings) touched.push(...blocksToMark(program, edit));
  for (const copy of repeats) touched.push(...pathsOf(copy));
  const blocks = touched
    .sort(comparePaths)
    .filter((path, index) => index === 0 || !isSamePath(path, touched[index - 1]));
  // A translation that has no words for whole steps has them for each edit.
  if (!canSay(messages, 'step.cut'))
    return { look: lookAt(first, false), exact: inTurn(task, program, edits), blocks };

  const removals = openings.filter((edit) => edit.kind === 'remove');
  const others = openings.filter((edit) => edit.kind !== 'remove').sort((a, b) => comparePaths(a.at, b.at));
  const nameOfMark = (edit: Edit): SentenceKey | undefined => {
    const own = blocksToMark(program, edit);
    const marked = repeats.length > 1 ? pathsOf(repeats[0]) : blocks;
    if (own.length !== marked.length || !own.every((path, index) => isSamePath(path, marked[index])))
      return undefined;
    return repeats.length > 1 ? 'name.firstCopy' : 'name.markedBlocks';
  };
  const describe = (edit: Edit): string =>
    sentence(keysFor(program, edit)[1], valuesByMark(task, program, edit, nameOfMark(edit)));
  const each = others.map(describe);
  const withRemovals = (sentences: readonly string[], key: SentenceKey): string =>
    joinSentences(messages, [...sentences, removals.length > 0 ? sentence(key) : '']);

  switch (kind) {
    case 'flip':
      return { look: sentence('look.flip'), exact: sentence('step.flip'), blocks };
    case 'swap': {
      const at = openings[0].at.slice(0, -2);
      const values = { block: new Pointer(messages, program).block(at) };
      return { look: sentence('look.swap', values), exact: sentence('step.swap', values), blocks };
    }
    case 'function': {
      const making = openings[0].kind === 'reuse' ? [] : [describe(openings[0])];
      const name = (edits.findLast((edit) => 'head' in edit) as Extract<Edit, { head: unknown }>).head;
      return {
        look: sentence('look.copies'),
        exact: joinSentences(messages, [
          ...making,
          sentence('step.callEach', { name: blockName(messages, name) }),
        ]),
        blocks,
      };
    }
    case 'fold': {
      const isTidy = others.every((edit) =>
        removals.every(({ at }) => !blocksToMark(program, edit).some((path) => isSamePath(path, at))),
      );
      const wrapAtEnd = edits.at(-1) as Edit;
      const exact = isTidy
        ? withRemovals(each, 'step.foldRest')
        : joinSentences(messages, [
            sentence('step.keepOne'),
            describeEdit(task, edits.slice(0, -1).reduce(applyEdit, program), wrapAtEnd),
          ]);
      return { look: sentence(repeats.length > 1 ? 'look.repeats' : 'look.loopMarked'), exact, blocks };
    }
    default: {
      if (others.length > 0)
        return {
          look: sentence(kind === 'cut' ? 'look.cut' : 'look.marked'),
          exact: withRemovals(each, 'step.removeRest'),
          blocks,
        };
      const isTail =
        blocks.every((path) => path.length === 1) && blocks[0][0] + blocks.length === program.length;
      const keepsStart = isTail && blocks[0][0] > 0;
      return {
        look: sentence('look.cut'),
        exact: sentence(keepsStart ? 'step.cutTail' : 'step.cut', { count: blocks.length }),
        blocks,
      };
    }
  }
}

/** A sentence for each edit, about the program as those before it leave it. The marks may be on the first one's blocks. */
function inTurn(task: Wording, from: Program, edits: readonly Edit[], isFirstMarked = false): string {
  let program = from;
  const sentences = edits.map((edit, index) => {
    if (index > 0) program = applyEdit(program, edits[index - 1]);
    const isRightAfter = edit.kind === 'add' && index > 0 && followsOn(edits[index - 1], edit);
    if (isRightAfter && canSay(task.messages, 'step.addAfter'))
      return saySentence(task.messages, 'step.addAfter', { name: blockName(task.messages, edit.head) });
    const [, usual] = keysFor(program, edit);
    // The next edit may well fill the second part, so it is not to be left empty.
    const key = usual === 'edit.wrapTop' && index < edits.length - 1 ? 'edit.wrap' : usual;
    const name = isFirstMarked && index === 0 ? 'name.markedBlocks' : undefined;
    return saySentence(task.messages, key, valuesByMark(task, program, edit, name));
  });
  return joinSentences(task.messages, sentences);
}

/** Several blocks are hard to count from the top, so they go by the name of their mark if they have one. */
function valuesByMark({ messages }: Wording, program: Program, edit: Edit, name?: SentenceKey): Values {
  const values = valuesFor(messages, program, edit);
  if (!name || touchedCount(edit) < 2 || !canSay(messages, name)) return values;
  const marked = say(messages, name);
  return { ...values, block: marked, blocks: marked };
}

function followsOn(before: Edit, edit: Edit): boolean {
  return before.kind === 'add' && isSamePath(edit.at, before.at.with(-1, indexOf(before.at) + 1));
}
